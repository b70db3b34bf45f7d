"""The steps in order. Each takes time linear in the text, however its markup nests."""

from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from kb.dump.site import Site
from kb.wikitext.brackets import ANY_TRAIL, ENGLISH_TRAIL, find_markup
from kb.wikitext.first_sentence import first_sentences
from kb.wikitext.hidden import without_hidden
from kb.wikitext.links import find_links, mark_entries
from kb.wikitext.strings import flags
from kb.wikitext.templates import Templates


class Reading(NamedTuple):
    is_disambiguation: np.ndarray  # for each page
    articles: pa.Table  # a row for each page
    links: pa.Table  # a row for each link to an article


def read_wikitext(titles: pa.StringArray, texts: pa.StringArray, site: Site) -> Reading:
    markup = find_markup(without_hidden(texts), ENGLISH_TRAIL if site.is_english else ANY_TRAIL)
    links, templates = find_links(markup, site), Templates(markup, site)
    is_disambiguation = templates.disambiguate() | flags(pc.ends_with(titles, " (disambiguation)"))
    articles = {
        **templates.facts(),
        "categories": links.categories,
        "first_sentence": first_sentences(markup, links.is_shown, templates.show_plain_text()),
    }
    link_columns = {
        "page": links.pairs["page"],
        "target": links.target,
        "anchor": links.anchor,
        "is_capitalized": links.is_capitalized,
        "heads_entry": mark_entries(markup, links, is_disambiguation),
    }
    return Reading(is_disambiguation, pa.table(articles), pa.table(link_columns))
