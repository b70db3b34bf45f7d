"""Gives every entity its type (PER, ORG, LOC, MISC or none) and its WordNet classes.

Each step in sql/classes adds weighted votes, and an entity takes the type with the most.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import pyarrow as pa

from kb.classes.lexicon import listed_nouns, typed_synsets
from kb.classes.yago import add_yago_classes, check_wordnet_version, check_yago
from kb.store import Connection, provenance, run_sql
from kb.wordnet import load_wordnet


def check_inputs(yago: Sequence[Path], wordnet_dir: Path | None) -> None:
    """Fails now on what `classify` would refuse after hours of parsing."""
    for path in yago:
        check_yago(path)
    if wordnet_dir:
        wordnet = load_wordnet(wordnet_dir)
        if yago:
            check_wordnet_version(wordnet, wordnet_dir)


def classify(con: Connection, yago: Sequence[Path] = (), wordnet_dir: Path | None = None) -> None:
    """Sets `entities.type`, and makes the tables of sql/classes/schema.sql."""
    wordnet = load_wordnet(wordnet_dir)
    language = provenance(con).get("language") or "en"
    english = language.partition("-")[0] in ("en", "simple")
    tables = {
        "typed_synsets": typed_synsets(wordnet),
        "words": wordnet.all_words,
        "listed_nouns": listed_nouns(),
    }
    with _scratch_space(con, tables):
        run_sql(con, "classes/schema")
        run_sql(con, "classes/nouns", english=english)
        run_sql(con, "classes/titles")
        if english:
            run_sql(con, "classes/heads")
            run_sql(con, "classes/text_votes")
        if yago:
            add_yago_classes(con, yago)
        run_sql(con, "classes/keywords")
        run_sql(con, "classes/names")
        run_sql(con, "classes/synsets")


@contextmanager
def _scratch_space(con: Connection, tables: dict[str, pa.Table]) -> Iterator[None]:
    """Lends `tables` to the SQL steps, then frees the memory of their temporary tables."""
    listing = "SELECT table_name FROM duckdb_tables() WHERE temporary"
    before = set(con.execute(listing).fetchall())
    for name, table in tables.items():
        con.register(name, table)
    yield
    for name in tables:
        con.unregister(name)
    for (name,) in set(con.execute(listing).fetchall()) - before:
        con.execute(f"DROP TABLE temp.{name}")
