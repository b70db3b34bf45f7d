"""NERTUW's third step: which candidates the tweet's own nouns and verbs support.

The senses of those words and the candidates' synsets are joined by every WordNet path of up to
four edges (Navigli and Lapata 2007), and the graph is ranked from the words' side.
"""

from typing import NamedTuple

import numpy as np

from kb.index import Index
from kb.index.entities import CONCEPT, NO_SYNSET
from kb.kernels import kernel
from kb.text import tokens as token
from kb.text.arrays import group_starts, ranges
from kb.text.matcher import ABSENT
from kb.text.tokens import Tokens
from tagger.names.candidates import Candidates
from tagger.names.pagerank import Graphs, pagerank

DAMPING = 0.85
CANDIDATE_PRIOR = 0.01  # against 1 for all the senses of one word
_MOST_VISITS = 1 << 16  # in one window; beyond that, further seeds stay unconnected
_NONE, _SEVERAL = -1, -2
_WINDOW, _OWNER, _THROUGH = range(3)


class Seeds(NamedTuple):
    """The synsets that a graph grows from, in order of token."""

    token: np.ndarray  # the word, or the first word of the candidate's phrase
    synset: np.ndarray
    candidate: np.ndarray  # _NONE for a word's sense
    node: np.ndarray


class SyntaxGraphs(NamedTuple):
    seeds: Seeds
    graphs: Graphs
    synset: np.ndarray  # by node
    rank: np.ndarray  # by node
    score: np.ndarray  # by candidate: the mean rank of its synsets


class _Scratch(NamedTuple):
    node_of: np.ndarray  # by synset
    latest_visit: np.ndarray  # by synset
    reached: np.ndarray  # by synset: in which _WINDOW, by which _OWNER and _THROUGH which synset
    # By visit. A visit is a path of up to two edges from a seed.
    synset: np.ndarray
    previous: np.ndarray  # the visit one edge shorter; itself for the seed
    owner: np.ndarray  # the seed's token
    earlier: np.ndarray  # another visit to the same synset
    on_path: np.ndarray


def rank_by_syntax(
    index: Index, tokens: Tokens, windows: np.ndarray, candidates: Candidates
) -> SyntaxGraphs:
    seeds, prior = _seeds(index, tokens, windows, candidates)
    synset, node_starts, edge_starts, left, right = _connect(
        index, seeds, seeds.token.searchsorted(windows)
    )
    node_prior = np.bincount(seeds.node, prior, len(synset)).astype(np.float64)
    graphs = Graphs(node_starts, edge_starts, node_prior, left, right, np.ones(len(left)))
    rank = pagerank(graphs, DAMPING)
    theirs, size = seeds.candidate != _NONE, len(candidates.entity)
    total = np.bincount(seeds.candidate[theirs], rank[seeds.node[theirs]], size)
    score = total / np.maximum(np.bincount(seeds.candidate[theirs], minlength=size), 1)
    return SyntaxGraphs(seeds, graphs, synset, rank, score)


def _seeds(
    index: Index, tokens: Tokens, windows: np.ndarray, candidates: Candidates
) -> tuple[Seeds, np.ndarray]:
    """The seeds and their priors. A window whose candidates have no synsets gets none."""
    synsets = index.entities.synsets[candidates.entity]
    candidate, column = np.nonzero(synsets != NO_SYNSET)
    phrase_start = candidates.spots.first[candidates.spot[candidate]]

    is_needed = np.diff(phrase_start.searchsorted(windows)) > 0
    words = np.flatnonzero(is_needed.repeat(np.diff(windows)) & (tokens.kind <= token.HASHTAG))
    entry = index.word_senses.words.find(tokens.key[words])
    words, entry = words[entry != ABSENT], entry[entry != ABSENT]
    sense_starts = index.word_senses.sense_starts
    sizes = sense_starts[entry + 1] - sense_starts[entry]
    senses = index.word_senses.senses[ranges(sense_starts[entry], sizes)]

    owner = np.concatenate([_phrase_starts(tokens, candidates)[words].repeat(sizes), phrase_start])
    order = owner.argsort(kind="stable")
    seeds = Seeds(
        owner[order],
        np.concatenate([senses, synsets[candidate, column]])[order],
        np.concatenate([np.full(len(senses), _NONE), candidate])[order],
        np.empty(len(order), np.int64),
    )
    prior = np.concatenate([(1 / sizes).repeat(sizes), np.full(len(candidate), CANDIDATE_PRIOR)])
    # "Apple" is no evidence that it means the fruit.
    is_name = np.zeros(len(tokens.key), np.bool_)
    is_name[phrase_start[index.entities.type[candidates.entity[candidate]] != CONCEPT]] = True
    counts = ~is_name[seeds.token] | (seeds.candidate != _NONE)
    return Seeds(*(column[counts] for column in seeds)), prior[order][counts]


