"""Fixed-size sketches of the link graph, so that comparing two entities has a bounded cost."""

from typing import NamedTuple

import numpy as np

from kb.kernels import kernel
from kb.store import Connection

BUCKETS = 64
_EMPTY = 0xFFFF
_LINKS_AT_ONCE = 1_000_000
_LINKS_PER_FILTER_WORD = 4  # of 64 bits, for about one false link in 200 pairs


class LinkSketches(NamedTuple):
    # One-permutation MinHash of each entity and the articles that link to it: a row of BUCKETS.
    inlinks: np.ndarray
    # A Bloom filter of the pairs of entities with a link between them.
    pairs: np.ndarray

    def overlap(self, left: np.ndarray, right: np.ndarray) -> np.ndarray:
        """The estimated Jaccard index of the inlinks of each pair of entities."""
        overlaps = np.empty(len(left), np.float32)
        _compare(self.inlinks, left, right, overlaps)
        return overlaps

    def linked(self, left: np.ndarray, right: np.ndarray) -> np.ndarray:
        """Whether either entity of each pair links to the other."""
        found = np.empty(len(left), np.bool_)
        _find_pairs(self.pairs, left, right, found)
        return found


def read_link_sketches(con: Connection) -> LinkSketches:
    links, entities = con.table("links"), len(con.table("entities"))
    inlinks = np.full((entities, BUCKETS), _EMPTY, np.uint16)
    pairs = np.zeros(len(links) // _LINKS_PER_FILTER_WORD + 1024, np.uint64)
    everyone = np.arange(entities, dtype=np.int32)
    _add_links(inlinks, pairs, everyone, everyone)
    for batch in links.to_arrow_reader(_LINKS_AT_ONCE):
        _add_links(inlinks, pairs, *(np.array(column) for column in batch.columns))
    return LinkSketches(inlinks, pairs)


@kernel
def _add_links(
    inlinks: np.ndarray, pairs: np.ndarray, sources: np.ndarray, targets: np.ndarray
) -> None:
    for link in range(len(sources)):
        source, target = sources[link], targets[link]
        hashed = _scramble(source)
        bucket = hashed % BUCKETS
        inlinks[target, bucket] = min(inlinks[target, bucket], hashed // BUCKETS % _EMPTY)
        if source != target:
            word, bits = _pair_bits(source, target, len(pairs))
            pairs[word] |= bits


@kernel
def _compare(inlinks: np.ndarray, left: np.ndarray, right: np.ndarray, out: np.ndarray) -> None:
    for pair in range(len(out)):
        ours, theirs = inlinks[left[pair]], inlinks[right[pair]]
        equal = unused = 0
        for bucket in range(BUCKETS):
            equal += ours[bucket] == theirs[bucket]
            unused += ours[bucket] & theirs[bucket] == _EMPTY
        out[pair] = (equal - unused) / (BUCKETS - unused)


@kernel
def _find_pairs(pairs: np.ndarray, left: np.ndarray, right: np.ndarray, out: np.ndarray) -> None:
    for pair in range(len(out)):
        word, bits = _pair_bits(left[pair], right[pair], len(pairs))
        out[pair] = pairs[word] & bits == bits


@kernel
def _pair_bits(one: int, other: int, words: int) -> tuple[int, np.uint64]:
    """A word of the filter, and four bits in it."""
    hashed = _scramble(min(one, other) << 32 | max(one, other))
    bits = np.uint64(0)
    for shift in range(0, 24, 6):
        bits |= np.uint64(1) << np.uint64(hashed >> shift & 63)
    return (hashed >> 24) % words, bits


@kernel
def _scramble(number: int) -> int:
    """SplitMix64's finaliser, kept positive."""
    bits = np.uint64(number) + np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ bits >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return int(np.int64((bits ^ bits >> np.uint64(31)) >> np.uint64(1)))
