"""Regenerate the shipped WordNet tables from a folder of WordNet 3.0's database files.

Debian's `wordnet-base` and `wordnet-sense-index` put one at /usr/share/wordnet.
"""

import argparse
from itertools import takewhile
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from kb.wordnet import SHIPPED_FOLDER, load_wordnet

# The tables are sorted, so differences between rows pack far better than a dictionary.
DELTA_ENCODINGS = {
    "word": "DELTA_BYTE_ARRAY",
    "synset_id": "DELTA_BINARY_PACKED",
    "offset": "DELTA_BINARY_PACKED",
}


def write_compactly(table: pa.Table, path: Path, delta_columns: list[str]) -> None:
    pq.write_table(
        table,
        path,
        compression="zstd",
        compression_level=19,
        use_dictionary=["pos", "sense", "tagged"],
        column_encoding={column: DELTA_ENCODINGS[column] for column in delta_columns},
    )
    print(f"{path.name}: {len(table):,} rows, {path.stat().st_size:,} bytes")


def licence_text(folder: Path) -> str:
    """WordNet's licence heads each data file, as indented and numbered lines."""
    with (folder / "data.noun").open(encoding="utf-8") as lines:
        head = takewhile(lambda line: line.startswith(" "), lines)
        return "".join(line.strip().partition(" ")[2] + "\n" for line in head)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    wordnet = load_wordnet(folder)
    write_compactly(wordnet.synsets, SHIPPED_FOLDER / "synsets.parquet", ["synset_id", "offset"])
    write_compactly(wordnet.all_words, SHIPPED_FOLDER / "words.parquet", ["word"])
    (SHIPPED_FOLDER / "LICENSE").write_text(licence_text(folder), encoding="utf-8")


if __name__ == "__main__":
    main()
