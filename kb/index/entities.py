"""What the index holds on each entity, and on the words that names are made of."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from kb.store import Connection, connect, sql_text
from kb.text import tokens as token
from kb.text.arrays import byte_slices, group_numbers, utf8_buffers
from kb.text.matcher import PhraseTable

TYPES = (None, "PER", "ORG", "LOC", "MISC")
CONCEPT, PER, ORG, LOC, MISC = range(len(TYPES))
GIVEN_NAME = len(TYPES)  # a role of words, beside the types of the titles that they are in
ROLES = GIVEN_NAME + 1
NO_SYNSET = -1
MOST_SYNSETS = 4
ROWS_AT_ONCE = 200_000
_TYPE_NAMES = {"types": list(TYPES[1:])}


class Entities(NamedTuple):
    """Indexed by entity_id."""

    type: np.ndarray  # a position in TYPES
    page_id: np.ndarray  # -1 if the page is missing
    inlinks: np.ndarray
    qualified: np.ndarray  # the title ends in "(film)" or the like, so it is not the main meaning
    redirects: np.ndarray  # how many lead to it, up to 255
    synsets: np.ndarray  # a row each, padded with NO_SYNSET
    title_utf8: np.ndarray
    title_starts: np.ndarray
    by_handle: PhraseTable  # from the key of a Twitter handle

    def titles(self, ids: np.ndarray) -> pa.Array:
        """The title of each entity, or null for a negative id."""
        valid = ids >= 0
        starts, ends = self.title_starts[ids * valid], self.title_starts[(ids + 1) * valid]
        return byte_slices(self.title_utf8, starts, ends, valid)


class NameWords(NamedTuple):
    """Whether a word is found in the titles of people, places, organizations or concepts."""

    table: PhraseTable
    shares: np.ndarray  # a row of ROLES for each word, in 255ths; the last row is for other words

    def of(self, keys: np.ndarray) -> np.ndarray:
        return self.shares.take(self.table.find(keys), axis=0)


class Resolved(NamedTuple):
    entity: int
    title: str
    type: str | None


def resolve_titles(kb_path: str | Path, titles: Iterable[str]) -> dict[str, Resolved]:
    """What each title that the knowledge base has leads to, with redirects followed."""
    with connect(kb_path, past_lock=True) as con:
        found = con.execute(sql_text("index/resolve_titles"), {"titles": list(titles)}).fetchall()
    return {written: Resolved(*rest) for written, *rest in found}


def read_entities(con: Connection) -> Entities:
    table = con.sql(sql_text("index/entities"), params=_TYPE_NAMES).to_arrow_table()
    synsets = np.full((len(table), MOST_SYNSETS), NO_SYNSET, np.int32)
    rows = con.execute("SELECT entity_id, synset_id FROM entity_synsets ORDER BY ALL").fetchnumpy()
    owner = rows["entity_id"]
    position = np.arange(len(owner)) - np.searchsorted(owner, owner)
    fits = position < MOST_SYNSETS
    synsets[owner[fits], position[fits]] = rows["synset_id"][fits]

    handles = con.sql(sql_text("index/handles")).to_arrow_table()
    tokens = token.tokenize(handles["handle"])
    by_handle = PhraseTable.of_keys(tokens.key[tokens.starts[:-1]], handles["entity_id"].to_numpy())
    columns = (column.to_numpy() for column in table.columns[1:])
    return Entities._make([*columns, synsets, *utf8_buffers(table["title"]), by_handle])


def read_name_words(con: Connection) -> NameWords:
    keys, roles = [np.empty(0, np.uint64)], [np.empty(0, np.uint8)]
    names = con.sql(sql_text("index/names"), params=_TYPE_NAMES)
    for titles, types in names.to_arrow_reader(ROWS_AT_ONCE):
        tokens = token.tokenize(titles)
        title = group_numbers(tokens.starts)
        role = types.to_numpy()[title]
        has_more = np.arange(1, len(title) + 1) < tokens.starts[title + 1]
        role[(role == PER) & has_more] = GIVEN_NAME
        keys.append(tokens.key[tokens.kind == token.WORD])
        roles.append(role[tokens.kind == token.WORD])
    words = pa.array(np.concatenate(keys)).dictionary_encode()
    counts = np.zeros((len(words.dictionary) + 1, ROLES), np.float32)
    np.add.at(counts, (words.indices.to_numpy(), np.concatenate(roles)), np.float32(1))
    # Each role weighs the same, so that it does not matter which kinds of article a wiki favours.
    totals = counts.sum(axis=0) + 1
    counts *= totals.mean() / totals
    counts *= 255 / (counts.sum(axis=1, keepdims=True) + 1)
    return NameWords(PhraseTable.of_keys(words.dictionary.to_numpy()), counts.astype(np.uint8))
