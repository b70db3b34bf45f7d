"""WordNet's graph in the index, and the way into it from a tweet's nouns and verbs."""

from typing import NamedTuple

import numpy as np

from kb.store import Connection, sql_text
from kb.text.matcher import PhraseTable
from kb.text.stop_words import STOP_WORDS

MOST_SENSES = 4


class WordSenses(NamedTuple):
    words: PhraseTable
    sense_starts: np.ndarray  # word i has the synsets senses[sense_starts[i]:sense_starts[i + 1]]
    senses: np.ndarray
    neighbour_starts: np.ndarray  # likewise, by synset
    neighbours: np.ndarray


def read_word_senses(con: Connection) -> WordSenses:
    limits = {"most_senses": MOST_SENSES, "stop_words": sorted(STOP_WORDS)}
    words = con.sql(sql_text("index/word_senses"), params=limits).to_arrow_table()
    graph = con.sql("SELECT neighbours FROM synsets ORDER BY synset_id").to_arrow_table()
    arrays: list[np.ndarray] = []
    for column in (words["synsets"], graph["neighbours"]):
        lists = column.combine_chunks()
        arrays += lists.offsets.to_numpy(), lists.values.to_numpy()
    return WordSenses(PhraseTable.of(words["word"]), *arrays)
