"""Finds each organization's Wikipedia article, and what the knowledge base holds on it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from kb.store import Connection, run_sql
from tagger.orgs.organizations import Organization
from tagger.orgs.words import is_dictionary_word, words_of

MOST_SENSES = 30
MOST_ALIASES = 300
MOST_NEIGHBOURS = 300
ORG_PREFERENCE = 20  # in an orgs file, "Apple" means the firm even if most links mean the fruit

_QUALIFIER = re.compile(r"\s*\([^()]*\)$")
_LEGAL_FORM = re.compile(
    r"([\s,&]+(inc|incorporated|corp|corporation|co|company|ltd|limited|llc|plc|group|holdings?"
    r"|gmbh|ag|s\.?a|s\.?p\.?a|n\.?v|ab)\.?)+$",
    re.IGNORECASE,
)


class Sense(NamedTuple):
    entity_id: int
    title: str
    type: str | None
    is_missing: bool  # from a partial dump, so that its type is not known
    homepage: str | None
    is_own_name: bool  # the name is its title or redirects to it
    share: float  # of the name's uses in Wikipedia


class Alias(NamedTuple):
    phrase: str
    is_own_name: bool
    is_capitalized: bool
    share: float  # of the phrase's uses
    use: float  # of the links to the article


class Article(NamedTuple):
    entity_id: int
    title: str
    type: str | None
    homepage: str | None
    handle: str | None
    description: str
    has_text: bool
    neighbours: list[str]  # titles


def find_senses(con: Connection, names: Iterable[str]) -> dict[str, list[Sense]]:
    """Each name's meanings, the commonest first."""
    found = run_sql(con, "orgs/senses", names=sorted(set(names)), most=MOST_SENSES)
    senses = defaultdict(list)
    for name, *sense in found.fetchall():
        senses[name].append(Sense(*sense))
    return senses


def find_aliases(con: Connection, entities: Iterable[int]) -> dict[int, list[Alias]]:
    found = run_sql(con, "orgs/aliases", entities=list(entities), most=MOST_ALIASES)
    aliases = defaultdict(list)
    for entity, *alias in found.fetchall():
        aliases[entity].append(Alias(*alias))
    return aliases


def read_articles(con: Connection, entities: Iterable[int]) -> dict[int, Article]:
    found = run_sql(con, "orgs/articles", entities=list(entities), most=MOST_NEIGHBOURS)
    return {row[0]: Article(*row) for row in found.fetchall()}


def find_titles(con: Connection, titles: Iterable[str]) -> dict[str, int]:
    return dict(run_sql(con, "orgs/titles", titles=list(titles)).fetchall())


def resolve(
    con: Connection, organizations: Sequence[Organization], by_title: dict[str, int]
) -> list[int | None]:
    """Each organization's entity: by its title if that is known, or else by its name."""
    names = (name for each in organizations for name in (*full_names(each), *each.queries))
    senses = find_senses(con, names)
    return [
        by_title[each.title] if each.title in by_title else _by_name(each, senses)
        for each in organizations
    ]


def full_names(organization: Organization) -> list[str]:
    """Its title and name, and then the same without "(band)", "The" or "Ltd"."""
    given = [name for name in (organization.title, organization.name) if name]
    plain = [without_qualifier(name) for name in given]
    short = [re.sub(r"^the (?=\S+ )", "", _LEGAL_FORM.sub("", name), flags=re.I) for name in plain]
    return list(dict.fromkeys(filter(None, given + plain + short)))


def without_qualifier(title: str) -> str:
    return _QUALIFIER.sub("", title)


def domain(address: str | None) -> str | None:
    """ "https://www.example.org/about" gives "example.org"."""
    host = re.match(r"(?:\w+://)?(?:www\d?\.)?([\w-]+(?:\.[\w-]+)+)", (address or "").lower())
    return host[1] if host else None


def _by_name(organization: Organization, senses: dict[str, list[Sense]]) -> int | None:
    names = full_names(organization)
    domains = set(map(domain, organization.homepages)) - {None}
    for name in (*names, *organization.queries):
        for sense in senses[name]:
            if domain(sense.homepage) in domains:
                return sense.entity_id
    for name in (*names, *(organization.queries if organization.title else ())):
        if is_dictionary_word(name) and name not in (organization.name, organization.title):
            continue  # too many organizations go by such a word
        # What is left of "Acme Corporation" must be an organization, and by that very name.
        is_whole = name == organization.name or bool(organization.title)
        fitting = [
            sense
            for sense in senses[name]
            if (sense.type == "ORG" and (sense.is_own_name or (is_whole and name in names)))
            or (sense.is_own_name and (is_whole or " " in name) and _is_a_name(sense, name))
        ]
        if fitting:
            return max(fitting, key=_likelihood).entity_id
    # "Mercer consulting" is "Mercer (consulting firm)".
    own_words = set(words_of(organization.name))
    for sense in (sense for query in organization.queries for sense in senses[query]):
        if len(own_words) > 1 and sense.type == "ORG" and own_words <= set(words_of(sense.title)):
            return sense.entity_id
    return None


def _is_a_name(sense: Sense, name: str) -> bool:
    """People also track singers, products and hotels, but not a fruit or a town."""
    could_be = sense.type in ("PER", "MISC") or (sense.is_missing and not is_dictionary_word(name))
    return sense.share > 1 / 3 and (could_be or " " in name)


def _likelihood(sense: Sense) -> float:
    return sense.share * (ORG_PREFERENCE if sense.type == "ORG" else 1)
