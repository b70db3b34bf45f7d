"""Reads labelled tweets, for training and for scoring: a column of entities, or CoNLL."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa

from kb.errors import TwikifyError
from kb.tweets import read_table
from tagger.names.type_names import parse_type

CONLL_SUFFIXES = {".conll", ".bio", ".iob", ".iob2", ".txt"}
_CONLL_TAG = re.compile(r"O|([BILUES])-(\S+)")
_Word = tuple[str, str | None, str | None]  # with the letter before its type, and the type


class GoldName(NamedTuple):
    start: int  # in code points, after any leading #
    end: int
    type: str | None
    title: str | None


class Gold(NamedTuple):
    texts: list[str]
    names: list[list[GoldName]]


def read_gold(path: str, text_column: str | None = None) -> Gold:
    if is_conll(path):
        return _read_conll(Path(path))
    return gold_from_table(path, *read_table(path, text_column))


def is_conll(path: str) -> bool:
    return Path(path).suffix.lower() in CONLL_SUFFIXES


def has_names(table: pa.Table) -> bool:
    return _names_column(table) is not None


def gold_from_table(path: str, table: pa.Table, text_column: str) -> Gold:
    column = _names_column(table)
    if column is None:
        raise TwikifyError(
            f"{path} has no labels; add a column `entities`, a list of start, end, type and title."
        )
    texts = [text or "" for text in table[text_column].to_pylist()]
    names = [
        [_gold_name(f"{path}, row {row}", text, entity) for entity in entities or ()]
        for row, (text, entities) in enumerate(zip(texts, column.to_pylist(), strict=True), 1)
    ]
    return Gold(texts, names)


def is_at_handle(text: str, start: int) -> bool:
    """Sets disagree on handles, so these spans are neither taught nor scored."""
    return "@" in text[max(start - 1, 0) : start + 1]


def _names_column(table: pa.Table) -> pa.ChunkedArray | None:
    """Gold's `entities`, or the `mentions` of a tagged file that someone has corrected."""
    for wanted in ("entities", "mentions"):
        for field, column in zip(table.schema, table.columns, strict=True):
            if field.name.lower() == wanted and isinstance(
                field.type, pa.ListType | pa.LargeListType
            ):
                return column
    return None


def _gold_name(where: str, text: str, entity: object) -> GoldName:
    fields = entity if isinstance(entity, dict) else {}
    start, end = (fields.get(name, fields.get(f"{name}_char")) for name in ("start", "end"))
    if not (isinstance(start, int) and isinstance(end, int) and 0 <= start < end <= len(text)):
        raise TwikifyError(
            f"{where}: the span from {start} to {end} is not within its text of {len(text)} "
            "characters; give `start` and `end` in code points."
        )
    start += text[start] == "#" and end > start + 1
    return GoldName(start, end, _type(where, fields.get("type")), fields.get("title") or None)


def _type(where: str, written: str | None) -> str | None:
    if written and not parse_type(written):
        raise TwikifyError(f"{where}: the type {written!r} is unknown; use PER, ORG, LOC or MISC.")
    return parse_type(written) if written else None


def _read_conll(path: Path) -> Gold:
    gold = Gold([], [])
    for sentence in _conll_sentences(path):
        text, names, is_open = "", list[GoldName](), False
        for word, prefix, kind in sentence:
            start = len(text) + bool(text)
            text = f"{text} {word}" if text else word
            if is_open and prefix in ("I", "L", "E") and kind == names[-1].type:
                names[-1] = names[-1]._replace(end=len(text))
            elif kind:
                start += word.startswith("#") and len(word) > 1
                names.append(GoldName(start, len(text), kind, None))
            is_open = prefix in ("B", "I")
        gold.texts.append(text)
        gold.names.append(names)
    return gold


def _conll_sentences(path: Path) -> Iterator[list[_Word]]:
    """Each line has a word first and its tag last; an empty line ends a tweet."""
    try:
        lines = path.read_text(encoding="utf-8-sig").split("\n")
    except UnicodeDecodeError:
        raise TwikifyError(f"{path} is not UTF-8 text; save it as UTF-8.") from None
    sentence: list[_Word] = []
    for number, line in enumerate([*lines, ""], 1):
        fields = line.split()
        tag = _CONLL_TAG.fullmatch(fields[-1]) if len(fields) > 1 else None
        if not fields or fields[0] == "-DOCSTART-":
            if sentence:
                yield sentence
            sentence = []
        elif tag:
            sentence.append((fields[0], tag[1], _type(f"{path}, line {number}", tag[2])))
        elif fields != ["O"] and (sentence or not line.startswith("#")):  # not a space or a comment
            raise TwikifyError(
                f"{path}, line {number}: expected a word and then a tag such as B-PER or O."
            )
