"""Scores names, links and organization labels against labelled tweets."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pyarrow as pa

from kb.errors import TwikifyError
from kb.index.entities import TYPES, resolve_titles
from kb.text.arrays import Strings
from kb.tweets import read_table
from kb.tweets.reader import even_batches
from tagger.gold import Gold, gold_from_table, has_names, is_at_handle, is_conll, read_gold
from tagger.names.finder import NameFinder
from tagger.settings import NameSettings, OrgMethod

Mention = tuple[int, int, int, str | None]  # tweet, start, end, and a type or a title


def evaluate(
    paths: Sequence[str],
    kb_path: str | Path,
    *,
    names: NameSettings | None = None,
    orgs: Path | None = None,
    org_method: OrgMethod = "best",
    seed_count: int = 100,
    draws: int = 5,
    text_column: str | None = None,
) -> dict[str, pa.Table]:
    """A table for each of names, links and organizations that the files have labels for."""
    rows: dict[str, list[dict[str, Any]]] = defaultdict(list)
    finder = None
    for path in map(str, paths):
        scores = {}
        gold: Gold | None
        if is_conll(path):
            gold = read_gold(path)
        else:
            table, text = read_table(path, text_column)
            has_orgs = "related" in map(str.lower, table.column_names)
            if has_orgs:
                from tagger.orgs.protocol import score_org_labels

                scores["organizations"] = score_org_labels(
                    table, table[text], Path(kb_path), orgs, org_method, seed_count, draws
                ).to_pylist()
            gold = gold_from_table(path, table, text) if has_names(table) or not has_orgs else None
        if gold and any(gold.names):
            finder = finder or NameFinder(kb_path, names)
            scores |= score_mentions(gold, find_all(finder, pa.array(gold.texts)), kb_path)
        if not scores:
            raise TwikifyError(f"{path} holds no labelled name, so there is nothing to score.")
        for subject, found in scores.items():
            rows[subject] += [{"set": Path(path).name, **row} for row in found]
    return {subject: pa.Table.from_pylist(found) for subject, found in rows.items()}


def find_all(finder: NameFinder, texts: Strings) -> list[list[dict[str, Any]]]:
    batches = even_batches([pa.table({"text": texts})], "text")
    return [found for batch in batches for found in finder.find(batch["text"]).to_pylist()]


def score_mentions(
    gold: Gold, found: list[list[dict[str, Any]]], kb_path: str | Path
) -> dict[str, list[dict[str, Any]]]:
    """Exact spans, micro-averaged, leaving out handles on both sides."""
    wanted = [
        (tweet, *name)
        for tweet, names in enumerate(gold.names)
        for name in names
        if not is_at_handle(gold.texts[tweet], name.start)
    ]
    given = [
        (tweet, each["start_char"], each["end_char"], each["type"], each["title"])
        for tweet, mentions in enumerate(found)
        for each in mentions
        if not is_at_handle(gold.texts[tweet], each["start_char"])
    ]
    scores = {"names": _score_names({row[:4] for row in wanted}, {row[:4] for row in given})}
    if titles := {row[4] for row in wanted if row[4]}:
        final = {old: new.title for old, new in resolve_titles(kb_path, titles).items()}
        scores["links"] = _score_links(
            {(*row[:3], row[4] and final.get(row[4], row[4])) for row in wanted},
            {(*row[:3], row[4]) for row in given if row[4]},
        )
    return scores


def _score_names(wanted: set[Mention], given: set[Mention]) -> list[dict[str, Any]]:
    spans = _matches({row[:3] for row in wanted}, {row[:3] for row in given})
    if any(row[3] is None for row in wanted):
        return [{"type": "spans only", **spans}]
    by_type = [
        {
            "type": kind,
            **_matches(*({row for row in rows if row[3] == kind} for rows in (wanted, given))),
        }
        for kind in TYPES[1:]
    ]
    return [{"type": "all", **_matches(wanted, given)}, *by_type, {"type": "spans only", **spans}]


def _score_links(wanted: set[Mention], given: set[Mention]) -> list[dict[str, Any]]:
    """All links; and those on spans that both sides have, which leaves out missed names."""
    linked = {row for row in wanted if row[3]}
    shared = {row[:3] for row in wanted} & {row[:3] for row in given}
    on_shared = ({row for row in rows if row[:3] in shared} for rows in (linked, given))
    return [
        {"links": "all", **_matches(linked, given)},
        {"links": "on labelled spans that we link", **_matches(*on_shared)},
    ]


def _matches(wanted: set, given: set) -> dict[str, float]:
    right = len(wanted & given)
    return {
        "precision": right / max(len(given), 1),
        "recall": right / max(len(wanted), 1),
        "f1": 2 * right / max(len(wanted) + len(given), 1),
        "gold": len(wanted),
        "found": len(given),
    }
