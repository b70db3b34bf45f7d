"""Unpacks a bzip2 file from any offset, with no index.

A bzip2 stream is a row of independent blocks and then an end mark. Each begins with a 48-bit
magic number, at any bit. A block that is cut out and wrapped as a stream unpacks on its own.
"""

import bz2
import io
from collections.abc import Iterator
from itertools import chain, islice, pairwise
from typing import BinaryIO, NamedTuple

import indexed_bzip2
import numpy as np

BLOCK_MAGIC = 0x314159265359
END_MAGIC = 0x177245385090
MAGIC_BITS = 48
CHECKSUM_BITS = 32
STREAM_HEADER = b"BZh9"
LARGEST_BLOCK_BYTES = 2 << 20
SCAN_BYTES = 1 << 19
READ_BYTES = 1 << 20

_LAST_WORDS = b"\0the end"
_LAST_STREAM = bz2.compress(_LAST_WORDS)


class DamagedBlockError(Exception):
    """Its argument is the block's offset in the file."""


class Mark(NamedTuple):
    bit: int
    starts_block: bool


def unpack_from(file: BinaryIO, start: int, end: int) -> Iterator[tuple[int, bytearray]]:
    """Yields the content of the whole blocks from byte `start` on, with their offsets.

    Those that begin before `end` may come in one piece, since a decoder is slow to set up.
    """
    marks = _find_marks(file, start)
    wanted = []
    for mark in marks:
        wanted.append(mark)
        if mark.bit >= 8 * end:
            break
    if len(wanted) > 1 and (content := _unpack_between(file, wanted)) is not None:
        yield start, content
        yield from _unpack_singly(file, chain(wanted[-1:], marks), in_step=True)
    else:
        yield from _unpack_singly(file, chain(wanted, marks), in_step=start == 0)


def _unpack_singly(
    file: BinaryIO, marks: Iterator[Mark], in_step: bool
) -> Iterator[tuple[int, bytearray]]:
    """Steps over a magic number that packed data spells by chance, as 1 English dump in 700 does.

    Unless `in_step`, the first mark may be such a one. If it is damage instead, whoever reads
    the block before it will say so.
    """
    ahead = list(islice(marks, 3))
    while len(ahead) > 1:
        for step in range(1, len(ahead)):
            if (content := _unpack_between(file, [ahead[0], ahead[step]])) is not None:
                yield ahead[0].bit // 8, content
                break
        else:
            if in_step:
                raise DamagedBlockError(ahead[0].bit // 8)
            step = 1
        ahead, in_step = [*ahead[step:], *islice(marks, step)], True


def _unpack_between(file: BinaryIO, marks: list[Mark]) -> bytearray | None:
    """None unless all that lies between the marks is sound blocks and the seams of streams."""
    streams = []
    for mark, following in pairwise(marks):
        length = following.bit - mark.bit
        if not mark.starts_block:
            next_stream = -(-(mark.bit + MAGIC_BITS + CHECKSUM_BITS) // 8)
            if following.bit != 8 * (next_stream + len(STREAM_HEADER)):
                return None
        elif MAGIC_BITS + CHECKSUM_BITS < length < 8 * LARGEST_BLOCK_BYTES:
            streams.append(_as_stream(file, mark.bit, length))
        else:
            return None
    content = bytearray()
    if not streams:
        return content
    try:
        with indexed_bzip2.open(io.BytesIO(b"".join([*streams, _LAST_STREAM]))) as unpacked:
            while piece := unpacked.read(READ_BYTES):
                content += piece
    except (RuntimeError, ValueError, IndexError):
        return None
    # On some damage the decoder stops without a word, and so never reaches the last stream.
    if not content.endswith(_LAST_WORDS):
        return None
    del content[-len(_LAST_WORDS) :]
    return content


def _as_stream(file: BinaryIO, bit: int, length: int) -> bytes:
    """Wraps one block, whose checksum is then also the stream's."""
    file.seek(bit // 8)
    block = int.from_bytes(file.read(-(-(bit % 8 + length) // 8))) >> -(bit + length) % 8
    checksum = (block >> length - MAGIC_BITS - CHECKSUM_BITS) & 0xFFFFFFFF
    padding = -length % 8
    ending = (END_MAGIC << CHECKSUM_BITS | checksum) << padding
    ending_bits = MAGIC_BITS + CHECKSUM_BITS + padding
    size = (length + ending_bits) // 8
    # The extra byte takes the bits that came before the block.
    return STREAM_HEADER + (block << ending_bits | ending).to_bytes(size + 1)[1:]


def _telltale_words() -> np.ndarray:
    """Wherever a magic number lies, one of these fills the first aligned 16-bit word inside it."""
    telltale = np.zeros(1 << 16, bool)
    for magic in BLOCK_MAGIC, END_MAGIC:
        words = np.array([magic >> 32 - skipped & 0xFFFF for skipped in range(16)], ">u2")
        telltale[words.view(np.uint16)] = True
    return telltale


_TELLTALE = _telltale_words()
_SKIPPED_BITS = np.arange(15, -1, -1, dtype=np.uint64)


def _find_marks(file: BinaryIO, start: int) -> Iterator[Mark]:
    while True:
        file.seek(start)
        chunk = file.read(SCAN_BYTES + 8)
        if not chunk:
            return
        words = np.frombuffer(bytes(2) + chunk + bytes(8 + len(chunk) % 2), np.uint16)
        suspects = np.flatnonzero(_TELLTALE.take(words[1:-3]))
        # The 64 bits from one word before each suspect hold the whole magic number, if it is one.
        windows = words[suspects[:, None] + np.arange(4)].view(">u8")
        values = windows >> _SKIPPED_BITS & np.uint64((1 << MAGIC_BITS) - 1)
        for row, column in np.argwhere((values == BLOCK_MAGIC) | (values == END_MAGIC)):
            bit = 16 * int(suspects[row]) - int(_SKIPPED_BITS[column])
            if 0 <= bit < 8 * SCAN_BYTES:
                yield Mark(8 * start + bit, values[row, column] == BLOCK_MAGIC)
        start += SCAN_BYTES
