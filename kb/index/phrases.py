"""The phrases of the index, each with its link probability and its likeliest entities."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa

from kb.index.entities import CONCEPT, ROWS_AT_ONCE, Entities
from kb.kernels import kernel
from kb.store import Connection, run_sql, sql_text
from kb.text.arrays import ranges
from kb.text.matcher import ABSENT, PhraseTable, phrase_keys
from kb.text.tokens import run_together_keys

MOST_CANDIDATES = 8
IS_TITLE, IS_REDIRECT, IN_DISAMBIGUATION = 1, 2, 4
UNKNOWN_SHARE = -1.0
# By flags, how many links a sense is credited with for being a title, a redirect or an entry.
_CREDIT = np.array([0, 1, 0.5, 1, 0.2, 1, 0.5, 1], np.float32)
_CREDIT_FOR_MAIN_MEANING = 2.0


class Phrases(NamedTuple):
    table: PhraseTable
    run_together: PhraseTable  # finds "barack obama" by the key of #barackobama
    # By phrase:
    link_probability: np.ndarray
    links: np.ndarray
    capitalized_in_wiki: np.ndarray  # the share of its links; UNKNOWN_SHARE without any
    capitalized_in_tweets: np.ndarray  # UNKNOWN_SHARE if it is rare
    candidate_starts: np.ndarray
    # By candidate, each phrase's likeliest first:
    entity: np.ndarray
    anchor_probability: np.ndarray
    flags: np.ndarray
    # By entity: about how often a million tweets name it by its title.
    fame_in_tweets: np.ndarray


class _Senses(NamedTuple):
    """The rows of `senses`, chained together by phrase."""

    latest: np.ndarray  # by phrase: a row, or ABSENT
    earlier: np.ndarray  # by row, like the rest
    entity: np.ndarray
    weight: np.ndarray
    flags: np.ndarray


def read_phrases(con: Connection, entities: Entities) -> Iterator[tuple[str, Any]]:
    """The fields of `Phrases`, each as soon as it is done, so that its memory can be let go."""
    table, senses, links, capitalized, run_together = _read_senses(con, entities)
    yield "capitalized_in_wiki", np.where(links, capitalized / np.maximum(links, 1), UNKNOWN_SHARE)
    del capitalized
    link_probability, share, named = _usage(con, table, links)
    yield "link_probability", link_probability
    yield "capitalized_in_tweets", share
    yield "table", table
    yield "links", links
    del table, link_probability, share
    starts, entity, probability, flags = _likeliest(senses, len(entities.type))
    del senses
    yield from zip(Phrases._fields[-5:-1], (starts, entity, probability, flags), strict=True)
    tweeted = np.flatnonzero(named)
    sizes = starts[tweeted + 1] - starts[tweeted]
    rows = ranges(starts[tweeted], sizes)
    mentions = named[tweeted].repeat(sizes) * probability[rows] * (flags[rows] & IS_TITLE > 0)
    yield "fame_in_tweets", np.bincount(entity[rows], mentions, len(entities.type)).astype("f4")
    del starts, entity, probability, flags
    yield "run_together", run_together.table(links)


def _read_senses(
    con: Connection, entities: Entities
) -> tuple[PhraseTable, _Senses, np.ndarray, np.ndarray, "_RunTogether"]:
    """Numbers the phrases, pooling spellings with one key, and sums up their links."""
    rows = len(con.table("senses"))
    # Many phrases have several rows, so the table ends up about half full.
    table, run_together = PhraseTable.with_room_for(rows * 3 // 4), _RunTogether()
    senses = _Senses(*(np.zeros(rows, dtype) for dtype in ("i4", "i4", "i4", "f4", "u1")))
    links, capitalized = (np.zeros(rows + 1, np.float32) for _ in range(2))
    read = numbered = 0
    for batch in con.sql(sql_text("index/senses")).to_arrow_reader(ROWS_AT_ONCE):
        spellings = batch["phrase"].dictionary_encode()
        numbers = np.arange(numbered, numbered + len(spellings.dictionary))
        senses.latest[numbers] = ABSENT
        phrase = table.add(spellings.dictionary, numbers)[spellings.indices.to_numpy()]
        entity, counts, capitals, flags = (column.to_numpy() for column in batch.columns[1:])
        here = slice(read, read + len(batch))
        senses.entity[here], senses.flags[here] = entity, flags
        senses.weight[here] = counts + _credit(entities, entity, flags)
        _chain(phrase, read, senses)
        known = phrase != ABSENT
        np.add.at(links, phrase[known], counts[known].astype(np.float32))
        np.add.at(capitalized, phrase[known], capitals[known].astype(np.float32))
        is_name = known & (entities.type[entity] != CONCEPT) & ((flags > 0) | (counts > 1))
        run_together.add(batch["phrase"], phrase, is_name)
        read, numbered = here.stop, numbered + len(numbers)
    used = slice(max(numbered, 1))  # never empty, so that ABSENT can index it
    senses = senses._replace(latest=senses.latest[:numbered])
    return table.frozen(), senses, links[used], capitalized[used], run_together


def _credit(entities: Entities, entity: np.ndarray, flags: np.ndarray) -> np.ndarray:
    """What a sense weighs besides its links. It settles phrases that have few or none."""
    is_main = (flags & IS_TITLE > 0) & ~entities.qualified[entity] & (entities.page_id[entity] >= 0)
    fame = np.log1p(entities.inlinks[entity]) / 20
    return _CREDIT[flags] + is_main * _CREDIT_FOR_MAIN_MEANING + fame + 0.01


class _RunTogether:
    """Collects the keys that names have when written without spaces."""

    def __init__(self) -> None:
        self._keys, self._phrases = [np.empty(0, np.uint64)], [np.empty(0, np.int32)]

    def add(self, texts: pa.Array, phrase: np.ndarray, chosen: np.ndarray) -> None:
        self._keys.append(run_together_keys(texts.filter(chosen)))
        self._phrases.append(phrase[chosen].astype(np.int32))

    def table(self, links: np.ndarray) -> PhraseTable:
        keys, phrases = np.concatenate(self._keys), np.concatenate(self._phrases)
        del self._keys, self._phrases
        most_linked_first = np.argsort(-links[phrases], kind="stable")
        return PhraseTable.of_keys(keys[most_linked_first], phrases[most_linked_first])


def _usage(con: Connection, table: PhraseTable, links: np.ndarray) -> tuple[np.ndarray, ...]:
    """Each phrase's link probability, and its share and number of uses as a name in tweets."""
    usage = con.table("phrase_usage").to_arrow_table()
    phrase = table.find(phrase_keys(usage["phrase"]))
    per_million = np.zeros(len(links), np.float32)
    share = np.full(len(links), UNKNOWN_SHARE, np.float32)
    for target, column in ((per_million, "per_million"), (share, "capitalized_share")):
        target[phrase[phrase != ABSENT]] = usage[column].to_numpy()[phrase != ABSENT]
    pooled = pa.table({"links": links, "per_million": per_million, "capitalized_share": share})
    con.register("pooled_phrases", pooled)
    all_links = con.table("corpus_sizes").fetchnumpy()["links"].item()
    result = run_sql(con, "index/link_probabilities", all_links=all_links).fetchnumpy()
    con.unregister("pooled_phrases")
    return result["link_probability"], share, per_million * share


