"""A user's own corrections: phrases to tag in a given way, or never."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from kb.errors import TwikifyError
from kb.index.entities import CONCEPT, PER, TYPES, Resolved, resolve_titles
from kb.terminal import log
from kb.text import tokens as token
from kb.text.arrays import ranges
from kb.text.matcher import ABSENT, MOST_TOKENS, PhraseTable, Spots, phrase_keys
from kb.text.tokens import Tokens, run_together_keys
from kb.user_tables import read_user_table
from tagger.names.spans import NO_ENTITY, Names, overlaps, without_overlaps
from tagger.names.type_names import parse_type

_NEVER = {"never", "never tag"}


class Rule(NamedTuple):
    type: int  # CONCEPT for never
    entity: int
    title: str | None


class Overrides:
    def __init__(self, path: Path, kb_path: str | Path) -> None:
        table = read_user_table(path, ["phrase"], ["title", "type"])
        rows = table.to_pylist()
        known = resolve_titles(kb_path, [row["title"] for row in rows if row["title"]])
        self.rules = [_rule(path, row, known) for row in rows]
        self.phrases = table["phrase"].to_pylist()
        self._table = PhraseTable.of(table["phrase"])
        self._run_together = PhraseTable.of_keys(run_together_keys(table["phrase"]))
        self._check_phrases(path, self._table.find(phrase_keys(table["phrase"])))
        self._type = np.array([rule.type for rule in self.rules], np.uint8)
        self._entity = np.array([rule.entity for rule in self.rules], np.int64)
        self._title = pa.array([rule.title for rule in self.rules], pa.string())

    def _check_phrases(self, path: Path, counted_rows: np.ndarray) -> None:
        for phrase, rule, counted in zip(self.phrases, self.rules, counted_rows, strict=True):
            if counted == ABSENT:
                raise TwikifyError(
                    f"In {path}, the phrase {phrase!r} can never match; "
                    f"write 1 to {MOST_TOKENS} words, without an @, a $ or an address."
                )
            if rule != self.rules[counted]:
                raise TwikifyError(f"{path} says different things about {phrase!r}; keep one row.")

    def apply(self, tokens: Tokens, names: Names) -> tuple[Names, pa.Array]:
        """The corrected names, and the title of each that an override gives one."""
        spots = self._spot(tokens)
        spots = spots.where(~_inside_longer_name(spots, names))
        spots = spots.where(without_overlaps(spots.first, spots.end, spots.end - spots.first))
        rule_at = np.full(len(tokens.key), ABSENT)
        lengths = spots.end - spots.first
        rule_at[ranges(spots.first, lengths)] = spots.phrase.repeat(lengths)
        is_overridden = overlaps(names.first, names.end, spots.first, spots.end)
        rule = spots.phrase
        ours = Names(
            spots.first, spots.end, self._type[rule], self._entity[rule], np.ones(len(rule))
        )
        names = names.where(~is_overridden).together_with(ours.where(ours.type != CONCEPT))
        rule = rule_at[names.first]
        return names, self._title.take(pa.array(rule, mask=rule == ABSENT))

    def _spot(self, tokens: Tokens) -> Spots:
        """The phrases as words, and run together as hashtags, handles or cashtags."""
        tags = np.flatnonzero(np.isin(tokens.kind, [token.HASHTAG, token.HANDLE, token.CASHTAG]))
        run_together = Spots(tags, tags + 1, self._run_together.find(tokens.key[tags]))
        both = Spots(*map(np.concatenate, zip(self._table.spot(tokens), run_together, strict=True)))
        both = both.where(both.phrase != ABSENT)
        return both.where(both.first.argsort(kind="stable"))


def _inside_longer_name(spots: Spots, names: Names) -> np.ndarray:
    """A rule on "Jordan" is not about Michael Jordan, or about any other name with an article."""
    whole = names.where((names.entity != NO_ENTITY) | (names.type == PER))
    around = whole.first.searchsorted(spots.first, side="right") - 1
    first, end = np.append(whole.first, 0)[around], np.append(whole.end, 0)[around]
    return (spots.end <= end) & (spots.end - spots.first < end - first)


def _rule(path: Path, row: dict[str, str], known: dict[str, Resolved]) -> Rule:
    phrase, title, written_type = row["phrase"], row["title"], row["type"]
    if not phrase:
        raise TwikifyError(f"{path} has a row without a phrase; fill it in or remove the row.")
    if written_type and written_type.lower() in _NEVER:
        return Rule(CONCEPT, NO_ENTITY, None)
    entity, spelled, kind = known.get(title, (NO_ENTITY, title, None))
    if written_type:
        kind = parse_type(written_type)
    if kind is None:
        problem = f"the type {written_type!r}" if written_type else "no type"
        raise TwikifyError(
            f"In {path}, {phrase!r} has {problem}; write PER, ORG, LOC, MISC or never."
        )
    if title and entity == NO_ENTITY:
        log.warning("The knowledge base lacks %r, so %r gets no page_id.", title, phrase)
    return Rule(TYPES.index(kind), entity, spelled)
