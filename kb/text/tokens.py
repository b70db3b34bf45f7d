"""Splits tweets, anchors and titles into tokens, with offsets into the text as given."""

from typing import NamedTuple

import numpy as np
import pyarrow as pa

from kb.kernels import kernel
from kb.text import characters as chars
from kb.text.arrays import Strings, byte_slices, utf8_buffers

# Kinds of token. Those up to HASHTAG are words. A CLITIC is the end of "Obama's" or "we'll".
WORD, NUMBER, HASHTAG, CLITIC, PUNCTUATION, SYMBOL, HANDLE, CASHTAG, URL = range(9)
# Letter case: "42", "apple", "Apple", "A", "NASA", "iPhone" and "McCain".
NO_CASE, LOWER, TITLE, INITIAL, UPPER, MIXED = range(6)
# Flags. A JOINER is the hyphen of "Coca-Cola" or the stop of "St. Louis"; phrases ignore it.
JOINER, OPENS_SENTENCE, HAS_DIGIT, OPENS_LINE = 1, 2, 4, 8


def _packed(*words: str) -> tuple[int, ...]:
    """Up to seven ASCII characters as one number, the way `_pack` reads them."""
    return tuple(int.from_bytes(word.encode()) for word in words)


_ESCAPES = _packed("&amp;", "&lt;", "&gt;", "&quot;", "&#39;", "&apos;", "&nbsp;")
_UNESCAPED = tuple(b"&<>\"'' ")
_CLITICS = _packed("s", "m", "d", "ll", "re", "ve")
_ABBREVIATIONS = _packed(*"st mt ft dr mr mrs ms jr sr vs co inc bros vol".split())  # noqa: SIM905
_URL_STARTS = _packed("http:", "https:", "www.")
_SENTENCE_ENDS = tuple(b'.!?:"|(')
_APOSTROPHE, _STOP, _HYPHEN, _SLASH, _UNDERSCORE, _PLUS, _HASH, _AT, _DOLLAR = b"'.-/_+#@$"
_AMPERSAND, _NEWLINE = b"&\n"
_LOOKAHEAD = 8


class Tokens(NamedTuple):
    """The tokens of a batch of texts. Keys leave out a leading #, @ or $; spans keep the @."""

    utf8: np.ndarray
    starts: np.ndarray  # text i has the tokens starts[i]:starts[i + 1]
    key: np.ndarray  # a hash, blind to case, accents and the dots of "U.S."
    kind: np.ndarray
    case: np.ndarray
    flags: np.ndarray
    start_byte: np.ndarray  # into `utf8`
    end_byte: np.ndarray
    start_char: np.ndarray  # code points into the token's own text
    end_char: np.ndarray

    def text(self, first: np.ndarray, end: np.ndarray) -> pa.Array:
        """The text of each run of tokens `first:end`."""
        return byte_slices(self.utf8, self.start_byte[first], self.end_byte[end - 1])


class _Decoded(NamedTuple):
    """One text, a character an entry, with HTML escapes undone and spaces after its end."""

    code: np.ndarray  # folded
    kind: np.ndarray
    byte: np.ndarray
    char: np.ndarray


_TOKEN_TYPES = (np.uint64, np.uint8, np.uint8, np.uint8, np.int64, np.int64, np.int32, np.int32)


def tokenize(texts: Strings) -> Tokens:
    utf8, offsets = utf8_buffers(texts)
    columns = [np.empty(len(utf8), dtype) for dtype in _TOKEN_TYPES]
    starts = np.zeros(len(offsets), np.int64)
    tokens = Tokens(utf8, starts, *columns)
    _tokenize(offsets, chars.characters(), _room_to_decode(offsets), tokens)
    return Tokens(utf8, starts, *(column[: starts[-1]] for column in columns))


def run_together_keys(texts: Strings) -> np.ndarray:
    """The key that each text would have as one hashtag."""
    utf8, offsets = utf8_buffers(texts)
    keys = np.empty(len(texts), np.uint64)
    _run_together_keys(utf8, offsets, chars.characters(), _room_to_decode(offsets), keys)
    return keys


def _room_to_decode(offsets: np.ndarray) -> _Decoded:
    longest = (offsets[1:] - offsets[:-1]).max(initial=0)
    return _Decoded(*np.empty((4, longest + _LOOKAHEAD), np.int64))


