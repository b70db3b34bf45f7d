"""Writes docs/schema.md from the comments in a knowledge base built from the demo's wiki."""

import tempfile
from importlib import resources
from pathlib import Path

import kb
from kb.store import Connection, connect

PAGE = Path(__file__).parents[1] / "docs" / "schema.md"
INTRODUCTION = """\
# Schema

Every table, view and macro of the knowledge base; [sql.md](sql.md) shows how to query them.
`python scripts/write_schema_page.py` writes this page from the comments stored in the file.
"""
COLUMNS = """
    SELECT column_name, data_type, comment FROM duckdb_columns()
    WHERE database_name = current_database() AND table_name = $1 ORDER BY column_index"""


def schema_page(con: Connection) -> str:
    guide = con.execute("SELECT name, kind, comment FROM schema_guide").fetchall()
    macros = [(f"`{name}`", kind, comment) for name, kind, comment in guide if "macro" in kind]
    sections = [INTRODUCTION, "## Macros\n", markdown_table(("macro", "kind", "gives"), macros)]
    for wanted in ("view", "table"):
        sections.append(f"## {wanted.capitalize()}s\n")
        for name, _, comment in (row for row in guide if row[1] == wanted):
            columns = con.execute(COLUMNS, [name]).fetchall()
            rows = [(f"`{column}`", kind, about) for column, kind, about in columns]
            sections += [f"### `{name}`\n\n{comment}\n"]
            sections += [markdown_table(("column", "type", "holds"), rows)]
    return "\n".join(sections)


def markdown_table(header: tuple[str, ...], rows: list[tuple[str, ...]]) -> str:
    lines = [header, ("---",) * len(header), *rows]
    return "".join(f"| {' | '.join(map(str, line))} |\n" for line in lines)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "kb.duckdb"
        kb.build([str(resources.files("tagger.demo") / "data/wiki.xml")], path, workers=1)
        with connect(path) as con:
            PAGE.write_text(schema_page(con), encoding="utf-8")