def _likeliest(senses: _Senses, entities: int) -> tuple[np.ndarray, ...]:
    starts = np.zeros(len(senses.latest) + 1, np.int32)
    columns = [np.empty(len(senses.entity), dtype) for dtype in (np.int32, np.float32, np.uint8)]
    _keep_likeliest(senses, np.zeros(entities), np.zeros(entities, np.uint8), starts, *columns)
    return starts, *(column[: starts[-1]] for column in columns)


@kernel
def _chain(phrases: np.ndarray, first_row: int, senses: _Senses) -> None:
    for offset, phrase in enumerate(phrases):
        if phrase != ABSENT:
            senses.earlier[first_row + offset] = senses.latest[phrase]
            senses.latest[phrase] = first_row + offset


@kernel
def _keep_likeliest(
    senses: _Senses,
    weight_of: np.ndarray,
    flags_of: np.ndarray,
    starts: np.ndarray,
    entities: np.ndarray,
    probabilities: np.ndarray,
    flags: np.ndarray,
) -> None:
    """`weight_of` and `flags_of` are zeroed scratch space, by entity."""
    for phrase, latest in enumerate(senses.latest):
        total, row = 0.0, latest
        while row != ABSENT:
            weight_of[senses.entity[row]] += senses.weight[row]
            flags_of[senses.entity[row]] |= senses.flags[row]
            total, row = total + senses.weight[row], senses.earlier[row]
        start = end = starts[phrase]
        row = latest
        while row != ABSENT:
            entity, row = senses.entity[row], senses.earlier[row]
            if weight_of[entity] == 0:  # met under another spelling
                continue
            probability, at = weight_of[entity] / total, end
            while at > start and probabilities[at - 1] <= probability:  # an insertion sort
                entities[at], probabilities[at] = entities[at - 1], probabilities[at - 1]
                flags[at], at = flags[at - 1], at - 1
            entities[at], probabilities[at], flags[at] = entity, probability, flags_of[entity]
            weight_of[entity] = flags_of[entity] = 0
            end = min(end + 1, start + MOST_CANDIDATES)
        starts[phrase + 1] = end
