"""`twikify info`: where a knowledge base came from, its sizes and its coverage."""

from pathlib import Path

from kb.inspect.queries import fetch_rows
from kb.store import connect, provenance
from kb.terminal import print_json, print_section


def show_info(kb: Path, json: bool = False) -> None:
    with connect(kb) as con:
        facts = {"file": str(kb), "file_bytes": kb.stat().st_size, **provenance(con)}
        facts.pop("contents", None)  # a long list that only the next build reads
        tables = {
            name: fetch_rows(con, f"inspect/{name}") for name in ("sizes", "types", "coverage")
        }
    if json:
        print_json({"provenance": facts, **tables})
        return
    print_section("Provenance", [{"key": key, "value": str(value)} for key, value in facts.items()])
    for name, rows in tables.items():
        print_section(name.capitalize(), rows)
