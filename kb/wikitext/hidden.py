"""Removes comments, and the tags whose brackets are not links."""

import numpy as np
import pyarrow as pa

from kb.kernels import kernel
from kb.libc import memchr, memmove
from kb.wikitext.strings import Texts

# Stands where a tag was, so that `[<nowiki/>[x]]` does not become a link.
GAP = 0x7F

# References do hold links, but those name publishers, and say little about the article.
_HIDDEN_TAGS = (
    *("nowiki", "pre", "source", "syntaxhighlight", "includeonly", "ref", "references"),
    *("math", "chem", "ce", "score", "hiero", "timeline", "graph", "mapframe", "maplink"),
    *("templatedata", "inputbox", "categorytree", "charinsert"),
)
_TAG_NAMES = np.array(_HIDDEN_TAGS, "S16").view(np.uint8).reshape(-1, 16)
_NOWIKI = _HIDDEN_TAGS.index("nowiki")
_IS_MARKUP = np.isin(np.arange(256), list(b"[]{}|<>="))
_LESS, _GREATER, _SLASH, _BANG, _DASH, _SPACE = b"<>/!- "
_LOWER_CASE_BIT = 0x20


def without_hidden(texts: pa.StringArray) -> Texts:
    return Texts(*_copy_pages(*Texts.of(texts)))


@kernel
def _copy_pages(offsets: np.ndarray, data: np.ndarray) -> tuple:
    shown_offsets = np.zeros(len(offsets), np.int32)
    shown = np.empty(offsets[-1] - offsets[0], np.uint8)
    for page in range(len(offsets) - 1):
        start = shown_offsets[page]
        size = _copy_shown(data[offsets[page] : offsets[page + 1]], shown[start:])
        shown_offsets[page + 1] = start + size
    return shown_offsets, shown[: shown_offsets[-1]]


@kernel
def _copy_shown(text: np.ndarray, shown: np.ndarray) -> int:
    # No stretch is searched twice in vain, which keeps a page of unclosed tags linear.
    never_closed = 0  # a bit for each tag
    opener_end = 0
    at = size = 0
    while at < len(text):
        if text[at] != _LESS:
            length = _next_tag(text, at) - at
            memmove(np.intp(shown.ctypes.data) + size, np.intp(text.ctypes.data) + at, length)
            at, size = at + length, size + length
            continue
        if _opens_comment(text, at):
            at = _comment_end(text, at)
            continue
        byte, tag = _LESS, _hidden_tag(text, at + 1)
        if tag >= 0 and opener_end <= at:
            opener_end = _tag_end(text, at)
        if tag >= 0 and opener_end <= len(text):
            closer, end = opener_end, opener_end
            if text[opener_end - 2] != _SLASH:
                closer = -1 if never_closed >> tag & 1 else _find_closer(text, opener_end, tag)
                end = _tag_end(text, closer) if closer >= 0 else -1
            if closer >= 0:
                if tag == _NOWIKI:
                    size = _copy_disarmed(text[opener_end:closer], shown, size)
                byte, at = GAP, end - 1
            else:
                never_closed |= 1 << tag
        shown[size] = byte
        size += 1
        at += 1
    return size


@kernel
def _copy_disarmed(literal: np.ndarray, shown: np.ndarray, size: int) -> int:
    shown[size] = GAP
    for at in range(len(literal)):
        shown[size + 1 + at] = GAP if _IS_MARKUP[literal[at]] else literal[at]
    return size + 1 + len(literal)


@kernel
def _opens_comment(text: np.ndarray, at: int) -> bool:
    return at + 3 < len(text) and text[at + 1] == _BANG and text[at + 2] == text[at + 3] == _DASH


@kernel
def _comment_end(text: np.ndarray, start: int) -> int:
    """An unclosed comment hides the rest of the page, as it does on the wiki."""
    for at in range(start + len(b"<!----"), len(text)):
        if text[at] == _GREATER and text[at - 1] == text[at - 2] == _DASH:
            return at + 1
    return len(text)


@kernel
def _hidden_tag(text: np.ndarray, start: int) -> int:
    """The number of the hidden tag whose name is at `start`, in any letter case, or -1."""
    for tag in range(len(_TAG_NAMES)):
        at = start
        while at < len(text) and text[at] | _LOWER_CASE_BIT == _TAG_NAMES[tag, at - start]:
            at += 1
        is_whole_name = at < len(text) and _TAG_NAMES[tag, at - start] == 0
        if is_whole_name and (text[at] <= _SPACE or text[at] in (_GREATER, _SLASH)):
            return tag
    return -1


@kernel
def _tag_end(text: np.ndarray, at: int) -> int:
    while at < len(text) and text[at] != _GREATER:
        at += 1
    return at + 1


@kernel
def _find_closer(text: np.ndarray, start: int, tag: int) -> int:
    at = _next_tag(text, start)
    while at < len(text) - 1:
        if text[at + 1] == _SLASH and _hidden_tag(text, at + 2) == tag:
            return at
        at = _next_tag(text, at + 1)
    return -1


@kernel
def _next_tag(text: np.ndarray, start: int) -> int:
    address = np.intp(text.ctypes.data)
    found = memchr(address + start, _LESS, len(text) - start)
    return found - address if found else len(text)