def _phrase_starts(tokens: Tokens, candidates: Candidates) -> np.ndarray:
    """For each token, the first token of the phrase that it is in, or itself."""
    starts, spots = np.arange(len(tokens.key)), candidates.spots
    starts[ranges(spots.first, spots.end - spots.first)] = spots.first.repeat(
        spots.end - spots.first
    )
    return starts


def _connect(index: Index, seeds: Seeds, seed_starts: np.ndarray) -> tuple[np.ndarray, ...]:
    """The synset of each node, where each graph's nodes and edges start, and the edges."""
    wordnet = index.word_senses
    synsets = len(wordnet.neighbour_starts)
    by_synset = [np.full(shape, _NONE, np.int32) for shape in (synsets, synsets, (synsets, 3))]
    scratch = _Scratch._make([*by_synset, *np.empty((5, _MOST_VISITS), np.int32)])
    sizes = np.zeros((2, len(seed_starts) - 1), np.int64)
    room = len(seeds.synset) * 32 + _MOST_VISITS * 2
    while True:
        synset, pairs = np.empty((2, room), np.int64)
        if _grow_graphs(
            wordnet.neighbour_starts,
            wordnet.neighbours,
            seeds,
            seed_starts,
            scratch,
            synset,
            pairs,
            sizes,
        ):
            break
        room *= 4
    node_starts = group_starts(sizes[0])
    pairs = np.sort(pairs[: sizes[1].sum()])
    pairs = pairs[np.diff(pairs, prepend=-1) > 0]  # many paths share an edge
    left, right = pairs >> 32, pairs & 0xFFFFFFFF
    return synset[: node_starts[-1]], node_starts, left.searchsorted(node_starts), left, right


@kernel
def _grow_graphs(
    starts: np.ndarray,
    neighbours: np.ndarray,
    seeds: Seeds,
    seed_starts: np.ndarray,
    visits: _Scratch,
    synset_of: np.ndarray,
    pairs: np.ndarray,
    sizes: np.ndarray,
) -> bool:
    """Writes nodes, and edges as pairs of them in one number. Returns whether there was room."""
    nodes = edges = 0
    for window in range(len(seed_starts) - 1):
        first_seed, end_seed = seed_starts[window], seed_starts[window + 1]
        if max(nodes, edges) + _MOST_VISITS + end_seed - first_seed > len(pairs):
            return False
        first_node, first_edge = nodes, edges
        for seed in range(first_seed, end_seed):
            seeds.node[seed], nodes = _node(seeds.synset[seed], visits.node_of, synset_of, nodes)
        count = _explore(starts, neighbours, seeds, first_seed, end_seed, visits)
        _mark_paths(visits, count)
        for visit in range(count):
            here, previous = visits.synset[visit], visits.synset[visits.previous[visit]]
            visits.latest_visit[here] = _NONE
            if visits.on_path[visit] and here != previous:
                node, nodes = _node(here, visits.node_of, synset_of, nodes)
                other = visits.node_of[previous]
                pairs[edges] = min(node, other) << 32 | max(node, other)
                edges += 1
        for node in range(first_node, nodes):
            visits.node_of[synset_of[node]] = _NONE
        sizes[0, window], sizes[1, window] = nodes - first_node, edges - first_edge
    return True


