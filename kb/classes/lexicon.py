"""Joins lexicon.toml to WordNet: which synsets are people, organizations, places and works."""

import tomllib
from collections.abc import Iterator
from functools import cache
from importlib import resources
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from kb.wordnet import WordNet, s_forms

TYPES = ("PER", "ORG", "LOC", "MISC", "THING", "NONE")
UNKNOWN = -1


@cache
def read_lexicon() -> dict[str, dict[str, list[str]]]:
    text = resources.files("kb.classes").joinpath("lexicon.toml").read_text(encoding="utf-8")
    return {
        section: {key: words.split() for key, words in entries.items()}
        for section, entries in tomllib.loads(text).items()
    }


def typed_synsets(wordnet: WordNet) -> pa.Table:
    """WordNet's synsets, each with the type of the nearest root above it, or else NONE."""
    synsets = wordnet.synsets
    types = np.full(len(synsets), UNKNOWN)
    for name, roots in read_lexicon()["roots"].items():
        types[pc.is_in(synsets["name"], pa.array(roots)).to_numpy()] = TYPES.index(name)
    # Reversed, so that of two equally near roots the first hypernym's is written last.
    children = pc.list_parent_indices(synsets["hypernyms"]).to_numpy()[::-1]
    parents = pc.list_flatten(synsets["hypernyms"]).to_numpy()[::-1]
    while (inherits := (types[children] == UNKNOWN) & (types[parents] != UNKNOWN)).any():
        types[children[inherits]] = types[parents[inherits]]
    types[types == UNKNOWN] = TYPES.index("NONE")
    return synsets.append_column("type", pa.array(TYPES).take(types))


def listed_nouns() -> pa.Table:
    """The lexicon's nouns and their plurals, each with a type, a synset's name, or neither."""
    lexicon = read_lexicon()

    def forms(words: list[str], **meaning: str) -> Iterator[dict[str, Any]]:
        for lemma in (word.replace("_", " ") for word in words):
            row = {"lemma": lemma, "type": None, "name": None} | meaning
            yield row | {"word": lemma, "plural": lemma in lexicon["words"]["plural"]}
            yield from (row | {"word": plural, "plural": True} for plural in s_forms(lemma))

    rows = list(forms(lexicon["words"]["vague"]))
    for type_name, words in lexicon["senses"].items():
        rows += forms(words, type=type_name)
    for synset_name, words in lexicon["synonyms"].items():
        rows += forms(words, name=synset_name)
    return pa.Table.from_pylist(rows)
