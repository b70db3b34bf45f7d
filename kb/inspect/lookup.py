"""`twikify lookup`: what the knowledge base knows of one name."""

import string
from pathlib import Path
from typing import Any

from kb.errors import TwikifyError
from kb.inspect.queries import Row, fetch_rows
from kb.store import Connection, connect
from kb.terminal import check_typed, log, print_json, print_section

LONGEST_NAME = 255  # Wikipedia's limit on titles
SENSES_SHOWN = 20
ALIASES_SHOWN = 5
SPELLINGS_SHOWN = 5


def lookup(con: Connection, name: str) -> dict[str, Any]:
    """The use, senses and near spellings of `name`, in whatever letter case."""
    check_typed(name)
    if len(name) > LONGEST_NAME:
        raise TwikifyError(f"A name has at most {LONGEST_NAME} characters; `explain` takes tweets.")
    [(phrase,)] = con.execute("SELECT normalize_phrase($1)", [name]).fetchall()
    if not phrase:
        raise TwikifyError("The name is empty; give a phrase or a title.")
    usage = fetch_rows(con, "inspect/phrase", phrase=phrase)
    senses = fetch_rows(
        con,
        "inspect/senses",
        phrase=phrase,
        senses_with_aliases=SENSES_SHOWN,
        aliases=ALIASES_SHOWN,
    )
    return {
        "phrase": phrase,
        "usage": usage[0] if usage else None,
        "senses": senses,
        "near_spellings": _near_spellings(con, phrase),
    }


def show_lookup(kb: Path, name: str, json: bool = False) -> None:
    with connect(kb) as con:
        found = lookup(con, name)
        bare = name.lstrip("#@").replace("_", " ")  # a hashtag, or a title from an address
        if not found["senses"] and bare != name and bare.strip():
            found = lookup(con, bare)
    if json:
        print_json(found)
        return
    phrase, senses = found["phrase"], found["senses"]
    if not senses:
        log.info('No title, redirect or link is spelled "%s".', phrase)
    print_section("Phrase", [{"phrase": phrase, **found["usage"]}] if found["usage"] else [])
    print_section("Senses", senses[:SENSES_SHOWN])
    if len(senses) > SENSES_SHOWN:
        log.info(
            "These are the first %d of %d senses; --json gives all.", SENSES_SHOWN, len(senses)
        )
    print_section("Near spellings", found["near_spellings"])


def _near_spellings(con: Connection, phrase: str) -> list[Row]:
    first, rest = phrase[0], phrase[1:]
    slips = {rest, rest[:1] + first + rest[1:]}
    slips |= {letter + ending for letter in string.ascii_lowercase for ending in (rest, phrase)}
    most_edits, least_similarity = (1, 0.6) if len(phrase) < 6 else (2, 0.75)
    return fetch_rows(
        con,
        "inspect/near_spellings",
        phrase=phrase,
        first_letter=first,
        first_letter_slips=sorted(slip for slip in slips if slip[:1] != first),
        most_edits=most_edits,
        least_similarity=least_similarity,
        limit=SPELLINGS_SHOWN,
    )
