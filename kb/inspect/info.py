"""`twikify info`: where a knowledge base came from, its sizes and its coverage."""

from collections.abc import Iterator
from json import loads
from pathlib import Path
from typing import Any

from kb.inspect.queries import Row, fetch_rows
from kb.store import connect, provenance
from kb.terminal import print_json, print_section


def show_info(kb: Path, json: bool = False) -> None:
    with connect(kb) as con:
        stored = provenance(con)
        tables = {
            name: fetch_rows(con, f"inspect/{name}") for name in ("sizes", "types", "coverage")
        }
    stored.pop("contents", None)  # a long list that only the next build reads
    facts = {"file": str(kb), "file_bytes": kb.stat().st_size}
    facts |= {key: _decoded(value) for key, value in stored.items()}
    if json:
        print_json({"provenance": facts, **tables})
        return
    print_section("Provenance", [row for key, value in facts.items() for row in _rows(key, value)])
    for name, rows in tables.items():
        print_section(name.capitalize(), rows)


def _decoded(value: str | None) -> Any:
    return loads(value) if value and value[0] in "[{" else value


def _rows(key: str, value: Any) -> Iterator[Row]:
    """One row for each part of a fact, with the key on the first."""
    for number, line in enumerate(_lines(value) or ["none"]):
        yield {"key": "" if number else key, "value": line}


def _lines(value: Any) -> list[str]:
    if isinstance(value, list):
        return [line for item in value for line in _lines(item)]
    if isinstance(value, dict):
        return [f"{name}: {item}" for name, item in value.items() if item is not None]
    return [] if value is None else [str(value)]
