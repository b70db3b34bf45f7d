"""WordNet's nouns and verbs as flat tables: the shipped copy, or one read from a folder."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

SHIPPED_FOLDER = Path(__file__).parent / "data" / "wordnet"

SYNSETS = pa.schema(
    {
        "synset_id": pa.int32(),  # the row's number
        "name": pa.string(),  # 'apple.n.01'
        "pos": pa.string(),  # 'n' or 'v'
        "offset": pa.int32(),  # WordNet's own id, unique within a part of speech
        "is_instance": pa.bool_(),  # one named thing (Paris) rather than a class (city)
        "hypernyms": pa.list_(pa.int32()),  # the classes just above
        "neighbours": pa.list_(pa.int32()),  # by any relation, in both directions
    }
)
WORDS = pa.schema(
    {
        "word": pa.string(),  # lower case, with spaces
        "pos": pa.string(),  # 'n', 'v', 'a' (adjective) or 'r' (adverb)
        "synset_id": pa.int32(),  # null for adjectives and adverbs, which are not in the graph
        "sense": pa.int16(),  # 1 for the lemma's commonest sense in this part of speech
        "tagged": pa.int32(),  # times this sense was seen in WordNet's tagged corpus
        "capitalized": pa.bool_(),
        "inflected": pa.bool_(),  # a plural or a verb form rather than the lemma itself
    }
)


@dataclass(frozen=True)
class WordNet:
    """The graph of synsets, and every word form that leads into it."""

    synsets: pa.Table
    all_words: pa.Table

    @cached_property
    def words(self) -> pa.Table:
        """One row per noun or verb form and synset, in order of word."""
        return self.all_words.filter(self.all_words["synset_id"].is_valid())

    @cached_property
    def neighbour_starts(self) -> np.ndarray:
        """Synset i's neighbours are `neighbours[neighbour_starts[i]:neighbour_starts[i + 1]]`."""
        return self.synsets["neighbours"].combine_chunks().offsets.to_numpy()

    @cached_property
    def neighbours(self) -> np.ndarray:
        """The undirected graph's adjacency lists, end to end."""
        return self.synsets["neighbours"].combine_chunks().values.to_numpy()


@cache
def load_wordnet(folder: Path | None = None) -> WordNet:
    """Load the shipped WordNet 3.0, or read the database files in `folder` through NLTK."""
    if folder is not None:
        from kb.wordnet_reader import read_wordnet

        return read_wordnet(folder)
    return WordNet(
        pq.ParquetFile(SHIPPED_FOLDER / "synsets.parquet").read(),
        pq.ParquetFile(SHIPPED_FOLDER / "words.parquet").read(),
    )


def stored_wordnet(con: DuckDBPyConnection) -> WordNet:
    """Load the WordNet that a knowledge base was built with, which its synset ids refer to."""
    synsets = con.sql("FROM synsets ORDER BY synset_id").to_arrow_table()
    words = con.sql("FROM wordnet_words").to_arrow_table()
    return WordNet(synsets.cast(SYNSETS), words.cast(WORDS))
