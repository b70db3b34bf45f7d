"""Turns WordNet's database files into our tables through NLTK, which takes seconds to import."""

import io
import re
import warnings
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import nltk
import pyarrow as pa
from nltk.corpus.reader.wordnet import Synset, WordNetCorpusReader, WordNetError

from kb.errors import TwikifyError
from kb.wordnet import SYNSETS, WORDS, WordNet, s_forms

# Each has an inverse (hyponyms, holonyms...) that the undirected graph covers.
SYNSET_RELATIONS = (
    "hypernyms",
    "instance_hypernyms",
    "member_meronyms",
    "part_meronyms",
    "substance_meronyms",
    "topic_domains",
    "entailments",
    "causes",
    "verb_groups",
    "also_sees",
)
LEXICOGRAPHER_FILES = 45


class FolderReader(WordNetCorpusReader):
    """NLTK's reader, freed from what only its own download of WordNet has."""

    def open(self, file: str) -> Any:
        # Debian's package has no `lexnames`, and we never use those names.
        if file == "lexnames":
            return io.StringIO("".join(f"{i} file{i} 0\n" for i in range(LEXICOGRAPHER_FILES)))
        return super().open(file)

    def map_wn(self, version: str = "wordnet") -> None:
        """Skip the mapping to other languages' wordnets."""

    def irregular_forms(self, pos: str) -> dict[str, list[str]]:
        """Map each lemma to its irregular forms: 'go' to 'went' and 'gone'."""
        forms = defaultdict(list)
        for form, lemmas in self._exception_map[pos].items():
            for lemma in lemmas:
                forms[lemma].append(form)
        return forms


def read_wordnet(folder: Path) -> WordNet:
    """Read the folder that holds `data.noun`, `index.noun` and the rest."""
    location = str(Path(folder).resolve())
    nltk.data.path.append(location)  # NLTK reads only below its data path
    try:
        with warnings.catch_warnings(action="ignore"):
            reader = FolderReader(location, omw_reader=None)
        synsets = [*reader.all_synsets("n"), *reader.all_synsets("v")]
        ids = {synset: number for number, synset in enumerate(synsets)}
        words = pa.Table.from_pylist(list(word_rows(reader, ids)), WORDS)
        order = [(column, "ascending") for column in ("word", "pos", "inflected", "sense")]
        return WordNet(synset_table(ids), words.sort_by(order))
    except (OSError, ValueError, WordNetError) as error:
        raise TwikifyError(
            f"{folder} is not a readable WordNet database ({error}); give --wordnet the folder "
            "that holds data.noun and index.noun, or leave it out to use the shipped WordNet 3.0."
        ) from error
    finally:
        nltk.data.path.remove(location)


def synset_table(ids: dict[Synset, int]) -> pa.Table:
    """One row per noun or verb synset, with its edges made symmetric."""
    neighbours: list[set[int]] = [set() for _ in ids]
    for synset, number in ids.items():
        for other in related_synsets(synset):
            if other in ids and other != synset:
                neighbours[number].add(ids[other])
                neighbours[ids[other]].add(number)
    rows = [
        {
            "synset_id": number,
            "name": synset.name(),
            "pos": synset.pos(),
            "offset": synset.offset(),
            "is_instance": bool(synset.instance_hypernyms()),
            "hypernyms": sorted(ids[up] for up in synset.hypernyms() + synset.instance_hypernyms()),
            "neighbours": sorted(neighbours[number]),
        }
        for synset, number in ids.items()
    ]
    return pa.Table.from_pylist(rows, SYNSETS)


def related_synsets(synset: Synset) -> Iterator[Synset]:
    """Yield the synsets one edge away. Derivations (act, actor) are what join verbs to nouns."""
    for relation in SYNSET_RELATIONS:
        yield from getattr(synset, relation)()
    for lemma in synset.lemmas():
        for other in lemma.derivationally_related_forms() + lemma.antonyms():
            yield other.synset()


def word_rows(reader: FolderReader, ids: dict[Synset, int]) -> Iterator[dict[str, Any]]:
    """Yield a row per form and sense; adjectives and adverbs get one row for all their senses."""
    for pos in "nvar":
        irregular = reader.irregular_forms(pos)
        for name in reader.all_lemma_names(pos):
            senses = defaultdict(list)
            for lemma in reader.lemmas(name, pos):
                senses[ids.get(lemma.synset())].append(lemma)
            for sense, (synset_id, lemmas) in enumerate(senses.items(), start=1):
                forms = {name}
                if synset_id is not None and not lemmas[0].synset().instance_hypernyms():
                    forms |= inflections(name, pos, irregular.get(name, []))
                row = {
                    "pos": pos,
                    "synset_id": synset_id,
                    "sense": sense,
                    "tagged": sum(lemma.count() for lemma in lemmas),
                    "capitalized": not any(lemma.name().islower() for lemma in lemmas),
                }
                for form in sorted(forms):
                    yield row | {"word": form.replace("_", " "), "inflected": form != name}


def inflections(lemma: str, pos: str, irregular: list[str]) -> set[str]:
    """Spell out a lemma's forms, so that nothing has to be lemmatised at run time."""
    forms = set(irregular)
    if not re.search(r"[a-z]{2}$", lemma) or (pos == "v" and "_" in lemma):
        return forms
    forms |= s_forms(lemma, pos)
    if pos == "v" and not any(form.endswith("ing") for form in irregular):
        forms.add(re.sub(r"(?<=\w[^eo])e$", "", lemma) + "ing")
    if pos == "v" and all(form.endswith(("ing", "s")) for form in irregular):
        forms.add(lemma.removesuffix("e") + "ed")
    return forms
