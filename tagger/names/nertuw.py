"""NERTUW (Sachidanandan, Sambaturu and Karlapalem 2013), which needs no labelled tweets."""

import numpy as np

from kb.index import Index
from kb.index.entities import CONCEPT
from kb.text import tokens as token
from kb.text.tokens import Tokens
from tagger.names.analysis import Analysis
from tagger.names.candidates import find_candidates
from tagger.names.merging import merge_adjacent
from tagger.names.ngrams import find_ngrams
from tagger.names.semantic_graph import rank_by_semantics
from tagger.names.spans import Names, window_starts
from tagger.names.syntax_graph import rank_by_syntax

LEAST_LINK_PROBABILITY = 0.1
# The weights of the semantic graph's priors.
SYNTAX_WEIGHT, LINK_WEIGHT, ANCHOR_WEIGHT = 0.3, 0.05, 0.65
# A logistic model of whether a name is right, from its link probability, its winner's share of
# the rank, whether it is capitalised and whether it has several words.
_SCORE_WEIGHTS = np.array([1.0, 1.0, 1.0, 1.0])
_SCORE_BIAS = -2.0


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

    entity = candidates.entity[winner]
    evidence = [
        link_probability,
        belief[winner],
        tokens.case[spots.end - 1] > token.LOWER,
        spots.end - spots.first > 1,
    ]
    logit = sum(weight * column for weight, column in zip(_SCORE_WEIGHTS, evidence, strict=True))
    score = 1 / (1 + np.exp(-(logit + _SCORE_BIAS)))
    # The build has typed each entity by its infobox keywords. Concepts only gave context.
    names = Names(spots.first, spots.end, index.entities.type[entity], entity, score)
    names = merge_adjacent(index, tokens, names.where(names.type != CONCEPT))
    return Analysis(ngrams, candidates, syntax, semantic, belief, names)
