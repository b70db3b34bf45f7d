"""How much to believe in each candidate of a name, when it may also have no article at all."""

import numpy as np

from kb.index import Index
from kb.index.entities import CONCEPT, PER
from kb.index.phrases import IS_REDIRECT, IS_TITLE
from kb.text.tokens import Tokens
from tagger.names.candidates import Candidates
from tagger.names.features import UNTYPED_NAME
from tagger.names.semantic_graph import SemanticGraphs

# A logistic model of the choice among a name's candidates and no link, whose merit is zero.
# scripts/fit_ranking.py fits it.
WEIGHTS = {
    "bias": -1.11,
    "anchor_probability": 0.61,
    "several_words": 0.83,
    "half_a_person": -2.25,
    "own_name": 0.33,
    "missing_page": -2.04,
    "type_agrees": 2.76,
    "untyped": 2.4,
    "fame_in_tweets": 0.17,
    "aliases": 0.27,
    "related_neighbours": 1.1,
    "neighbours_and_type": 1.6,
}
# Against having no article. It is under one, as the fit takes a gold title that the sample wiki
# lacks, or spells otherwise, for no article.
LEAST_ODDS = 0.7


def link_evidence(
    index: Index,
    tokens: Tokens,
    candidates: Candidates,
    sort: np.ndarray,
    semantic: SemanticGraphs,
    type_shares: np.ndarray,
) -> dict[str, np.ndarray]:
    """A column by candidate for each of WEIGHTS. `type_shares` has a row for each spot."""
    entities, entity, spot = index.entities, candidates.entity, candidates.spot
    is_typed = (sort != CONCEPT) & (sort != UNTYPED_NAME)
    spots = candidates.spots
    # Told by the phrase, since a hashtag is several words in one token.
    several_words = (index.phrases.table.find(tokens.key[spots.first]) != spots.phrase)[spot]
    has_own_name = candidates.flags & (IS_TITLE | IS_REDIRECT) > 0
    aliases = np.log1p(entities.redirects[entity], dtype=np.float64)
    type_agrees, support = type_shares[spot, (sort - 1) * is_typed] * is_typed, semantic.support()
    return {
        "bias": np.ones(len(entity)),
        "anchor_probability": np.log(candidates.anchor_probability),
        "several_words": several_words,
        "half_a_person": (sort == PER) & ~several_words,
        "own_name": has_own_name & ~entities.qualified[entity],
        "missing_page": entities.page_id[entity] < 0,
        "type_agrees": type_agrees,
        "untyped": sort == UNTYPED_NAME,
        "fame_in_tweets": np.log1p(index.phrases.fame_in_tweets[entity]),
        "aliases": aliases - candidates.greatest(aliases),
        "related_neighbours": support,
        "neighbours_and_type": support * type_agrees,
    }


def beliefs(
    candidates: Candidates, evidence: dict[str, np.ndarray], weights: dict[str, float] = WEIGHTS
) -> np.ndarray:
    """What a spot's beliefs lack of one is the chance that it has no article."""
    odds = np.exp(sum(weight * evidence[name] for name, weight in weights.items()))
    return odds / (1 + np.bincount(candidates.spot, odds)[candidates.spot])


def is_believable(candidates: Candidates, belief: np.ndarray) -> np.ndarray:
    """Whether each candidate is a better answer than no link."""
    return belief >= LEAST_ODDS * (1 - np.bincount(candidates.spot, belief)[candidates.spot])
