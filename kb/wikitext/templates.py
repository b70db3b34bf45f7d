"""What templates say about a page: its infobox, its homepage, whether it disambiguates."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from kb.dump.site import Site
from kb.wikitext.brackets import Markup
from kb.wikitext.plain import PLAIN_TEMPLATES, plain_text
from kb.wikitext.strings import (
    first_per_page,
    flags,
    lists_per_page,
    matches,
    null_if_empty,
    replace,
    single_spaces,
)
from kb.wikitext.targets import TEMPLATE_NAMESPACE, namespace_names

LONGEST_NAME_BYTES = 200
LONGEST_VALUE_BYTES = 400
LONGEST_BLANK_BYTES = 40

_INFOBOX = (
    r"[^#:]*infobox.*|(automatic )?taxobox( begin)?|(sub|infra|ichno|oo)?species ?box|virusbox"
    r"|hybridbox|chembox( new| header)?|drugbox|geobox.*|starbox begin|planetbox begin"
    r"|elementbox header|superherobox|superteambox|ficha de .*|info/.*|infocaseta .*|карточка .*"
)
_NOT_INFOBOX = "needs? infobox|infobox requested|collapsed infobox .*"
_DISAMBIGUATION = (
    r"disambig(uation)?( page|[ -]cleanup)?|disamb|dab|dis|dbig"
    r"|(hn|geo|road|school|hospital|number|mil-unit-)dis(ambig|-cleanup)?|(math|taxo)dab"
    r"|(airport|biology|call sign|caselaw|chinese title|genus|hospital|human name|latin name"
    r"|letter[-–]number combination|math(ematical)?|military unit|molecular formula|music"
    r"|number|opus number|phonetics|place name|portal|road|school|species latin name"
    r"( abbreviation)?|station|synagogue|taxonomic authority|taxonomy) ?disambig(uation)?"
    r"|letter-numbercombdisambig|[2-5]cc|sia"
    r"|(set|ship|mountain|lake|river|road|sport|storm|chemistry|enzyme|locomotive|media set"
    r"|molecular formula) ?index( article)?|(plant|animal|fungus) common name"
    r"|surname|given name|nickname"
)
DISAMBIGUATION_BY_LANGUAGE = {
    "de": "begriffsklärung",
    "es": "desambiguación|desambig|des",
    "fr": "homonymie.*|patronymie|toponymie",
    "it": "disambigua",
    "ja": "aimai|曖昧さ回避",
    "nl": "dp|dpintro",
    "pl": "ujednoznacznienie",
    "pt": "desambiguação|desambig",
    "ru": "неоднозначность|многозначность",
    "sv": "förgrening|gren",
}
# One template can serve several types, such as people and bands. These fields tell which.
_TELLING_FIELDS = "background|type"
_SHORT_VALUE = r"^(?:\[\[(?:[^|\]]*\|)?)?(?P<found>[A-Za-z _-]{2,30})(?:\]\])?\x7f*$"
_ADDRESS = r"(?i)(?P<found>(?:https?://|\b(?:[a-z0-9-]+\.)+[a-z]{2,}\b)[^\s|\]}<\x7f]*)"
_HANDLE = r"^@?(?P<found>\w{1,15})$"
_DESCRIPTION = r"(?i)^(?:none|(?P<found>[^{}]+))$"


class Templates:
    """The templates of a batch of pages."""

    def __init__(self, markup: Markup, site: Site) -> None:
        self._markup, self._site = markup, site
        pairs = markup.pairs
        is_named = ~pairs["is_link"] & ~pairs["name_is_computed"]
        name_ends = np.where(is_named, pairs["name_end"], pairs["start"])
        names, self._name_numbers = _distinct_names(markup, pairs["start"], name_ends)
        names = single_spaces(pc.replace_substring(names, "_", " "))
        prefixes = "|".join(namespace_names(site, TEMPLATE_NAMESPACE, "template"))
        self._names = replace(names, rf"^({prefixes}) ?: ?", "")

    def disambiguate(self) -> np.ndarray:
        """Whether each page is marked as a disambiguation page."""
        local = DISAMBIGUATION_BY_LANGUAGE.get(self._site.language, "disambig")
        marks = self._called(f"{_DISAMBIGUATION}|{local}") & ~self._markup.pairs["in_template"]
        is_marked = np.zeros(self._markup.page_count, bool)
        is_marked[self._markup.pairs["page"][marks]] = True
        return is_marked

    def show_plain_text(self) -> np.ndarray:
        """Whether each of the markup's pairs is a template that `plain_text` can render."""
        return self._called(PLAIN_TEMPLATES)

    def facts(self) -> dict[str, pa.Array]:
        """Columns with a row for each page."""
        markup = self._markup
        is_infobox = self._called(_INFOBOX) & ~self._called(_NOT_INFOBOX)
        infoboxes = self._names.take(self._name_numbers[is_infobox])
        infobox_pages = markup.pairs["page"][is_infobox]
        fields = _Fields(markup, is_infobox)
        keywords, pages = zip(
            (infoboxes, infobox_pages), fields.names(), fields.telling_values(), strict=True
        )
        official = _Fields(markup, self._called("official( ?(website|site|homepage))?"))
        twitter = _Fields(markup, self._called("twitter( profile)?|x profile"))
        description = _Fields(markup, self._called("short description"))
        return {
            "infobox": first_per_page(infoboxes, infobox_pages, markup.page_count),
            "keywords": lists_per_page(
                pa.concat_arrays(keywords), np.concatenate(pages), markup.page_count
            ),
            "short_description": plain_text(description.first("1|", _DESCRIPTION)),
            "homepage": pc.coalesce(
                fields.first("web ?site|home ?page|web|url", _ADDRESS),
                official.first("1|url|", _ADDRESS),
            ),
            "twitter_handle": twitter.first("1|id|user|", _HANDLE),
        }

    def _called(self, pattern: str) -> np.ndarray:
        return matches(self._names, f"^({pattern})$")[self._name_numbers]


