"""The default method: a learned model finds and types names, and the graph links them."""

import numpy as np

from kb.index import Index
from kb.text.tokens import Tokens
from tagger.names.analysis import Analysis
from tagger.names.features import find_evidence
from tagger.names.handles import resolved_handles
from tagger.names.linking import Links, rank_links
from tagger.names.model import Model
from tagger.names.spans import NO_ENTITY, Names, without_overlaps
from tagger.names.surnames import with_surnames_resolved
from tagger.names.tag_chain import Chain

LEAST_CHANCE = 0.35  # of being a name of some type
LEAST_BELIEF = 0.25  # in a link


def analyse(model: Model, index: Index, tokens: Tokens) -> Analysis:
    ngrams, features = find_evidence(index, model.lexicon, tokens)
    chain = model.read(tokens, features)
    first, end, chances = choose_spans(chain)
    shares = chances / chances.sum(axis=1, keepdims=True)
    links = rank_links(index, tokens, ngrams, first, end, shares)
    names = with_surnames_resolved(tokens, decide(index, first, end, chances, links))
    names = names.together_with(resolved_handles(index, tokens))
    ranked = links.candidates, None, links.semantic, links.belief
    return Analysis(ngrams, *ranked, names, chain, links.evidence)


def choose_spans(chain: Chain) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The likeliest runs of tokens `first:end`, each with its chance of being of each type."""
    first, end = chain.likely_spans()
    chances = chain.name_chances(first, end)
    total = chances.sum(axis=1)
    likely = np.flatnonzero(total >= LEAST_CHANCE)
    chosen = likely[without_overlaps(first[likely], end[likely], total[likely])]
    return first[chosen], end[chosen], chances[chosen]


def decide(
    index: Index, first: np.ndarray, end: np.ndarray, chances: np.ndarray, links: Links
) -> Names:
    entity, belief = links.best()
    entity[belief < LEAST_BELIEF] = NO_ENTITY
    return Names(
        first, end, (chances.argmax(axis=1) + 1).astype(np.uint8), entity, chances.max(axis=1)
    )
