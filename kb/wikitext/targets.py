"""Reads a link's target as MediaWiki does: an article's title, a category, or something else."""

from functools import cache
from importlib import resources
from typing import NamedTuple
from urllib.parse import unquote

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from kb.dump.site import Site
from kb.wikitext.hidden import GAP
from kb.wikitext.plain import decode_entities
from kb.wikitext.strings import (
    NON_ASCII,
    change_where,
    flags,
    holds_any,
    matches,
    mend,
    replace,
    single_spaces,
)

FILE_NAMESPACE, TEMPLATE_NAMESPACE, CATEGORY_NAMESPACE = 6, 10, 14
LONGEST_TITLE_BYTES = 255

# Every wiki knows the English names. A dump lists neither those nor its own aliases.
_NAMESPACES = (
    *("file", "image", "media", "category", "template", "special", "user", "help"),
    *("project", "wikipedia", "mediawiki", "portal", "draft", "module", "book", "timedtext"),
)
_OTHER_PREFIXES = ["talk", "wp", "wt", "tm", "http", "https", "ftp", "mailto"]
_FILE_ENDING = r"(?i)\.(jpe?g|png|svg|gif|tiff?|webp|webm|og[agv]|mp3|wav|mid|pdf|djvu)$"
_NEVER_IN_TITLES = b"<>[]{}|" + bytes([*range(0x20), GAP])
# MediaWiki leaves ß and Georgian as they are.
_SMALL_FIRST_LETTER = r"^[^\P{Ll}ß\x{10D0}-\x{10FF}]"


class Targets(NamedTuple):
    written: pa.StringArray  # tidied, with the first letter as it was written
    titles: pa.StringArray  # null unless the target is in the article namespace
    categories: pa.StringArray  # null unless the link puts its page in a category
    is_embedded: np.ndarray  # a file or a category, which is no part of the sentence
    is_elsewhere: np.ndarray  # in another namespace or wiki


def read_targets(raw: pa.StringArray, site: Site) -> Targets:
    written = mend(raw, b"%&_#" + NON_ASCII, _tidy)
    has_colon = holds_any(written, b":")
    prefixed = _read_prefixed(written.filter(has_colon), site)
    is_embedded, is_elsewhere = np.zeros((2, len(raw)), bool)
    is_embedded[has_colon], is_elsewhere[has_colon] = prefixed.is_embedded, prefixed.is_elsewhere
    written = change_where(written, has_colon, lambda _: prefixed.written)
    lengths = pc.binary_length(written).to_numpy()
    is_title = (lengths > 0) & (lengths <= LONGEST_TITLE_BYTES)
    is_title &= ~holds_any(written, _NEVER_IN_TITLES)
    categories = change_where(
        pa.nulls(len(raw), pa.string()), has_colon, lambda _: prefixed.categories
    )
    return Targets(
        written,
        pc.if_else(is_title & ~is_elsewhere, _as_titles(written, site), None),
        pc.if_else(is_title, categories, None),
        is_embedded,
        is_elsewhere,
    )


def namespace_names(site: Site, number: int, *english_names: str) -> list[str]:
    return [*english_names, site.namespaces.get(number, english_names[0]).lower()]


def _tidy(targets: pa.StringArray) -> pa.StringArray:
    targets = mend(
        targets, b"%", lambda some: pa.array([unquote(target) for target in some.to_pylist()])
    )
    targets = mend(targets, b";", decode_entities)
    targets = pc.replace_substring(targets, "\ufffd", chr(GAP))  # from an escape that is not UTF-8
    targets = mend(targets, NON_ASCII, lambda some: pc.utf8_normalize(some, "NFC"))
    targets = replace(targets, r"(?s)#.*|[\x{200E}\x{200F}\x{202A}-\x{202E}]", "")
    return single_spaces(pc.replace_substring(targets, "_", " "))


def _read_prefixed(targets: pa.StringArray, site: Site) -> Targets:
    """For targets with a colon, which may end a prefix or be part of a title."""
    own_prefixes = "w|en" if site.language == "en" else site.language
    written = replace(targets, rf"(?i)^(: ?)?(({own_prefixes}) ?: ?)*", "")
    is_escaped = flags(pc.not_equal(written, targets))
    halves = pc.split_pattern(written, ":", max_splits=1)
    has_prefix = pc.list_value_length(halves).to_numpy() == 2
    prefixes = pc.utf8_lower(pc.utf8_rtrim(pc.list_element(halves, 0), " "))

    def has_any(names: list[str]) -> np.ndarray:
        return has_prefix & flags(pc.is_in(prefixes, pa.array(names)))

    is_category = has_any(namespace_names(site, CATEGORY_NAMESPACE, "category")) & ~is_escaped
    is_file = has_any(namespace_names(site, FILE_NAMESPACE, "file", "image"))
    if not site.is_english:
        is_file |= has_prefix & matches(written, _FILE_ENDING)
    known = _fixed_prefixes() + [name.lower() for name in site.namespaces.values()]
    names = pc.utf8_ltrim(halves.values.take(halves.offsets.to_numpy()[1:] - 1), " ")
    is_category &= pc.binary_length(names).to_numpy() > 0
    return Targets(
        written,
        pa.nulls(len(targets), pa.string()),
        pc.if_else(is_category, _as_titles(names, site), None),
        is_category | (is_file & ~is_escaped),
        is_file | has_any(known),
    )


def _as_titles(names: pa.StringArray, site: Site) -> pa.StringArray:
    if not site.capitalizes_titles:
        return names
    return change_where(names, matches(names, _SMALL_FIRST_LETTER), _capitalize)


def _capitalize(names: pa.StringArray) -> pa.StringArray:
    first, rest = pc.utf8_slice_codeunits(names, 0, 1), pc.utf8_slice_codeunits(names, 1)
    return pc.binary_join_element_wise(pc.utf8_upper(first), rest, "")


@cache
def _fixed_prefixes() -> list[str]:
    interwiki = resources.files("kb").joinpath("data/interwiki.txt").read_text(encoding="utf-8")
    talk = [f"{name} talk" for name in _NAMESPACES]
    return [*_NAMESPACES, *talk, *_OTHER_PREFIXES, *interwiki.replace("_", " ").splitlines()]