class _Fields:
    """The filled fields of the chosen templates. A field without a name is called ""."""

    def __init__(self, markup: Markup, is_chosen: np.ndarray) -> None:
        self._markup = markup
        fields = markup.fields.compress(is_chosen[markup.fields["pair"]])
        short = markup.texts.excerpts(fields["value_start"], fields["end"], LONGEST_BLANK_BYTES)
        is_long = fields["end"] - fields["value_start"] > LONGEST_BLANK_BYTES
        self._fields = fields = fields.compress(is_long | flags(pc.not_equal(short, "")))
        self._pages = markup.pairs["page"][fields["pair"]]
        self._names, self._name_numbers = _distinct_names(
            markup, fields["start"], fields["value_start"] - 1
        )

    def names(self) -> tuple[pa.StringArray, np.ndarray]:
        """With their pages."""
        chosen = self._called(r"[^\[\]{}<>:;\"!\x7f]+")
        return self._names.take(self._name_numbers[chosen]), self._pages[chosen]

    def telling_values(self) -> tuple[pa.StringArray, np.ndarray]:
        """Keywords such as background=solo_singer, with their pages."""
        chosen = self._called(_TELLING_FIELDS)
        values = self._found(chosen, _SHORT_VALUE)
        names = self._names.take(self._name_numbers[chosen])
        keywords = pc.binary_join_element_wise(names, pc.utf8_lower(values), "=")
        return keywords.drop_null(), self._pages[chosen][flags(keywords.is_valid())]

    def first(self, names: str, pattern: str) -> pa.StringArray:
        """For each page, the first thing that `pattern` finds in a field of these names."""
        chosen = self._called(names)
        found = self._found(chosen, pattern)
        return first_per_page(found, self._pages[chosen], self._markup.page_count)

    def _found(self, chosen: np.ndarray, pattern: str) -> pa.StringArray:
        fields = self._fields.compress(chosen)
        values = self._markup.texts.excerpts(
            fields["value_start"], fields["end"], LONGEST_VALUE_BYTES
        )
        return null_if_empty(pc.struct_field(pc.extract_regex(values, pattern), "found"))

    def _called(self, pattern: str) -> np.ndarray:
        return matches(self._names, f"^({pattern})$")[self._name_numbers]


def _distinct_names(
    markup: Markup, starts: np.ndarray, ends: np.ndarray
) -> tuple[pa.StringArray, np.ndarray]:
    """Names repeat, so each is examined once. Also returns each span's number among them."""
    names = markup.texts.excerpts(starts, ends, LONGEST_NAME_BYTES).dictionary_encode()
    return pc.utf8_lower(names.dictionary), names.indices.to_numpy()