@kernel
def _node(synset: int, node_of: np.ndarray, synset_of: np.ndarray, nodes: int) -> tuple[int, int]:
    """A synset's node, added if it is new, and the number of nodes."""
    if node_of[synset] == _NONE:
        node_of[synset], synset_of[nodes] = nodes, synset
        return nodes, nodes + 1
    return int(node_of[synset]), nodes


@kernel
def _explore(
    starts: np.ndarray, neighbours: np.ndarray, seeds: Seeds, first: int, end: int, visits: _Scratch
) -> int:
    """Goes two edges out from each seed. Returns the number of visits."""
    synset, previous, owner, reached = visits.synset, visits.previous, visits.owner, visits.reached
    roots = _visit_seeds(seeds, first, end, visits)
    count = roots
    for visit in range(roots):
        for at in range(starts[synset[visit]], starts[synset[visit] + 1]):
            if count < _MOST_VISITS:
                synset[count], previous[count], owner[count] = neighbours[at], visit, owner[visit]
                count += 1

    # The second edge leads to thousands of synsets. Only those reached in several ways can join two
    # seeds, so the rest are not visited.
    for visit in range(count):
        here, by = synset[visit], owner[visit]
        _note_reached(reached, here, first, by, synset[previous[visit]])
        if visit >= roots:
            for at in range(starts[here], starts[here + 1]):
                _note_reached(reached, neighbours[at], first, by, here)
    for visit in range(roots, count):
        for at in range(starts[synset[visit]], starts[synset[visit] + 1]):
            there = neighbours[at]
            may_join = reached[there, _OWNER] == reached[there, _THROUGH] == _SEVERAL
            if may_join and there != synset[previous[visit]] and count < _MOST_VISITS:
                synset[count], previous[count], owner[count] = there, visit, owner[visit]
                count += 1
    return count


@kernel
def _visit_seeds(seeds: Seeds, first: int, end: int, visits: _Scratch) -> int:
    count = 0
    for seed in range(first, min(end, first + _MOST_VISITS)):
        is_repeat = False  # candidates of one phrase often share a synset
        for other in range(count - 1, -1, -1):
            if visits.owner[other] != seeds.token[seed]:
                break
            is_repeat |= visits.synset[other] == seeds.synset[seed]
        if not is_repeat:
            visits.synset[count], visits.owner[count] = seeds.synset[seed], seeds.token[seed]
            visits.previous[count] = count
            count += 1
    return count


@kernel
def _note_reached(reached: np.ndarray, synset: int, window: int, owner: int, through: int) -> None:
    is_new = reached[synset, _WINDOW] != window
    reached[synset, _WINDOW] = window
    reached[synset, _OWNER] = owner if is_new | (reached[synset, _OWNER] == owner) else _SEVERAL
    is_same_way = is_new | (reached[synset, _THROUGH] == through)
    reached[synset, _THROUGH] = through if is_same_way else _SEVERAL


@kernel
def _mark_paths(visits: _Scratch, count: int) -> None:
    """Marks the visits that meet one of another owner."""
    synset, previous, owner = visits.synset, visits.previous, visits.owner
    for visit in range(count):
        visits.on_path[visit] = False
        other = visits.earlier[visit] = visits.latest_visit[synset[visit]]
        visits.latest_visit[synset[visit]] = visit
        while other != _NONE:
            if owner[other] != owner[visit] and _make_a_path(synset, previous, visit, other):
                for half in (visit, np.int64(other)):
                    visits.on_path[half] = visits.on_path[previous[half]] = True
            other = visits.earlier[other]


@kernel
def _make_a_path(synset: np.ndarray, previous: np.ndarray, one: int, other: int) -> bool:
    """Whether two visits to one synset have no other synset in common."""
    near, other_near = synset[previous[one]], synset[previous[other]]
    if near == other_near:
        return False
    far, other_far = synset[previous[previous[one]]], synset[previous[previous[other]]]
    return far != other_near and far != other_far and near != other_far
