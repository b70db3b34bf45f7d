"""Finds the pages in a shard's XML, and the newest revision of each.

A general XML parser costs more than unpacking does. In a dump every `<` opens a tag, since text
is escaped, so a kernel can leap from tag to tag.
"""

import numpy as np
import pyarrow as pa

from kb.kernels import kernel
from kb.libc import memchr, memmove

_SPAN = np.dtype([("start", "i4"), ("end", "i4")])
PAGE = np.dtype(
    [
        ("namespace", "i8"),
        ("page_id", "i8"),
        ("title", _SPAN),
        ("redirect", _SPAN),
        ("is_redirect", "?"),
        ("has_revision", "?"),
        # Of the newest revision:
        ("revision_id", "i8"),
        ("timestamp", "i8"),  # its digits, such as 20240131235959
        ("text", _SPAN),
        ("is_deleted", "?"),
        ("is_wikitext", "?"),
    ]
)

_LESS, _GREATER, _SLASH, _BANG, _QUESTION, _AMPERSAND, _SEMICOLON, _HASH = b"<>/!?&;#"
_QUOTE, _APOSTROPHE, _SPACE, _RETURN, _NEWLINE, _ZERO, _NINE, _A, _X = b"\"' \r\n09ax"
_ABSENT = -(2**62)


class MalformedXmlError(Exception):
    pass


def find_pages(xml: np.ndarray) -> np.ndarray:
    """One PAGE record for each page. Spans point into `xml`."""
    pages = np.zeros(_count_pages(xml), PAGE)
    found = _read_pages(xml, pages, np.zeros(1, PAGE))
    if found < 0:
        raise MalformedXmlError("has XML tags that do not match")
    pages = pages[:found]
    lacking = (pages["namespace"] == _ABSENT) | (pages["page_id"] == _ABSENT)
    if (lacking | (pages["title"]["end"] == pages["title"]["start"])).any():
        raise MalformedXmlError("has a page with no <title>, <ns> or <id>")
    return pages


def read_strings(xml: np.ndarray, spans: np.ndarray) -> pa.StringArray:
    offsets, data = _unescape(xml, spans["start"].astype(int), spans["end"].astype(int))
    strings = pa.StringArray.from_buffers(len(spans), pa.py_buffer(offsets), pa.py_buffer(data))
    try:
        strings.validate(full=True)
    except pa.ArrowInvalid:
        raise MalformedXmlError("has text that is not UTF-8") from None
    return strings


@kernel
def _count_pages(xml: np.ndarray) -> int:
    count, at = 0, _find(xml, _LESS, 0)
    while at < len(xml):
        count += _has(xml, at, b"<page")
        at = _find(xml, _LESS, at + 1)
    return count


@kernel
def _read_pages(xml: np.ndarray, pages: np.ndarray, scratch: np.ndarray) -> int:
    """Fills `pages` and returns how many there are, or -1 if the tags do not nest."""
    count = depth = content = 0
    in_revision = False
    revision = scratch[0]
    at = _find(xml, _LESS, 0)
    while at < len(xml):
        end = _tag_end(xml, at)
        closes, is_empty = _has(xml, at, b"</"), xml[end - 2] == _SLASH
        name = at + 1 + closes
        if end > len(xml):
            return -1
        elif xml[at + 1] == _BANG or xml[at + 1] == _QUESTION:
            pass
        elif _is_named(xml, name, b"page"):
            if depth != closes:
                return -1
            if not closes:
                pages[count].namespace = pages[count].page_id = _ABSENT
            count += closes
            depth = 0 if closes else 1
        elif depth == 0:
            pass
        elif closes:
            depth -= 1
            if depth == 0:
                return -1
            elif depth == 1 and in_revision:
                _keep_if_newer(pages[count], revision)
            elif depth == 1:
                _read_page_element(xml, name, content, at, pages[count])
            elif depth == 2 and in_revision:
                _read_revision_element(xml, name, content, at, revision)
        else:
            if depth == 1:
                in_revision = _is_named(xml, name, b"revision")
                revision.revision_id = revision.timestamp = 0
                revision.text.start = revision.text.end = 0
                revision.is_deleted, revision.is_wikitext = False, True
                if _is_named(xml, name, b"redirect"):
                    _read_redirect(xml, name, end, pages[count])
            elif depth == 2 and _is_named(xml, name, b"text"):
                revision.is_deleted = _after(xml, b" deleted=", name, end) <= end
            content = end
            depth += not is_empty
        at = _find(xml, _LESS, end)
    return count if depth == 0 else -1


@kernel
def _read_page_element(xml: np.ndarray, name: int, start: int, end: int, page: np.record) -> None:
    if _is_named(xml, name, b"title"):
        page.title.start, page.title.end = start, end
    elif _is_named(xml, name, b"ns"):
        page.namespace = _digits(xml, start, end)
    elif _is_named(xml, name, b"id"):
        page.page_id = _digits(xml, start, end)


@kernel
def _read_redirect(xml: np.ndarray, name: int, end: int, page: np.record) -> None:
    page.is_redirect = True
    quote = _after(xml, b"title=", name, end)
    if quote < end:
        page.redirect.start = quote + 1
        page.redirect.end = min(_find(xml, xml[quote], quote + 1), end)


@kernel
def _read_revision_element(
    xml: np.ndarray, name: int, start: int, end: int, revision: np.record
) -> None:
    if _is_named(xml, name, b"id"):
        revision.revision_id = _digits(xml, start, end)
    elif _is_named(xml, name, b"timestamp"):
        revision.timestamp = _digits(xml, start, end)
    elif _is_named(xml, name, b"model"):
        revision.is_wikitext = _has(xml, start, b"wikitext")
    elif _is_named(xml, name, b"text"):
        revision.text.start, revision.text.end = start, end


