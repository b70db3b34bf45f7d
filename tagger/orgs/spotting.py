"""Finds organizations' names in tweets: as whole words, and in hashtags and handles."""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa

from kb.kernels import kernel
from kb.text.arrays import byte_slices
from kb.text.matcher import ABSENT, PhraseTable, Spots
from kb.text.tokens import CASHTAG, HANDLE, HASHTAG, Tokens, run_together_keys

MOST_PIECES = 8  # in one name
_LOWER, _UPPER, _DIGIT, _UNDERSCORE = range(4)
_BYTE_KINDS = np.full(256, _LOWER, np.uint8)
_BYTE_KINDS[ord("A") : ord("Z") + 1] = _UPPER
_BYTE_KINDS[ord("0") : ord("9") + 1] = _DIGIT
_BYTE_KINDS[ord("_")] = _UNDERSCORE


class NameSpotter:
    """Spots names, numbered by position. Of two that are spelled alike, the first counts."""

    def __init__(self, names: Sequence[str]) -> None:
        texts, numbers = pa.array(names, pa.string()), np.arange(len(names))
        words, tags = PhraseTable.with_room_for(len(names)), PhraseTable.with_room_for(len(names))
        # The number under which each name is reported, in running text and in a tag.
        self.as_words = words.add(texts, numbers)
        self.as_tag = len(names) + tags.add_keys(run_together_keys(texts), numbers)
        self._words, self._tags, self.count = words.frozen(), tags.frozen(), len(names)

    def spot(self, tokens: Tokens) -> Spots:
        """Unordered spots. In a tag, the number of names is added to `phrase`.

        A tag is cut only where its writer marked a new word, so "elf" is in #ElfOnAShelf and
        @elf_fans but not in #myself.
        """
        tags = np.flatnonzero(
            (tokens.kind == HASHTAG) | (tokens.kind == HANDLE) | (tokens.kind == CASHTAG)
        )
        starts = tokens.start_byte[tags] + (tokens.kind[tags] == HANDLE)  # after the @
        runs = _runs_of_pieces(tokens.utf8, starts, tokens.end_byte[tags])
        names = self._tags.find(run_together_keys(byte_slices(tokens.utf8, runs[1], runs[2])))
        tag = tags[runs[0]]
        in_tags = Spots(tag, tag + 1, names + self.count).where(names != ABSENT)
        return Spots(*map(np.concatenate, zip(self._words.spot(tokens), in_tags, strict=True)))


@kernel
def _runs_of_pieces(utf8: np.ndarray, starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
    """Three rows: a tag, and the start and end of a run of its pieces."""
    size = (ends - starts).sum()
    runs, cuts = np.empty((3, size * MOST_PIECES), np.int64), np.empty(size, np.int64)
    found = 0
    for tag, (start, end) in enumerate(zip(starts, ends)):  # noqa: B905 (Numba has no strict)
        cuts[0], pieces = start, 1
        for at in range(start + 1, end + 1):
            if at < end and not _opens_piece(utf8, at, end):
                continue
            for first in range(max(0, pieces - MOST_PIECES), pieces):
                runs[0, found], runs[1, found], runs[2, found] = tag, cuts[first], at
                found += 1
            if at < end:
                cuts[pieces] = at
                pieces += 1
    return runs[:, :found].copy()


@kernel
def _opens_piece(utf8: np.ndarray, at: int, end: int) -> bool:
    before, here = _BYTE_KINDS[utf8[at - 1]], _BYTE_KINDS[utf8[at]]
    if before == _UPPER and here == _UPPER:  # the N of "BBCNews"
        return at + 1 < end and utf8[at + 1] < 0x80 and _BYTE_KINDS[utf8[at + 1]] == _LOWER
    if utf8[at - 1] >= 0x80 or utf8[at] >= 0x80:  # the case of an accented letter is not known
        return _UNDERSCORE in (before, here)
    return before != here and not (before == _UPPER and here == _LOWER)