@kernel
def _run_together_keys(
    utf8: np.ndarray, offsets: np.ndarray, table: chars.Characters, text: _Decoded, keys: np.ndarray
) -> None:
    for row in range(len(keys)):
        length = _decode(utf8, offsets[row], offsets[row + 1], table, text)
        keys[row] = _key(text.code, text.kind, 0, length, HASHTAG)


@kernel
def _tokenize(offsets: np.ndarray, table: chars.Characters, text: _Decoded, out: Tokens) -> None:
    code, classes = text.code, text.kind
    token = 0
    for row in range(len(offsets) - 1):
        length = _decode(out.utf8, offsets[row], offsets[row + 1], table, text)
        at, word_start, word_end, pending = 0, 0, -1, OPENS_SENTENCE
        while at < length:
            if classes[at] == chars.SPACE:
                pending |= OPENS_SENTENCE | OPENS_LINE if code[at] == _NEWLINE else 0
                at += 1
                continue
            kind, start, end = _next_token(code, classes, at, at == word_end)
            case, flags = _letter_case(classes, start, end)
            flags |= pending & OPENS_LINE
            pending &= ~OPENS_LINE
            if kind <= HASHTAG:
                flags, pending = flags | pending, 0
                word_start, word_end = start, end
            elif at == word_end and _joins(code, classes, word_start, at):
                flags |= JOINER
            elif code[at] in _SENTENCE_ENDS:
                pending = OPENS_SENTENCE
            out.key[token] = _key(code, classes, start, end, kind)
            out.kind[token], out.case[token], out.flags[token] = kind, case, flags
            start = at if kind == HANDLE else start
            out.start_byte[token], out.end_byte[token] = text.byte[start], text.byte[end]
            out.start_char[token], out.end_char[token] = text.char[start], text.char[end]
            token, at = token + 1, end
        out.starts[row + 1] = token


@kernel
def _decode(utf8: np.ndarray, at: int, end: int, table: chars.Characters, out: _Decoded) -> int:
    """Returns the length. Accents and invisible marks become part of the character before them."""
    length = char = 0
    while at < end:
        point, width, chars_read = int(np.int64(utf8[at])), 1, 1
        if point >= 0x80:
            width = 2 + (point >= 0xE0) + (point >= 0xF0)
            point &= 0x7F >> width
            for following in range(at + 1, min(at + width, end)):
                point = point << 6 | utf8[following] & 0x3F
            point = min(point, len(table.kind) - 1)
        elif point == _AMPERSAND:
            point, width = _unescape(utf8, at, end)
            chars_read = width
        if table.kind[point] != chars.IGNORED:
            out.code[length], out.kind[length] = table.folded[point], table.kind[point]
            out.byte[length], out.char[length] = at, char
            length += 1
        at, char = at + width, char + chars_read
    out.byte[length], out.char[length] = end, char
    for past in range(length, length + _LOOKAHEAD):
        out.code[past], out.kind[past] = 0, chars.SPACE
    return length


@kernel
def _unescape(utf8: np.ndarray, start: int, end: int) -> tuple[int, int]:
    """The character that an ampersand stands for, and how many bytes spell it."""
    spelled = 0
    for at in range(start, min(start + 6, end)):
        spelled = spelled << 8 | utf8[at]
        for escape in range(len(_ESCAPES)):
            if spelled == _ESCAPES[escape]:
                return _UNESCAPED[escape], at + 1 - start
    return _AMPERSAND, 1


@kernel
def _next_token(
    code: np.ndarray, classes: np.ndarray, at: int, after_word: bool
) -> tuple[int, int, int]:
    """The kind, start and end of the token at `at`."""
    first = code[at]
    if classes[at] <= chars.DIGIT:
        end = _word_end(code, classes, at)
        if not after_word and _opens_address(code, classes, at, end):
            while 0x20 < code[end] < 0x7F:
                end += 1
            return URL, at, end
        return (NUMBER if _run_end(classes, at, chars.DIGIT) == end else WORD), at, end
    if classes[at] == chars.IDEOGRAPH:
        return WORD, at, _run_end(classes, at, chars.IDEOGRAPH)
    if first == _APOSTROPHE and _clitic_end(code, classes, at) > at:
        return CLITIC, at, _clitic_end(code, classes, at)
    if first in (_HASH, _AT, _DOLLAR):
        end = at + 1
        while classes[end] <= chars.DIGIT or code[end] == _UNDERSCORE:
            end += 1
        if end > at + 1 and (first != _DOLLAR or classes[at + 1] < chars.DIGIT):
            return (HASHTAG if first == _HASH else HANDLE if first == _AT else CASHTAG), at + 1, end
    end = at + 1
    while code[end] == first and classes[end] == classes[at]:
        end += 1
    return (PUNCTUATION if classes[at] == chars.PUNCTUATION else SYMBOL), at, end


