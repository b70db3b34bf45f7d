"""An article's first sentence, which usually says what its subject is."""

import numpy as np
import pyarrow as pa

from kb.kernels import kernel
from kb.wikitext.brackets import Markup
from kb.wikitext.plain import plain_text
from kb.wikitext.strings import Texts, mend, null_if_empty, replace

LONGEST_SENTENCE_BYTES = 500
LONGEST_ABBREVIATION = 3

_NEWLINE, _SPACE, _DOT, _QUOTE, _OPEN, _CLOSE, _LESS, _GREATER = b'\n ."()<>'
_OPEN_CURLY, _CLOSE_CURLY, _PIPE, _A, _Z = b"{}|AZ"
_GAP = 0x7F
# Hatnotes, lists, headings, rules and the remains of tables.
_STARTS_ASIDE = np.isin(np.arange(256), list(b":;*#=-|!}"))


def first_sentences(
    markup: Markup, is_shown_link: np.ndarray, is_plain: np.ndarray
) -> pa.StringArray:
    pairs = markup.pairs
    has_label = pairs["name_end"] < pairs["end"]
    label_starts = np.where(has_label, pairs["name_end"] + 1, pairs["start"])
    shown_starts = np.where(is_shown_link, label_starts, pairs["end"])
    # A template that is plain text is copied with its brackets, and rendered afterwards.
    ends = pairs["end"]
    holds_nothing = np.append(pairs["start"][1:] > ends[:-1], True)[: len(pairs)]
    is_copied = is_plain & holds_nothing
    pairs, shown_starts = pairs.compress(~is_copied), shown_starts[~is_copied]
    first_pairs = np.searchsorted(pairs["page"], np.arange(markup.page_count + 1, dtype=np.int32))
    offsets, text = markup.texts.offsets.astype(int), markup.texts.data
    sentences = Texts(*_copy_sentences(offsets, text, pairs, shown_starts, first_pairs)).to_arrow()
    return null_if_empty(mend(plain_text(sentences), b"({[", _tidy))


def _tidy(sentences: pa.StringArray) -> pa.StringArray:
    """Pronunciations and dates are templates, and leave punctuation behind. Web links go too."""
    sentences = replace(sentences, r"\{\{[^{}]*(\}\})?", "")
    sentences = replace(sentences, r"\[(?:https?:)?//[^ \]]* ?([^\]]*)\]", r"\1")
    return replace(replace(sentences, r"\([ ;,:–-]+", "("), r" ?\(\)", "")


@kernel
def _copy_sentences(
    offsets: np.ndarray,
    text: np.ndarray,
    pairs: np.ndarray,
    shown_starts: np.ndarray,
    first_pairs: np.ndarray,
) -> tuple:
    sentence_offsets = np.zeros(len(offsets), np.int32)
    room = np.minimum(offsets[1:] - offsets[:-1], LONGEST_SENTENCE_BYTES + 3).sum()
    sentences = np.empty(room, np.uint8)
    for page in range(len(offsets) - 1):
        first, last = first_pairs[page], first_pairs[page + 1]
        start = sentence_offsets[page]
        sentence_offsets[page + 1] = start + _copy_sentence(
            text[: offsets[page + 1]],
            offsets[page],
            pairs[first:last],
            shown_starts[first:last],
            sentences[start:],
        )
    return sentence_offsets, sentences


@kernel
def _copy_sentence(
    text: np.ndarray, at: int, pairs: np.ndarray, shown_starts: np.ndarray, sentence: np.ndarray
) -> int:
    size = pair = open_tables = open_parentheses = 0
    link_end = -1
    starts_line, in_aside, in_tag = True, False, False
    while at < len(text):
        while pair < len(pairs) and pairs[pair].start - 2 < at:
            pair += 1
        if at == link_end:
            at += 2
            continue
        if pair < len(pairs) and pairs[pair].start - 2 == at:
            if shown_starts[pair] < pairs[pair].end:
                at, link_end = shown_starts[pair], pairs[pair].end
            else:
                at = pairs[pair].end + 2
            continue
        byte, following = text[at], text[min(at + 1, len(text) - 1)]
        at += 1
        if byte <= _SPACE:
            if byte == _NEWLINE:
                if size and (following == _NEWLINE or _STARTS_ASIDE[following]):
                    break
                starts_line, in_aside, in_tag = True, False, False
            if size and sentence[size - 1] != _SPACE:
                sentence[size] = _SPACE
                size += 1
        elif byte == _GAP:
            pass
        elif size == 0 and (in_tag or byte == _LESS):
            in_tag = byte != _GREATER
        else:
            if starts_line and size == 0:
                open_tables += byte == _OPEN_CURLY and following == _PIPE
                in_aside = open_tables > 0 or _STARTS_ASIDE[byte]
                open_tables -= open_tables > 0 and byte == _PIPE and following == _CLOSE_CURLY
            starts_line = False
            if in_aside:
                continue
            if size >= LONGEST_SENTENCE_BYTES and byte & 0xC0 != 0x80:  # between characters
                break
            if _is_capital(byte) and open_parentheses <= 0 and _is_finished(sentence[:size]):
                break
            open_parentheses += (byte == _OPEN) - (byte == _CLOSE)
            sentence[size] = byte
            size += 1
        if size >= LONGEST_SENTENCE_BYTES and sentence[size - 1] < 0x80:
            break
    return size - (size > 0 and sentence[size - 1] == _SPACE)


@kernel
def _is_finished(sentence: np.ndarray) -> bool:
    """Whether it ends in a full stop and a space, and not after the likes of F, St or U.S."""
    if len(sentence) < 4 or sentence[-1] != _SPACE:
        return False
    dot = len(sentence) - 2 - (sentence[-2] == _QUOTE)
    if sentence[dot] != _DOT:
        return False
    word = dot
    while word and (_A <= sentence[word - 1] & 0xDF <= _Z or sentence[word - 1] >= 0x80):
        word -= 1
    letters = dot - word
    return letters != 1 and not (
        0 < letters <= LONGEST_ABBREVIATION and _is_capital(sentence[word])
    )


@kernel
def _is_capital(byte: int) -> bool:
    """Any letter outside ASCII may be one."""
    return _A <= byte <= _Z or byte >= 0xC3