@kernel
def _keep_if_newer(page: np.record, revision: np.record) -> None:
    if (revision.timestamp, revision.revision_id) >= (page.timestamp, page.revision_id):
        page.has_revision = True
        page.timestamp, page.revision_id = revision.timestamp, revision.revision_id
        page.text.start, page.text.end = revision.text.start, revision.text.end
        page.is_deleted, page.is_wikitext = revision.is_deleted, revision.is_wikitext


@kernel
def _unescape(xml: np.ndarray, starts: np.ndarray, ends: np.ndarray) -> tuple:
    offsets = np.zeros(len(starts) + 1, np.int32)
    text = np.empty((ends - starts).sum(), np.uint8)
    size = 0
    for row in range(len(starts)):
        at, end = starts[row], ends[row]
        entity = tag = carriage_return = -1  # where the next of each is
        while True:
            if entity < at:
                entity = _find_before(xml, _AMPERSAND, at, end)
            if tag < at:
                tag = _find_before(xml, _LESS, at, end)
            if carriage_return < at:
                carriage_return = _find_before(xml, _RETURN, at, end)
            stop = min(entity, tag, carriage_return)
            size = _copy(xml, at, stop, text, size)
            if stop == end:
                break
            elif stop == entity:
                at, size = _write_entity(xml, stop, end, text, size)
            elif stop == tag:
                at = min(_tag_end(xml, tag), end)
                if _has(xml, tag, b"<![CDATA["):
                    size = _copy(xml, tag + len(b"<![CDATA["), at - len(b"]]>"), text, size)
            else:  # XML reads \r\n and a lone \r as \n
                text[size] = _NEWLINE
                at, size = stop + 1 + _has(xml, stop, b"\r\n"), size + 1
        offsets[row + 1] = size
    return offsets, text


@kernel
def _copy(xml: np.ndarray, start: int, end: int, text: np.ndarray, size: int) -> int:
    length = max(end - start, 0)
    memmove(np.intp(text.ctypes.data) + size, np.intp(xml.ctypes.data) + start, length)
    return size + length


@kernel
def _write_entity(xml: np.ndarray, at: int, end: int, text: np.ndarray, size: int) -> tuple:
    """Writes what the entity at `at` stands for. Returns the new `at` and `size`."""
    length, code = 1, _AMPERSAND
    if _has(xml, at, b"&quot;"):
        length, code = 6, _QUOTE
    elif _has(xml, at, b"&lt;"):
        length, code = 4, _LESS
    elif _has(xml, at, b"&gt;"):
        length, code = 4, _GREATER
    elif _has(xml, at, b"&amp;"):
        length = 5
    elif _has(xml, at, b"&apos;"):
        length, code = 6, _APOSTROPHE
    elif _has(xml, at, b"&#"):
        after = _after(xml, b";", at, min(at + 12, end))
        if after <= min(at + 12, end):
            base = 16 if xml[at + 2] == _X else 10
            length, code = after - at, 0
            for digit in xml[at + 2 + (base == 16) : after - 1]:
                code = code * base + (digit - _ZERO if digit <= _NINE else (digit | 32) - _A + 10)
    more = 0 if code < 0x80 else 1 if code < 0x800 else 2 if code < 0x10000 else 3  # UTF-8
    text[size] = (0xFF80 >> more) | (code >> 6 * more) if more else code
    for place in range(more):
        text[size + more - place] = 0x80 | (code >> 6 * place) & 0x3F
    return at + length, size + 1 + more


@kernel
def _tag_end(xml: np.ndarray, at: int) -> int:
    """Where the tag, comment or CDATA section at `at` ends; past the XML if it never does."""
    if _has(xml, at, b"<!--"):
        return _after(xml, b"-->", at, len(xml))
    if _has(xml, at, b"<![CDATA["):
        return _after(xml, b"]]>", at, len(xml))
    return _find(xml, _GREATER, at) + 1


@kernel
def _is_named(xml: np.ndarray, at: int, name: bytes) -> bool:
    if not _has(xml, at, name):
        return False
    after = xml[at + len(name)]
    return after <= _SPACE or after in (_GREATER, _SLASH)


@kernel
def _digits(xml: np.ndarray, start: int, end: int) -> int:
    number = 0
    for at in range(start, end):
        if _ZERO <= xml[at] <= _NINE:
            number = 10 * number + xml[at] - _ZERO
    return number


@kernel
def _after(xml: np.ndarray, word: bytes, start: int, end: int) -> int:
    """Where the first `word` between `start` and `end` ends, or else `end + 1`."""
    for at in range(start, end - len(word) + 1):
        if _has(xml, at, word):
            return at + len(word)
    return end + 1


@kernel
def _has(xml: np.ndarray, at: int, word: bytes) -> bool:
    matched = 0
    while matched < min(len(word), len(xml) - at) and xml[at + matched] == word[matched]:
        matched += 1
    return matched == len(word)


@kernel
def _find(xml: np.ndarray, byte: int, start: int) -> int:
    """Where `byte` next occurs, or else the end."""
    return _find_before(xml, byte, start, len(xml))


@kernel
def _find_before(xml: np.ndarray, byte: int, start: int, end: int) -> int:
    address = np.intp(xml.ctypes.data)
    found = memchr(address + start, byte, max(end - start, 0))
    return found - address if found else end
