"""Between Arrow strings and the flat arrays that kernels work on."""

from typing import TypeAlias

import numpy as np
import pyarrow as pa

from kb.kernels import kernel

Strings: TypeAlias = pa.Array | pa.ChunkedArray


def utf8_buffers(strings: Strings) -> tuple[np.ndarray, np.ndarray]:
    """Returns the bytes of `strings` and where each starts in them. A null is empty."""
    if isinstance(strings, pa.ChunkedArray):
        strings = strings.cast(pa.large_string()).combine_chunks()
    if strings.type not in (pa.string(), pa.large_string()):
        strings = strings.cast(pa.large_string())
    if strings.null_count:
        strings = strings.fill_null("")
    _, offsets, data = strings.buffers()
    width = np.int32 if strings.type == pa.string() else np.int64
    starts = np.frombuffer(offsets, width)[strings.offset : strings.offset + len(strings) + 1]
    utf8 = np.frombuffer(data or b"", np.uint8)[starts[0] : starts[-1]]
    utf8.flags.writeable = False  # one array type, so one compilation
    return utf8, starts.astype(np.int64) - starts[0]


def byte_slices(
    utf8: np.ndarray, starts: np.ndarray, ends: np.ndarray, valid: np.ndarray | None = None
) -> pa.Array:
    """Returns `utf8[start:end]` for each pair, or null where not `valid`."""
    offsets = group_starts(ends - starts)
    data = np.empty(offsets[-1], np.uint8)
    _copy_slices(utf8, starts, offsets, data)
    return _wrap(pa.string(), len(starts), valid, offsets.astype(np.int32), data)


def numbers(values: np.ndarray, kind: pa.DataType, valid: np.ndarray | None = None) -> pa.Array:
    """Like `pa.array` for contiguous values of that very type, at a fraction of its fixed cost."""
    return _wrap(kind, len(values), valid, values)


def _wrap(kind: pa.DataType, size: int, valid: np.ndarray | None, *parts: np.ndarray) -> pa.Array:
    validity = None if valid is None else pa.py_buffer(np.packbits(valid, bitorder="little"))
    return pa.Array.from_buffers(kind, size, [validity, *map(pa.py_buffer, parts)])


def group_starts(sizes: np.ndarray) -> np.ndarray:
    """Where each of some consecutive groups starts, and where the last one ends."""
    starts = np.zeros(len(sizes) + 1, np.int64)
    np.add.accumulate(sizes, out=starts[1:], dtype=np.int64)
    return starts


def group_numbers(starts: np.ndarray) -> np.ndarray:
    """The group that each member is in."""
    return np.arange(len(starts) - 1).repeat(starts[1:] - starts[:-1])


def ranges(firsts: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    """`arange(first, first + size)` for each pair, end to end."""
    starts = group_starts(sizes)
    return np.arange(starts[-1]) + (firsts - starts[:-1]).repeat(sizes)


@kernel
def _copy_slices(
    source: np.ndarray, starts: np.ndarray, offsets: np.ndarray, target: np.ndarray
) -> None:
    for row in range(len(starts)):
        shift = starts[row] - offsets[row]
        for at in range(offsets[row], offsets[row + 1]):
            target[at] = source[at + shift]
