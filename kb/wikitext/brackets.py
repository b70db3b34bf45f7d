"""Pairs up [[links]] and {{templates}} in one pass with a stack. Unpaired brackets are text."""

from typing import NamedTuple

import numpy as np

from kb.kernels import kernel
from kb.wikitext.strings import Texts

# Positions point into the texts' data. The brackets lie just outside `start` and `end`.
PAIR = np.dtype(
    [
        ("page", "i4"),
        ("line", "i4"),  # where the line of the opening brackets starts
        ("start", "i4"),
        ("name_end", "i4"),  # at the first pipe, or else at `end`
        ("end", "i4"),
        ("trail_end", "i4"),  # after the letters that follow a link: [[bus]]es
        ("last_field", "i4"),
        ("is_link", "?"),
        ("name_is_computed", "?"),  # it holds another pair
        ("holds_link", "?"),
        ("in_template", "?"),
    ]
)
# What follows a pipe in a template. A field with no name has `value_start == start`.
FIELD = np.dtype([("pair", "i4"), ("start", "i4"), ("value_start", "i4"), ("end", "i4")])

_OPEN_SQUARE, _CLOSE_SQUARE, _OPEN_CURLY, _CLOSE_CURLY = b"[]{}"
_PIPE, _EQUALS, _NEWLINE, _UNDERSCORE, _A, _Z = b"|=\n_AZ"
_IS_SYNTAX = np.isin(np.arange(256), list(b"[]{}|=\n_"))
_UNSET = -1

# By code point, for those of one or two bytes. Wikis in other scripts add their own letters.
ENGLISH_TRAIL = np.array([chr(code).islower() and code < 0x80 for code in range(0x800)])
ANY_TRAIL = np.array([chr(code).islower() for code in range(0x800)])


class Markup(NamedTuple):
    """Pairs are in the order in which they open. A __SWITCH__ counts as a template."""

    texts: Texts
    pairs: np.ndarray
    fields: np.ndarray

    @property
    def page_count(self) -> int:
        return len(self.texts.offsets) - 1


def find_markup(texts: Texts, is_trail: np.ndarray) -> Markup:
    most_pairs, most_fields = _count_openers(texts.data)
    pairs, fields = np.empty(most_pairs, PAIR), np.empty(most_fields, FIELD)
    pair_count, field_count = _pair_up(
        texts.offsets.astype(int), texts.data, is_trail, pairs, fields
    )
    pairs, fields = pairs[:pair_count], fields[:field_count]
    is_closed = pairs["end"] != _UNSET
    fields = fields.compress(is_closed[fields["pair"]])
    fields["pair"] = (np.cumsum(is_closed) - 1)[fields["pair"]]
    return Markup(texts, pairs.compress(is_closed), fields)


@kernel
def _count_openers(text: np.ndarray) -> tuple:
    halves = pipes = 0
    for at in range(len(text)):
        byte = text[at]
        halves += (byte == _OPEN_SQUARE) | (byte == _OPEN_CURLY) | (byte == _UNDERSCORE)
        pipes += byte == _PIPE
    return halves // 2, pipes


@kernel
def _pair_up(
    offsets: np.ndarray,
    text: np.ndarray,
    is_trail: np.ndarray,
    pairs: np.ndarray,
    fields: np.ndarray,
) -> tuple:
    stack = np.empty(len(pairs), np.int32)
    pair_count = field_count = last_link = 0
    for page in range(len(offsets) - 1):
        at = line = offsets[page]
        end = offsets[page + 1]
        depth = open_templates = 0
        while True:
            while at < end and not _IS_SYNTAX[text[np.uintp(at)]]:  # unsigned is faster
                at += 1
            if at >= end:
                break
            byte = text[at]
            is_doubled = at + 1 < end and text[at + 1] == byte
            if is_doubled and _opens(text, at, end):
                if depth and pairs[stack[depth - 1]].name_end == _UNSET:
                    pairs[stack[depth - 1]].name_is_computed = True
                pair = pairs[pair_count]
                _open(pair, page, line, at + 2, byte == _OPEN_SQUARE, open_templates > 0)
                if byte == _UNDERSCORE:
                    pair.name_end = pair.end = at = _switch_end(text, at + 2, end)
                else:
                    stack[depth] = pair_count
                    depth += 1
                    open_templates += not pair.is_link
                pair_count += 1
                at += 1
            elif is_doubled and byte == _CLOSE_CURLY and open_templates:
                while pairs[stack[depth - 1]].is_link:
                    depth -= 1
                depth -= 1
                open_templates -= 1
                _close(pairs[stack[depth]], fields, at)
                at += 1
            elif depth:
                pair = pairs[stack[depth - 1]]
                if pair.is_link and is_doubled and byte == _CLOSE_SQUARE:
                    depth -= 1
                    _close(pair, fields, at)
                    pair.trail_end = _trail_end(text, at + 2, end, is_trail)
                    pair.holds_link = last_link > stack[depth]
                    last_link = max(last_link, stack[depth])
                    at += 1
                elif pair.is_link and byte == _NEWLINE and pair.name_end == _UNSET:
                    depth -= 1  # a title cannot span lines
                elif byte == _PIPE:
                    _end_piece(pair, fields, at)
                    if not pair.is_link:
                        field = fields[field_count]
                        field.pair = stack[depth - 1]
                        field.start = field.value_start = at + 1
                        pair.last_field = field_count
                        field_count += 1
                elif byte == _EQUALS and pair.last_field != _UNSET:
                    field = fields[pair.last_field]
                    if field.value_start == field.start:
                        field.value_start = at + 1
            at += 1
            if byte == _NEWLINE:
                line = at
    return pair_count, field_count


@kernel
def _opens(text: np.ndarray, at: int, end: int) -> bool:
    """Whether the doubled byte at `at` opens a pair. Of `[[[`, the last two do."""
    if text[at] == _OPEN_SQUARE:
        return at + 2 < end and text[at + 2] != _OPEN_SQUARE
    if text[at] == _UNDERSCORE:
        return _switch_end(text, at + 2, end) != _UNSET
    return text[at] == _OPEN_CURLY


@kernel
def _open(
    pair: np.record, page: int, line: int, start: int, is_link: bool, in_template: bool
) -> None:
    pair.page, pair.line, pair.start = page, line, start
    pair.name_end = pair.end = pair.trail_end = pair.last_field = _UNSET
    pair.is_link, pair.in_template = is_link, in_template
    pair.name_is_computed = pair.holds_link = False


@kernel
def _close(pair: np.record, fields: np.ndarray, at: int) -> None:
    _end_piece(pair, fields, at)
    pair.end = at


@kernel
def _end_piece(pair: np.record, fields: np.ndarray, at: int) -> None:
    if pair.name_end == _UNSET:
        pair.name_end = at
    elif pair.last_field != _UNSET:
        fields[pair.last_field].end = at


@kernel
def _switch_end(text: np.ndarray, start: int, end: int) -> int:
    at = start
    while at < end and _A <= text[at] <= _Z:
        at += 1
    is_switch = start < at < end - 1 and text[at] == text[at + 1] == _UNDERSCORE
    return at if is_switch else _UNSET


@kernel
def _trail_end(text: np.ndarray, at: int, end: int, is_trail: np.ndarray) -> int:
    while at < end and text[at] < 0xE0:
        is_ascii = text[at] < 0x80
        code = text[at] if is_ascii else (text[at] & 0x1F) << 6 | text[at + 1] & 0x3F
        if not is_trail[np.int64(code)]:
            break
        at += 1 if is_ascii else 2
    return at
