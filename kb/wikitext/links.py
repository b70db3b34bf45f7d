"""Links to articles with their anchors, and each page's categories."""

from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from kb.dump.site import Site
from kb.wikitext.brackets import Markup
from kb.wikitext.plain import plain_text
from kb.wikitext.strings import change_where, flags, holds_any, lists_per_page, matches
from kb.wikitext.targets import read_targets

LONGEST_TARGET_BYTES = 1000  # percent escapes and a #section can make it longer than a title
LONGEST_LABEL_BYTES = 500
LONGEST_TRAIL_BYTES = 50
LONGEST_ENTRY_OPENING_BYTES = 24

_SEE_ALSO = r"(?i)\n==+ *see also"
_ENTRY_OPENING = r"^[*#][^,\[]*$"


class Links(NamedTuple):
    """Columns with a row for each link to an article, then two things found on the way."""

    pairs: np.ndarray
    target: pa.StringArray
    anchor: pa.StringArray  # null if it is the target; empty if a template computes it
    is_capitalized: np.ndarray
    categories: pa.ListArray  # for each page
    is_shown: np.ndarray  # for each of the markup's pairs: is it a link within the prose?


def find_links(markup: Markup, site: Site) -> Links:
    pairs = markup.pairs.compress(markup.pairs["is_link"])
    name_ends = np.where(pairs["name_is_computed"], pairs["start"], pairs["name_end"])
    raw = markup.texts.excerpts(pairs["start"], name_ends, LONGEST_TARGET_BYTES)
    targets = read_targets(raw, site)

    is_category = flags(targets.categories.is_valid())
    categories = lists_per_page(
        targets.categories.drop_null(), pairs["page"][is_category], markup.page_count
    )
    # A link to another language has no label, and one with a label reads as a word.
    is_aside = targets.is_embedded | (targets.is_elsewhere & (pairs["name_end"] == pairs["end"]))
    is_shown = markup.pairs["is_link"].copy()
    is_shown[is_shown] = ~is_aside & ~pairs["holds_link"]

    kept = flags(targets.titles.is_valid()) & ~pairs["holds_link"]
    pairs = pairs.compress(kept)
    anchors, is_target = _anchors(markup, pairs, targets.written.filter(kept))
    return Links(
        pairs,
        targets.titles.filter(kept),
        pc.if_else(is_target, None, anchors),
        flags(pc.not_equal(anchors, pc.utf8_lower(anchors))),
        categories,
        is_shown,
    )


def _anchors(
    markup: Markup, pairs: np.ndarray, written_targets: pa.StringArray
) -> tuple[pa.StringArray, np.ndarray]:
    """What a reader sees of each link, and whether that is just its target."""
    has_label = pairs["name_end"] < pairs["end"]
    labelled = pairs.compress(has_label)
    labels = markup.texts.excerpts(labelled["name_end"] + 1, labelled["end"], LONGEST_LABEL_BYTES)
    labels = plain_text(labels)
    labels = pc.if_else(holds_any(labels, b"{}"), "", labels)
    anchors = change_where(written_targets, has_label, lambda _: labels)

    has_trail = (pairs["trail_end"] > pairs["end"] + 2) & flags(pc.not_equal(anchors, ""))
    trailed = pairs.compress(has_trail)
    trails = markup.texts.excerpts(trailed["end"] + 2, trailed["trail_end"], LONGEST_TRAIL_BYTES)
    anchors = change_where(
        anchors, has_trail, lambda stems: pc.binary_join_element_wise(stems, trails, "")
    )
    return anchors, ~has_label & ~has_trail


def mark_entries(markup: Markup, links: Links, is_disambiguation: np.ndarray) -> pa.BooleanArray:
    """For each link, whether it heads a list item of a disambiguation page.

    Null for one that cannot be a meaning: on another page, in a template or under See also.
    """
    pages = np.flatnonzero(is_disambiguation)
    see_also = pc.find_substring_regex(markup.texts.to_arrow().take(pages), _SEE_ALSO).to_numpy()
    offsets = markup.texts.offsets
    meanings_end = np.zeros(markup.page_count, np.int64)
    meanings_end[pages] = np.where(see_also < 0, offsets[pages + 1], offsets[pages] + see_also)

    pairs = links.pairs
    may_be_meaning = (pairs["start"] < meanings_end[pairs["page"]]) & ~pairs["in_template"]
    pairs = pairs.compress(may_be_meaning)
    openings = markup.texts.excerpts(pairs["line"], pairs["start"] - 2, LONGEST_ENTRY_OPENING_BYTES)
    heads_item = np.zeros(len(may_be_meaning), bool)
    heads_item[may_be_meaning] = matches(openings, _ENTRY_OPENING)
    return pa.array(heads_item, mask=~may_be_meaning)
