"""What is known of an organization before any tweet is read: its names, article and rivals."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from kb.store import Connection
from kb.text.stop_words import STOP_WORDS
from tagger.orgs import articles
from tagger.orgs.articles import Alias, Article, Sense, domain, full_names
from tagger.orgs.organizations import Organization
from tagger.orgs.words import is_everyday, words_of

MOST_RIVALS, RIVAL_SHARE = 6, 0.02  # a large wiki has stray senses for every name
# An alias must mostly mean the organization, and be a redirect or in fair use. Part of its name
# ("Oxford" for Oxford University) needs only to mean it now and then.
ALIAS_SHARE, ALIAS_USE, PART_SHARE = 0.5, 0.02, 0.02


class Name(NamedTuple):
    text: str
    finds: bool  # a tweet with this name is judged for the organization


@dataclass(frozen=True)
class Profile:
    organization: Organization
    article: Article | None
    has_title: bool  # the article was found by the title that the user gave
    names: list[Name]
    senses: dict[str, list[Sense]]  # of each name
    rivals: list[Article]  # what else the names mean

    @property
    def domains(self) -> list[str]:
        return _domains(self.organization, self.article)


def read_profiles(con: Connection, organizations: Sequence[Organization]) -> list[Profile]:
    by_title = articles.find_titles(con, (each.title for each in organizations if each.title))
    entities = articles.resolve(con, organizations, by_title)
    known = [entity for entity in entities if entity is not None]
    own, aliases = articles.read_articles(con, known), articles.find_aliases(con, known)
    names = [
        _names(each, None, []) if entity is None else _names(each, own[entity], aliases[entity])
        for each, entity in zip(organizations, entities, strict=True)
    ]
    all_senses = articles.find_senses(con, (name.text for each in names for name in each))
    senses = [{name.text: all_senses[name.text] for name in each} for each in names]
    rivals = list(map(_rivals, entities, names, senses))
    others = articles.read_articles(con, {rival for each in rivals for rival in each})
    return [
        Profile(
            organization,
            None if entity is None else own[entity],
            organization.title in by_title,
            names[at],
            senses[at],
            [others[rival] for rival in rivals[at]],
        )
        for at, (organization, entity) in enumerate(zip(organizations, entities, strict=True))
    ]


def _domains(organization: Organization, article: Article | None) -> list[str]:
    addresses = [*organization.homepages, article and article.homepage]
    names = ["".join(words_of(query)) for query in organization.queries]

    def has_name(text: str | None) -> bool:
        return any(name in "".join(words_of(text or "")) for name in names)

    # A page such as facebook.com/acme does not make the whole site the organization's.
    own = [page for page in addresses if has_name(domain(page)) or not has_name(page)]
    return list(dict.fromkeys(filter(None, map(domain, own))))


def _names(organization: Organization, article: Article | None, aliases: list[Alias]) -> list[Name]:
    """The queries and aliases, and then names that only help to judge a tweet found otherwise."""
    full = full_names(organization)
    words = {word for name in (*organization.queries, *full) for word in words_of(name)}
    finding = [alias.phrase for alias in aliases if _is_alias(alias, words)]
    finding += [article.handle] if article and article.handle else []
    # harvard.edu shows that Harvard University goes by "Harvard".
    hosts = [part for host in _domains(organization, article) for part in host.split(".")[:-1]]
    finding += [host for host in hosts if host in words]
    finding += ["".join(words_of(query)) for query in organization.queries if len(query) > 4]
    finding = [name for name in finding if len(name) > 2 and not is_everyday(name)]
    title = articles.without_qualifier(article.title) if article else ""
    if len(words_of(title)) > 1 or not is_everyday(title):
        finding.insert(0, title)

    parts = [word for query in organization.queries for word in words_of(query)]
    helping = [*full, *(part for part in parts if part not in STOP_WORDS and len(part) > 2)]
    names: dict[str, Name] = {}
    for finds, texts in ((True, [*organization.queries, *finding]), (False, helping)):
        for text in texts:
            names.setdefault(text.lower(), Name(text, finds))
    return list(names.values())


def _is_alias(alias: Alias, own_words: set[str]) -> bool:
    words = words_of(alias.phrase)
    if not alias.is_capitalized or (alias.phrase.endswith("'s") and "s" not in own_words):
        return False
    if own_words.issuperset(words):
        return alias.share >= PART_SHARE
    # Redirects also lead from slogans and staff, so a lone one must look like the name.
    is_akin = len(words) == 1 or any(word in own_words and not is_everyday(word) for word in words)
    return alias.share >= ALIAS_SHARE and (
        alias.use >= ALIAS_USE or (alias.is_own_name and is_akin)
    )


def _rivals(entity: int | None, names: list[Name], senses: dict[str, list[Sense]]) -> list[int]:
    others = [s for name in names if name.finds for s in senses[name.text] if s.entity_id != entity]
    others = sorted((s for s in others if s.share >= RIVAL_SHARE), key=lambda sense: -sense.share)
    return list(dict.fromkeys(sense.entity_id for sense in others))[:MOST_RIVALS]
