"""Reads YAGO 3's types and taxonomy, which replace derived classes where they know an entity."""

import glob
from collections.abc import Sequence
from pathlib import Path

import duckdb
import pyarrow.compute as pc

from kb.errors import TwikifyError
from kb.store import Connection, memory_connection, run_sql
from kb.terminal import log
from kb.wordnet import WordNet

LINES_CHECKED = 10_000
CITY_OFFSET_IN_WORDNET_3_0 = 8524735


def check_yago(path: Path) -> None:
    """Refuses a file that does not start as YAGO's do."""
    if not path.is_file():
        raise TwikifyError(f"There is no file {path}; check the path given to --yago.")
    with memory_connection() as con:
        if not _read_facts(con, [path], LINES_CHECKED):
            raise TwikifyError(
                f"{path} has no rdf:type or rdfs:subClassOf facts in YAGO 3's layout; "
                "give --yago its yagoTypes.tsv and yagoTaxonomy.tsv."
            )


def check_wordnet_version(wordnet: WordNet, folder: Path) -> None:
    """YAGO names classes by offsets, which mean other synsets in any other WordNet."""
    city = wordnet.synsets.filter(pc.field("name") == "city.n.01")
    if city["offset"].to_pylist() != [CITY_OFFSET_IN_WORDNET_3_0]:
        raise TwikifyError(
            f"YAGO's classes are WordNet 3.0's, and {folder} is another version; "
            "leave out --wordnet or --yago."
        )


def add_yago_classes(con: Connection, paths: Sequence[Path]) -> None:
    """Fills the temporary table `yago_classes`, and lets those classes vote on types."""
    _read_facts(con, paths)
    [(entities, unplaced)] = run_sql(con, "classes/yago").fetchall()
    if unplaced > entities:
        raise TwikifyError(
            f"YAGO's wikicat_ classes lead to no WordNet class for {unplaced:,} entities; "
            "add --yago yagoTaxonomy.tsv."
        )
    if entities:
        log.info("YAGO gave classes to %s entities.", f"{entities:,}")
    else:
        log.warning("YAGO's files give a WordNet class to no title of this dump.")


def _read_facts(con: Connection, paths: Sequence[Path], most_lines: int | None = None) -> int:
    names = [glob.escape(str(path.absolute())) for path in paths]
    try:
        [(facts,)] = run_sql(con, "classes/yago_facts", paths=names, most=most_lines).fetchall()
    except (duckdb.InvalidInputException, duckdb.IOException, UnicodeError) as error:
        raise TwikifyError(
            f"Cannot read {', '.join(map(str, paths))} as UTF-8 text; give --yago whole TSV or "
            "Turtle files, plain or packed with gzip or zstd (unpack .7z first)."
        ) from error
    return facts
