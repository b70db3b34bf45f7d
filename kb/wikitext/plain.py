"""Turns a short piece of wikitext into what a reader sees."""

import html
import re

import pyarrow as pa

from kb.wikitext.hidden import GAP
from kb.wikitext.strings import mend, replace, single_spaces

_ENTITY = re.compile(r"&#?\w{1,32};")
# Templates that show their first field, or after a language code their second.
_WRAPPERS = "no ?wrap|nobr|no ?break|small|smaller|big|sc|small ?caps|no ?italics?|nihongo"
_LANGUAGE_WRAPPERS = "lang|transl|transliteration"
_WRAPPED = (
    rf"(?i)\{{\{{ ?(?:{_WRAPPERS}|(?:{_LANGUAGE_WRAPPERS}) ?\|[\w -]+) ?\|"
    r"(?:1=)?([^{}|=]*)(?:\|[^{}]*)?\}\}"
)
_CHARACTER_TEMPLATES = {
    r"'|`": "'",
    r"'s": "'s",
    r"nbsp|sp|space": " ",
    r"ndash|en dash|snd|spaced ndash": "–",
    r"okina": "ʻ",
}
PLAIN_TEMPLATES = "|".join([_WRAPPERS, _LANGUAGE_WRAPPERS, *_CHARACTER_TEMPLATES])


def plain_text(pieces: pa.StringArray) -> pa.StringArray:
    """Templates that do more than wrap text are left as they are."""
    return mend(pieces, b"{<'&" + bytes([GAP]), _render)


def decode_entities(pieces: pa.StringArray) -> pa.StringArray:
    # html.unescape alone would also turn "R&notes" into "R¬es".
    return pa.array(
        [_ENTITY.sub(lambda entity: html.unescape(entity[0]), text) for text in pieces.to_pylist()]
    )


def _render(pieces: pa.StringArray) -> pa.StringArray:
    # After italics, three quotes close them and begin the possessive.
    pieces = replace(pieces, r"(^|[^'])''([^']+)'''s\b", r"\1\2's")
    pieces = replace(pieces, "'''''|'''|''", "")
    pieces = mend(pieces, b"{", _unwrap_templates)
    pieces = mend(pieces, b"<" + bytes([GAP]), _drop_tags)
    return single_spaces(mend(pieces, b";", decode_entities))


def _unwrap_templates(pieces: pa.StringArray) -> pa.StringArray:
    for names, character in _CHARACTER_TEMPLATES.items():
        pieces = replace(pieces, rf"(?i)\{{\{{(?:{names})\}}\}}", character)
    return replace(pieces, _WRAPPED, r"\1")


def _drop_tags(pieces: pa.StringArray) -> pa.StringArray:
    pieces = replace(pieces, r"(?i)</?br\b[^<>]*>", " ")
    return replace(pieces, rf"</?[A-Za-z][^<>]*>|{chr(GAP)}", "")
