"""NERTUW (Sachidanandan, Sambaturu and Karlapalem 2013), which needs no labelled tweets."""

import numpy as np

from kb.index import Index
from kb.index.entities import CONCEPT, MISC
from kb.index.phrases import UNKNOWN_SHARE
from kb.text import tokens as token
from kb.text.matcher import Spots
from kb.text.tokens import Tokens
from tagger.names.analysis import Analysis
from tagger.names.candidates import find_candidates
from tagger.names.merging import merge_adjacent
from tagger.names.ngrams import find_ngrams
from tagger.names.semantic_graph import rank_by_semantics
from tagger.names.spans import Names, window_starts
from tagger.names.syntax_graph import rank_by_syntax

LEAST_LINK_PROBABILITY = 0.45
# The weights of the semantic graph's priors.
SYNTAX_WEIGHT, LINK_WEIGHT, ANCHOR_WEIGHT = 0.3, 0.05, 0.65
# A logistic model of whether a name is right. scripts/fit_nertuw.py fits it.
SCORE_WEIGHTS = {
    "bias": -4.13,
    "belief": 1.2,
    "related_neighbours": 0.49,
    "capitalized": 0.94,
    "several_words": 1.9,
    "capitalized_in_tweets": 2.8,
    "miscellaneous": -2.44,
}
LEAST_SCORE = 0.1  # a higher one gains a point or two of F1, and loses nearly all MISC names


def analyse(index: Index, tokens: Tokens) -> Analysis:
    ngrams = find_ngrams(index.phrases, tokens, LEAST_LINK_PROBABILITY)
    spots = ngrams.spots.where(ngrams.longest)
    link_probability = ngrams.link_probability[ngrams.longest]
    candidates = find_candidates(index.phrases, spots)
    windows = window_starts(tokens)

    syntax = rank_by_syntax(index, tokens, windows, candidates)
    prior = (
        SYNTAX_WEIGHT * candidates.shares(syntax.score)
        + LINK_WEIGHT * link_probability[candidates.spot]
        + ANCHOR_WEIGHT * candidates.anchor_probability
    )
    semantic = rank_by_semantics(index, windows, candidates, prior)
    belief = candidates.shares(semantic.rank)
    winner = candidates.winners(belief)

    # The build has typed each entity by its infobox keywords. Concepts only gave context.
    entity = candidates.entity[winner]
    kind = index.entities.type[entity]
    evidence = score_evidence(
        index, tokens, spots, kind, belief[winner], semantic.support()[winner]
    )
    score = 1 / (1 + np.exp(-sum(SCORE_WEIGHTS[name] * evidence[name] for name in evidence)))
    names = Names(spots.first, spots.end, kind, entity, score)
    names = merge_adjacent(index, tokens, names.where((kind != CONCEPT) & (score >= LEAST_SCORE)))
    return Analysis(ngrams, candidates, syntax, semantic, belief, names)


def score_evidence(
    index: Index,
    tokens: Tokens,
    spots: Spots,
    kind: np.ndarray,
    belief: np.ndarray,
    support: np.ndarray,
) -> dict[str, np.ndarray]:
    share = index.phrases.capitalized_in_tweets[spots.phrase]
    return {
        "bias": np.ones(len(kind)),
        "belief": belief,
        "related_neighbours": support,
        "capitalized": np.minimum(tokens.case[spots.first], tokens.case[spots.end - 1])
        > token.LOWER,
        "several_words": spots.end - spots.first > 1,
        "capitalized_in_tweets": np.where(share == UNKNOWN_SHARE, 0.5, share),
        "miscellaneous": kind == MISC,
    }
