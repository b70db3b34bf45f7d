"""Compares link extraction with mwparserfromhell's on real pages, and sorts the differences.

Pages are read with mwxml, so none of twikify's code is on the other side.
"""

import argparse
import bz2
import html
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from importlib import resources
from itertools import islice
from pathlib import Path
from urllib.parse import unquote

import mwparserfromhell
import mwxml
import pyarrow as pa
from mwparserfromhell.nodes import Tag, Wikilink

from kb.dump.files import find_dump_files
from kb.dump.site import read_site
from kb.wikitext import read_wikitext

NOT_PROSE = {"ref", "references", "includeonly"}
ALIASES = {"image", "wp", "wt", "project", "user", "http", "https"}


def their_links(code: mwparserfromhell.wikicode.Wikicode) -> Iterator[Wikilink]:
    for node in code.nodes:
        if isinstance(node, Tag) and str(node.tag).lower() in NOT_PROSE:
            continue
        if isinstance(node, Wikilink):
            yield node
        for child in node.__children__():
            yield from their_links(child)


def their_title(link: Wikilink, foreign_prefixes: set[str]) -> str | None:
    title = html.unescape(unquote(re.sub(r"(?s)<!--.*?-->", "", str(link.title))))
    title = " ".join(re.sub("#.*|[\u200e\u200f]", "", title).replace("_", " ").split())
    title = re.sub(r"(?i)^:? ?((w|en):)*", "", unicodedata.normalize("NFC", title))
    prefix, colon, _ = title.partition(":")
    if not title or (colon and prefix.strip().lower() in foreign_prefixes):
        return None
    keeps_case = re.match("[ß\u10d0-\u10ff]", title)  # as on the wiki: ß and Georgian
    return title if keeps_case else title[0].upper() + title[1:]


def explain_theirs(title: str, link: Wikilink, text: str) -> str:
    if re.search(rf"(?is)<ref\b[^>/]*>((?!</ref).)*{re.escape(str(link))}", text):
        return "after an unclosed <ref>, which on the wiki runs to the next </ref>"
    if re.search(r"[{}<>\[\]|]", title):
        return "a template or tag computes the target"
    if link.text and link.text.filter_wikilinks():
        return "the label holds a link, so the wiki shows no outer link"
    return "other"


def explain_ours(title: str, code: mwparserfromhell.wikicode.Wikicode) -> str:
    words = "[ _]".join(map(re.escape, title.split()))
    written = re.compile(rf"(?i)\[\[[ :]*((w|en):)?{words}")
    for tag in code.filter_tags():
        if str(tag.tag).lower() in ("gallery", "imagemap") and written.search(str(tag)):
            return "in a gallery or image map, which it does not parse"
    if any(written.search(str(text)) for text in code.filter_text()):
        return "it takes the link for text, misled by unbalanced markup"
    return "other"


def explain_label(label: str) -> str:
    if label.lstrip().startswith(tuple("*#:;")):
        return "it takes the first character for a list mark"
    if "{" in label or "}" in label:
        return "a template computes it, so we count no anchor"
    return (
        "it keeps unpaired quotes, or joins words at a tag" if re.search("<|''", label) else "other"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dump", type=Path, help="an English .xml.bz2 dump")
    parser.add_argument("--pages", type=int, default=1000)
    arguments = parser.parse_args()
    site = read_site(find_dump_files([arguments.dump])[0])
    interwiki = resources.files("kb").joinpath("data/interwiki.txt").read_text(encoding="utf-8")
    foreign = {*interwiki.split(), *ALIASES, *(name.lower() for name in site.namespaces.values())}
    with bz2.open(arguments.dump) as file:
        pages = mwxml.Dump.from_file(file).pages
        articles = (page for page in pages if page.namespace == 0 and not page.redirect)
        texts = {page.title: next(page).text or "" for page in islice(articles, arguments.pages)}

    ours = defaultdict(list)
    reading = read_wikitext(pa.array(list(texts)), pa.array(list(texts.values())), site)
    for link in reading.links.to_pylist():
        ours[link["page"]].append(link)

    agreed = labels = labels_agreed = 0
    differences = defaultdict(list)
    for number, (page, text) in enumerate(texts.items()):
        code = mwparserfromhell.parse(text, skip_style_tags=True)
        theirs = [(their_title(link, foreign), link) for link in their_links(code)]
        their_counts = Counter(title for title, _ in theirs if title)
        our_counts = Counter(link["target"] for link in ours[number])
        agreed += (their_counts & our_counts).total()
        for title in (their_counts - our_counts).elements():
            link = next(link for other, link in theirs if other == title)
            differences["only theirs: " + explain_theirs(title, link, text)].append((page, title))
        for title in (our_counts - their_counts).elements():
            differences["only ours: " + explain_ours(title, code)].append((page, title))
        anchors = defaultdict(list)
        for link in ours[number]:
            anchors[link["target"]].append(link["anchor"] or "")
        for title, link in theirs:
            if link.text and title in anchors:
                label = " ".join(mwparserfromhell.parse(str(link.text)).strip_code().split())
                labels += 1
                if any(anchor.startswith(label) for anchor in anchors[title]):  # ours has the trail
                    labels_agreed += 1
                else:
                    cause = explain_label(str(link.text))
                    differences[f"label: {cause}"].append((str(link.text), anchors[title][0]))

    print(
        f"{len(texts):,} pages: {agreed:,} links agree, and {labels_agreed:,} of {labels:,} labels"
    )
    for kind, examples in sorted(differences.items()):
        print(f"{len(examples):6,} {kind}")
        for example in examples[:: 1 + len(examples) // 8]:
            print(f"{'':10}{example}")


if __name__ == "__main__":
    main()