@kernel
def _run_end(classes: np.ndarray, at: int, wanted: int) -> int:
    while classes[at] == wanted:
        at += 1
    return at


@kernel
def _word_end(code: np.ndarray, classes: np.ndarray, start: int) -> int:
    end = start
    while classes[end] <= chars.UPPER and code[end + 1] == _STOP:  # "U.S." and "J.K"
        end += 2
    if end >= start + 2 and classes[end] <= chars.UPPER and classes[end + 1] > chars.DIGIT:
        return end + 1
    if end >= start + 4:
        return end
    end = start
    while classes[end] <= chars.DIGIT or (
        code[end] == _APOSTROPHE  # "O'Neil" and "don't"
        and classes[end + 1] <= chars.UPPER
        and _clitic_end(code, classes, end) == end
    ):
        end += 1
    if end == start + 1 and classes[start] <= chars.UPPER:  # "C++" and "C#"
        if code[end] == _PLUS and code[end + 1] == _PLUS:
            return end + 2
        if code[end] == _HASH and classes[end + 1] > chars.DIGIT:
            return end + 1
    return end


@kernel
def _clitic_end(code: np.ndarray, classes: np.ndarray, apostrophe: int) -> int:
    """Where the clitic at an apostrophe ends; at the apostrophe, if there is none."""
    for end in (apostrophe + 2, apostrophe + 3):
        if classes[end] > chars.DIGIT:
            return end if _pack(code, apostrophe + 1, end) in _CLITICS else apostrophe
    return apostrophe


@kernel
def _opens_address(code: np.ndarray, classes: np.ndarray, start: int, end: int) -> bool:
    """Whether a word starts "http://a", "www.a", "bit.ly/a" or "a@b.c"."""
    if classes[end] != chars.PUNCTUATION or classes[end + 1] == chars.SPACE:
        return False
    if _pack(code, start, end + 1) in _URL_STARTS:
        return True
    is_mail, at, has_domain = code[end] == _AT, end + (code[end] == _AT), False
    while at < end + 64:
        if code[at] == _STOP and classes[at + 1] == chars.LOWER and classes[at + 2] == chars.LOWER:
            has_domain = True
        elif classes[at] > chars.DIGIT:
            break
        at += 1
    return has_domain and (is_mail or code[at] == _SLASH)


@kernel
def _joins(code: np.ndarray, classes: np.ndarray, word_start: int, at: int) -> bool:
    """Whether the mark right after a word may stand inside a name without changing it."""
    if code[at] == _HYPHEN:
        return classes[at + 1] <= chars.DIGIT
    if code[at] != _STOP or code[at + 1] == _STOP:
        return False
    is_initial = at == word_start + 1 and classes[word_start] <= chars.UPPER
    return is_initial or _pack(code, word_start, at) in _ABBREVIATIONS


@kernel
def _pack(code: np.ndarray, start: int, end: int) -> int:
    if end - start > 7:
        return 0
    packed = 0
    for at in range(start, end):
        packed = packed << 8 | min(code[at], 0xFF)
    return packed


@kernel
def _key(code: np.ndarray, classes: np.ndarray, start: int, end: int, kind: int) -> np.uint64:
    if kind in (PUNCTUATION, SYMBOL):
        end = min(end, start + 2)  # "!!" and "!!!!" are one token
    key = np.uint64(0xCBF29CE484222325)  # FNV-1a
    for at in range(start, end):
        if kind > HASHTAG or classes[at] <= chars.IDEOGRAPH or code[at] in (_PLUS, _HASH):
            key = (key ^ np.uint64(code[at])) * np.uint64(0x100000001B3)
    return key


@kernel
def _letter_case(classes: np.ndarray, start: int, end: int) -> tuple[int, int]:
    """The letter case of a token, and its HAS_DIGIT flag."""
    lower = upper = digits = 0
    for at in range(start, end):
        lower += classes[at] == chars.LOWER
        upper += classes[at] == chars.UPPER
        digits += classes[at] == chars.DIGIT
    if upper == 0:
        case = LOWER if lower else NO_CASE
    elif lower == 0:
        case = INITIAL if upper == 1 else UPPER
    else:
        case = TITLE if upper == 1 and classes[start] == chars.UPPER else MIXED
    return case, HAS_DIGIT if digits else 0
