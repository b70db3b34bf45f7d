"""WordNet's nouns and verbs as flat tables: the shipped copy, or one read from a folder."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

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


def s_forms(lemma: str, pos: str = "n") -> set[str]:
    """Spell a noun's regular plural, or a verb's third person."""
    if re.search(r"(s|x|z|ch|sh)$", lemma) or (pos == "v" and re.search(r"[^o]o$", lemma)):
        forms = {lemma + "es"}
    else:
        forms = {re.sub(r"(?<=[^aeiou])y$", "ie", lemma) + "s"}
    # "Monarchs" and "chairmen" are in no list of exceptions.
    if pos == "n" and lemma.endswith(("rch", "man")):
        forms.add(lemma[:-2] + "en" if lemma.endswith("man") else lemma + "s")
    return forms
