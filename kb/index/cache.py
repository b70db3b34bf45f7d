"""Where the index is kept, and when it is made anew."""

import contextlib
import glob
import hashlib
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa
from platformdirs import user_cache_path

from kb import store
from kb.atomic import atomic_path
from kb.index.array_file import assemble, map_arrays, named_arrays, write_arrays
from kb.index.entities import Entities, NameWords, read_entities, read_name_words
from kb.index.link_sketches import LinkSketches, read_link_sketches
from kb.index.phrases import Phrases, read_phrases
from kb.index.word_senses import WordSenses, read_word_senses
from kb.terminal import log

# Part of the file's name. Raise it when the arrays, the tokenizer or the phrase keys change.
LAYOUT = 3


class Index(NamedTuple):
    build_id: str
    entities: Entities
    name_words: NameWords
    phrases: Phrases
    links: LinkSketches
    word_senses: WordSenses


def open_index(kb_path: str | Path) -> Index:
    """Maps the index of a knowledge base, making it first if it is stale, damaged or missing."""
    with store.connect(kb_path, past_lock=True) as con:
        build_id = store.build_id(con)
        for path in _places(Path(kb_path), build_id):
            with contextlib.suppress(OSError, pa.ArrowInvalid):
                return _map(path, build_id)
        log.info("Indexing %s. This is needed once for each build.", kb_path)
        places = _places(Path(kb_path), build_id)
        if writable := next(filter(_can_write, places), None):
            _write(con, writable)
            return _map(writable, build_id)
        with tempfile.NamedTemporaryFile() as passing:  # the mapping outlives the name
            write_arrays(Path(passing.name), _all_arrays(con))
            return _map(Path(passing.name), build_id)


def write_index(con: store.Connection, kb_path: Path, build_id: str) -> None:
    """Indexes the database of `con`, which is about to become `kb_path`."""
    _write(con, _places(kb_path, build_id)[0])


def _places(kb_path: Path, build_id: str) -> list[Path]:
    """Beside the knowledge base or, if that folder is read-only, in the user's cache."""
    kb_path = kb_path.resolve()
    name = f"{kb_path.name}.{build_id}-{LAYOUT}.index"
    folder_id = hashlib.sha256(os.fsencode(kb_path.parent)).hexdigest()[:16]
    return [kb_path.with_name(name), user_cache_path("twikify") / folder_id / name]


def _can_write(path: Path) -> bool:
    return os.access(next(folder for folder in path.parents if folder.exists()), os.W_OK)


def _write(con: store.Connection, path: Path) -> None:
    with atomic_path(path) as temporary:
        write_arrays(temporary, _all_arrays(con))
    kb_name = path.name.rsplit(".", 2)[0]
    for other in path.parent.glob(f"{glob.escape(kb_name)}.*-*.index"):
        if other != path and other.name.rsplit(".", 2)[0] == kb_name:
            other.unlink(missing_ok=True)  # runs that have it mapped go on


def _all_arrays(con: store.Connection) -> Iterator[tuple[str, np.ndarray]]:
    """Part by part, so that one large part at a time is in memory."""
    con.execute("SET preserve_insertion_order = true")  # rows are told apart by their positions
    yield from named_arrays(read_link_sketches(con), "links")
    yield from named_arrays(read_name_words(con), "name_words")
    entities = read_entities(con)
    yield from named_arrays(entities, "entities")
    for field, value in read_phrases(con, entities):
        yield from named_arrays(value, f"phrases.{field}")
    yield from named_arrays(read_word_senses(con), "word_senses")


def _map(path: Path, build_id: str) -> Index:
    arrays = map_arrays(path)
    parts = list(Index.__annotations__.items())[1:]
    return Index(build_id, *(assemble(kind, name, arrays) for name, kind in parts))
