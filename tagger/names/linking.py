"""Ranks the articles that each of the model's names can mean, with the phrases around it."""

from typing import NamedTuple

import numpy as np

from kb.index import Index
from kb.index.entities import PER
from kb.index.phrases import MOST_CANDIDATES
from kb.text.matcher import ABSENT, Spots
from kb.text.tokens import Tokens
from tagger.names.candidates import Candidates, find_candidates
from tagger.names.features import entity_sorts
from tagger.names.lookup import phrases_of_names
from tagger.names.ngrams import Ngrams
from tagger.names.ranking import beliefs, is_believable, link_evidence
from tagger.names.semantic_graph import SemanticGraphs, rank_by_semantics
from tagger.names.spans import NO_ENTITY, overlaps, window_starts

_LEAST_LINK_PROBABILITY_OF_CONTEXT = 0.3
_CANDIDATES_OF_CONTEXT = 2


class Links(NamedTuple):
    candidates: Candidates
    semantic: SemanticGraphs
    # By candidate:
    sort: np.ndarray
    evidence: dict[str, np.ndarray]
    belief: np.ndarray
    # By name: its place among the candidates' spots, or ABSENT.
    spot: np.ndarray

    def winners(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """For each name its entity, sort and belief; NO_ENTITY and zeros if none is believable."""
        entity = np.full(len(self.spot), NO_ENTITY)
        sort, belief = np.zeros(len(entity), np.int64), np.zeros(len(entity))
        known = np.flatnonzero(self.spot != ABSENT)
        winner = self.candidates.winners(self.belief)[self.spot[known]]
        stands = is_believable(self.candidates, self.belief)[winner]
        known, winner = known[stands], winner[stands]
        entity[known], sort[known] = self.candidates.entity[winner], self.sort[winner]
        belief[known] = self.belief[winner]
        return entity, sort, belief


def rank_links(
    index: Index,
    tokens: Tokens,
    ngrams: Ngrams,
    first: np.ndarray,
    end: np.ndarray,
    chances: np.ndarray,
) -> Links:
    """The names are the runs of tokens `first:end`, each with its chances of the four types."""
    type_shares = chances / chances.sum(axis=1, keepdims=True)
    is_person = type_shares[:, PER - 1] > 0.5
    phrase = phrases_of_names(index.phrases, tokens, ngrams.spots, first, end, is_person)
    known = np.flatnonzero(phrase != ABSENT)
    windows = window_starts(tokens)
    named = Spots(first, end, phrase).where(known)
    context = _context(ngrams, first, end, named, windows)

    spots = Spots(*map(np.concatenate, zip(named, context, strict=True)))
    spots = spots.where(spots.first.argsort(kind="stable"))
    spot = np.full(len(first), ABSENT)
    spot[known] = spots.first.searchsorted(named.first)
    most = np.full(len(spots.first), _CANDIDATES_OF_CONTEXT)
    shares = np.zeros((len(spots.first), type_shares.shape[1]))
    most[spot[known]], shares[spot[known]] = MOST_CANDIDATES, type_shares[known]

    candidates = find_candidates(index.phrases, spots, most)
    semantic = rank_by_semantics(index, windows, candidates, candidates.anchor_probability)
    sort = entity_sorts(index, spots.phrase[candidates.spot], candidates.entity)
    evidence = link_evidence(index, tokens, candidates, sort, semantic, shares)
    return Links(candidates, semantic, sort, evidence, beliefs(candidates, evidence), spot)


def _context(
    ngrams: Ngrams, first: np.ndarray, end: np.ndarray, named: Spots, windows: np.ndarray
) -> Spots:
    """The telling phrases outside all names, in the windows that have a name to link."""
    is_telling = ngrams.longest & (ngrams.link_probability >= _LEAST_LINK_PROBABILITY_OF_CONTEXT)
    spots = ngrams.spots.where(is_telling)
    names_before, spots_before = (each.first.searchsorted(windows) for each in (named, spots))
    has_name = names_before[1:] > names_before[:-1]
    spots = spots.where(has_name.repeat(spots_before[1:] - spots_before[:-1]))
    return spots.where(~overlaps(spots.first, spots.end, first, end))
