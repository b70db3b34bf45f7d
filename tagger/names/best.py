"""The default method: a learned model finds and types names, and the graph links them."""

import numpy as np

from kb.index import Index
from kb.index.entities import CONCEPT
from kb.text.tokens import LOWER, Tokens
from tagger.names.analysis import Analysis
from tagger.names.features import UNTYPED_NAME, find_evidence
from tagger.names.linking import Links, rank_links
from tagger.names.model import Model
from tagger.names.run_together import with_handles_and_hashtags
from tagger.names.spans import NO_ENTITY, Names, without_overlaps
from tagger.names.surnames import with_surnames_resolved
from tagger.names.tag_chain import Chain

LEAST_CHANCE = 0.35  # of a span and type. F1 is highest at about half its own value
SURE_BELIEF = 0.7  # in a link, at which the article settles the type


def analyse(model: Model, index: Index, tokens: Tokens) -> Analysis:
    ngrams, features = find_evidence(index, model.lexicon, tokens)
    chain = model.read(tokens, features)
    first, end, chances = _choose_spans(chain)
    links = rank_links(index, tokens, ngrams, first, end, chances)
    names = with_surnames_resolved(tokens, _decide(tokens, first, end, chances, links))
    names = with_handles_and_hashtags(index, tokens, names)
    ranked = links.candidates, None, links.semantic, links.belief
    return Analysis(ngrams, *ranked, names, chain, links.evidence)


def _choose_spans(chain: Chain) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The likeliest runs of tokens `first:end`, each with its chance of being of each type."""
    first, end = chain.likely_spans()
    chances = chain.name_chances(first, end)
    chance = chances.sum(axis=1)
    likely = np.flatnonzero(chance >= LEAST_CHANCE)
    chosen = likely[without_overlaps(first[likely], end[likely], chance[likely])]
    return first[chosen], end[chosen], chances[chosen]


def _decide(
    tokens: Tokens, first: np.ndarray, end: np.ndarray, chances: np.ndarray, links: Links
) -> Names:
    entity, sort, belief = links.winners()
    is_concept = (sort == CONCEPT) & (entity != NO_ENTITY)
    has_type = (sort != CONCEPT) & (sort != UNTYPED_NAME)
    is_settled = has_type & (belief >= SURE_BELIEF)
    kind = np.where(is_settled, sort, chances.argmax(axis=1) + 1).astype(np.uint8)
    score = chances[np.arange(len(kind)), kind - 1]
    score = np.maximum(score, is_settled * belief * chances.sum(axis=1))
    entity[is_concept] = NO_ENTITY
    is_common_noun = is_concept & (tokens.case[end - 1] == LOWER)
    return Names(first, end, kind, entity, score).where((score >= LEAST_CHANCE) & ~is_common_noun)
