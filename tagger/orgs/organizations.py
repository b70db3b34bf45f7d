"""Reads the orgs file."""

import re
from dataclasses import dataclass
from pathlib import Path
from unicodedata import normalize
from urllib.parse import unquote

import pyarrow as pa

from kb.errors import TwikifyError
from kb.text.matcher import MOST_TOKENS, phrase_keys
from kb.user_tables import read_user_table

_WIKIPEDIA_PAGE = re.compile(r"wikipedia\.org/wiki/([^#?]+)", re.IGNORECASE)


@dataclass(frozen=True)
class Organization:
    name: str
    queries: tuple[str, ...]
    title: str | None = None
    homepages: tuple[str, ...] = ()


def read_organizations(path: Path) -> list[Organization]:
    """One organization for each `org`, in any letter case, in the file's order."""
    grouped: dict[str, list[dict[str, str]]] = {}
    for row in read_user_table(path, ("org", "query"), ("title", "homepage")).to_pylist():
        if not row["org"]:
            raise TwikifyError(f"In {path}, the row with the query {row['query']!r} needs an org.")
        grouped.setdefault(org_key(row["org"]), []).append(row)
    if not grouped:
        raise TwikifyError(f"{path} lists no organization; add a row with its org and query.")
    return [_organization(rows, path) for rows in grouped.values()]


def org_key(name: str) -> str:
    """An organization's name in the form in which files are matched up."""
    return " ".join(normalize("NFKC", name).casefold().split())


def _organization(rows: list[dict[str, str]], path: Path) -> Organization:
    name = rows[0]["org"]
    queries, titles, homepages = (
        list(dict.fromkeys(row[column] for row in rows if row[column]))
        for column in ("query", "title", "homepage")
    )
    if not queries:
        raise TwikifyError(f"In {path}, {name!r} needs a query: the name that tweets use for it.")
    queries = [query.lstrip("@#$") for query in queries]
    for query, key in zip(queries, phrase_keys(pa.array(queries)), strict=True):
        if not key:
            raise TwikifyError(
                f"In {path}, the query {query!r} of {name!r} cannot be looked for; "
                f"give a name of 1 to {MOST_TOKENS} words."
            )
    # An article's address, pasted in either column, stands for its title.
    titles = titles or [page for page in homepages if _WIKIPEDIA_PAGE.search(page)][:1]
    titles = list(dict.fromkeys(map(_plain_title, titles)))
    if len(titles) > 1:
        raise TwikifyError(
            f"In {path}, {name!r} has the titles {titles[0]!r} and {titles[1]!r}; keep one."
        )
    homepages = [page for page in homepages if not _WIKIPEDIA_PAGE.search(page)]
    return Organization(name, tuple(queries), titles[0] if titles else None, tuple(homepages))


def _plain_title(title: str) -> str:
    page = _WIKIPEDIA_PAGE.search(title)
    title = normalize("NFC", unquote(page[1]) if page else title)
    return " ".join(title.replace("_", " ").split())
