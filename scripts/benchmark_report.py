"""Times `twikify report` on copies of a tagged file, beside DuckDB reading them once."""

import argparse
import sys
import tempfile
from pathlib import Path

import duckdb
import pyarrow.parquet as pq
from timing import measure

# The times are text, spread over a week: the slowest form that the report reads.
COPIES = """
    COPY (
        SELECT COLUMNS(lambda name: name <> 'created_at'),
            strftime(DATE '2026-03-02' + to_seconds(random() * 7 * 86400), '%xT%XZ') AS created_at
        FROM read_parquet($tagged) LIMIT $rows
    ) TO $target (COMPRESSION zstd)"""
PLAIN_SCAN = (
    "import duckdb, sys; "
    "duckdb.execute('SELECT max(hash(COLUMNS(*))) FROM read_parquet($1)', [sys.argv[1]]).fetchall()"
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tagged", help="a large output of `twikify tag`")
    parser.add_argument("--rows", type=int, default=10_000_000)
    options = parser.parse_args()
    size = pq.read_metadata(options.tagged).num_rows
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for done in range(0, options.rows, size):
            target = str(folder / f"{done}.parquet")
            values = {"tagged": options.tagged, "rows": options.rows - done, "target": target}
            duckdb.execute(COPIES, values)
        files = folder / "*.parquet"
        scan = measure([sys.executable, "-c", PLAIN_SCAN, files])
        report = measure([sys.executable, "-m", "cli", "report", files, "-o", folder / "r.html"])
    print(f"{options.rows:,} tweets")
    for name, run in {"one scan in DuckDB": scan, "twikify report": report}.items():
        print(
            f"{name:20}{run.wall:6.1f} s wall {run.cpu:6.1f} s CPU {run.peak_mb:6.0f} MB"
            f"{run.wall / scan.wall:6.1f}x"
        )


if __name__ == "__main__":
    main()
