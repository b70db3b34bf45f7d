"""The knowledge base describes itself, and stock DuckDB clients can query it."""

import json
import os
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from kb.store import connect
from tagger.query.shell import examples

ROOT = Path(__file__).parents[1]
OLD_DUCKDB = Path(sys.prefix) / "duckdb-1.4"  # `make test` installs it there
STOCK_CLIENT = """
import duckdb, json, sys
con = duckdb.connect(sys.argv[1], read_only=True, config={"autoload_known_extensions": False})
results = [con.execute(query).fetchall() for query in json.load(sys.stdin)]
print(json.dumps([duckdb.__version__, results]))
"""
MACRO_CALLS = [
    "SELECT normalize_phrase(' L’Été  INDIEN '), entity_id_of('Oscars')",
    "SELECT round(relatedness('Meryl Streep', 'Oscars'), 6)",
    "FROM senses_of('APPLE')",
    "FROM aliases_of('Oscars')",
    "FROM neighbours_of('Tim Cook')",
    "FROM type_keywords_of('Paris')",
]


def test_everything_has_a_comment(demo_kb):
    with connect(demo_kb) as con:
        comments = con.sql("""
            SELECT name, comment FROM schema_guide UNION ALL
            SELECT table_name || '.' || column_name, comment FROM duckdb_columns()
            WHERE database_name = current_database()""").fetchall()
    assert {"senses", "titles", "titles.kind", "senses_of(name)"} <= dict(comments).keys()
    assert [name for name, comment in comments if not comment] == []


def test_the_schema_page_is_current(demo_kb):
    script = runpy.run_path(str(ROOT / "scripts/write_schema_page.py"))
    with connect(demo_kb) as con:
        expected = script["schema_page"](con)
    assert script["PAGE"].read_text("utf-8") == expected, "run scripts/write_schema_page.py"


def test_every_example_is_documented():
    page = (ROOT / "docs/sql.md").read_text("utf-8")
    assert [name for name in examples() if f"`{name}`" not in page] == []


@pytest.mark.parametrize("version", ["2.", "1.4"])
def test_stock_clients_get_our_answers(demo_kb, version):
    if version == "1.4" and not OLD_DUCKDB.is_dir():
        pytest.skip("DuckDB 1.4 is not installed")
    with connect(demo_kb) as con:
        names = con.sql("SELECT name FROM schema_guide WHERE kind IN ('table', 'view')").fetchall()
        queries = [f"SELECT count(COLUMNS(*)) FROM {name}" for (name,) in names] + MACRO_CALLS
        queries += ["SELECT name FROM schema_guide"]
        expected = [con.execute(query).fetchall() for query in queries]
    environment = os.environ | ({"PYTHONPATH": str(OLD_DUCKDB)} if version == "1.4" else {})
    output = subprocess.check_output(
        [sys.executable, "-c", STOCK_CLIENT, demo_kb],
        input=json.dumps(queries).encode(),
        env=environment,
    )
    client, results = json.loads(output)
    assert client.startswith(version)
    assert results == json.loads(json.dumps(expected))
