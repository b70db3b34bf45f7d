"""Goes between Arrow strings and the flat bytes that kernels read.

Indexes are unsigned in the inner loops, which spares Numba's test for negative ones.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from kb.kernels import kernel

NON_ASCII = bytes(range(0x80, 0x100))
_SPACE = ord(" ")


class Texts(NamedTuple):
    """Text number `n` is `data[offsets[n]:offsets[n + 1]]`, in UTF-8."""

    offsets: np.ndarray
    data: np.ndarray

    @classmethod
    def of(cls, strings: pa.StringArray) -> "Texts":
        _, offsets, data = strings.buffers()
        bounds = np.frombuffer(offsets, np.int32)[strings.offset :][: len(strings) + 1]
        return cls(bounds.copy(), _read_only(np.frombuffer(data or b"", np.uint8)))

    def to_arrow(self) -> pa.StringArray:
        buffers = pa.py_buffer(self.offsets), pa.py_buffer(self.data)
        return pa.StringArray.from_buffers(len(self.offsets) - 1, *buffers)

    def excerpts(self, starts: np.ndarray, ends: np.ndarray, longest: int) -> pa.StringArray:
        """The spans, trimmed and with single spaces. One of over `longest` bytes comes out empty.

        Spans can nest, and the limit keeps their total size linear.
        """
        starts, lengths = starts.astype(np.int64), ends.astype(np.int64) - starts
        lengths[(lengths < 0) | (lengths > longest)] = 0
        return Texts(*_copy_with_single_spaces(_read_only(self.data), starts, lengths)).to_arrow()


def holds_any(strings: pa.StringArray, characters: bytes) -> np.ndarray:
    is_wanted = np.zeros(256, bool)
    is_wanted[list(characters)] = True
    return _holds_any(*Texts.of(strings), is_wanted)


def mend(
    strings: pa.StringArray, telltales: bytes, change: Callable[[pa.StringArray], pa.StringArray]
) -> pa.StringArray:
    """Applies a costly change to just those strings that hold one of the `telltales`."""
    return change_where(strings, holds_any(strings, telltales), change)


def change_where(
    strings: pa.StringArray, chosen: np.ndarray, change: Callable[[pa.StringArray], pa.StringArray]
) -> pa.StringArray:
    if not chosen.any():
        return strings
    mask = pa.array(chosen)
    return pc.replace_with_mask(strings, mask, change(strings.filter(mask)))


def replace(strings: pa.StringArray, pattern: str, replacement: str) -> pa.StringArray:
    return pc.replace_substring_regex(strings, pattern, replacement)


def matches(strings: pa.StringArray, pattern: str) -> np.ndarray:
    return flags(pc.match_substring_regex(strings, pattern))


def flags(mask: pa.BooleanArray) -> np.ndarray:
    return mask.fill_null(False).to_numpy(zero_copy_only=False)


def single_spaces(strings: pa.StringArray) -> pa.StringArray:
    return pc.utf8_trim(replace(strings, r"[\s\p{Z}]{2,}|[^ \P{Z}]|[\t\n]", " "), " ")


def null_if_empty(strings: pa.StringArray) -> pa.StringArray:
    return pc.if_else(pc.equal(strings, ""), None, strings)


def lists_per_page(values: pa.Array, pages: np.ndarray, page_count: int) -> pa.ListArray:
    """Each page's distinct values, in the order in which they first occur."""
    encoded = values.dictionary_encode()
    pairs = pages.astype(np.int64) * len(encoded.dictionary) + encoded.indices.to_numpy()
    firsts = np.sort(np.unique(pairs, return_index=True)[1])
    firsts = firsts[np.argsort(pages[firsts], kind="stable")]
    offsets = np.searchsorted(pages[firsts], np.arange(page_count + 1)).astype(np.int32)
    return pa.ListArray.from_arrays(offsets, values.take(firsts))


def first_per_page(values: pa.Array, pages: np.ndarray, page_count: int) -> pa.Array:
    """Each page's first value that is not null."""
    present = np.flatnonzero(flags(values.is_valid()))
    found, firsts = np.unique(pages[present], return_index=True)
    rows = np.full(page_count, -1)
    rows[found] = present[firsts]
    return values.take(pa.array(rows, mask=rows < 0))


def _read_only(data: np.ndarray) -> np.ndarray:
    """Numba would compile a kernel once for writable arrays and again for read-only ones."""
    view = data.view()
    view.flags.writeable = False
    return view


@kernel
def _copy_with_single_spaces(data: np.ndarray, starts: np.ndarray, lengths: np.ndarray) -> tuple:
    offsets = np.zeros(len(starts) + 1, np.int32)
    copied = np.empty(lengths.sum(), np.uint8)
    size = 0
    for row in range(len(starts)):
        after_space = True
        for at in range(np.uintp(starts[row]), np.uintp(starts[row] + lengths[row])):
            is_space = data[at] <= _SPACE
            copied[np.uintp(size)] = max(data[at], _SPACE)
            size += not (is_space and after_space)
            after_space = is_space
        size -= after_space and size > offsets[row]
        offsets[row + 1] = size
    return offsets, copied


@kernel
def _holds_any(offsets: np.ndarray, data: np.ndarray, is_wanted: np.ndarray) -> np.ndarray:
    holds = np.zeros(len(offsets) - 1, np.bool_)
    for row in range(len(holds)):
        found = False
        for at in range(np.uintp(offsets[row]), np.uintp(offsets[row + 1])):
            found |= is_wanted[data[at]]
        holds[row] = found
    return holds
