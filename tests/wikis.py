"""Writes tiny dumps, and reads what was built from them."""

import bz2
import itertools
import random
import string
from xml.sax.saxutils import escape, quoteattr

import kb
from kb import store

ENGLISH_NAMESPACES = {1: "Talk", 4: "Wikipedia", 6: "File", 10: "Template", 14: "Category"}
DUMP_TABLES = "entities articles redirects disambiguations disambiguation_entries senses links"

_ids = itertools.count(1)


def revision(text, timestamp="2020-01-01T00:00:00Z", model="wikitext"):
    element = f'<text xml:space="preserve">{escape(text)}</text>' if text is not None else None
    return (
        f"<revision><id>{next(_ids)}</id><timestamp>{timestamp}</timestamp>"
        "<contributor><username>Bot</username><id>7</id></contributor>"
        f"""<model>{model}</model>{element or '<text deleted="deleted" />'}</revision>"""
    )


def page(title, text="Some text.", *, namespace=0, page_id=None, inside=None, **of_revision):
    """`inside` replaces the one revision."""
    inside = revision(text, **of_revision) if inside is None else inside
    return (
        f"  <page>\n<title>{escape(title)}</title><ns>{namespace}</ns>"
        f"<id>{page_id or next(_ids)}</id>{inside}\n  </page>\n"
    )


def redirect(title, target):
    return page(
        title, inside=f"<redirect title={quoteattr(target)} />{revision(f'#REDIRECT [[{target}]]')}"
    )


def dump(pages, language="en", namespaces=ENGLISH_NAMESPACES, case="first-letter"):
    listed = "".join(
        f'<namespace key="{key}" case="{case}">{name}</namespace>'
        for key, name in namespaces.items()
    )
    return (
        '<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" '
        f'xml:lang="{language}">\n<siteinfo><dbname>{language}wiki</dbname>'
        f"<base>https://{language}.example.org/wiki/Main_Page</base><case>{case}</case>"
        f"<namespaces>{listed}</namespaces></siteinfo>\n{''.join(pages)}</mediawiki>\n"
    ).encode()


def bulky_pages(count, letters=3000):
    """Pages that link in a ring and hardly pack, so that a few fill many bzip2 blocks."""
    noise = random.Random(0)
    return [
        page(
            f"Page {number}",
            f"See [[Page {(number + 1) % count}|next]].\n\n"
            + "".join(noise.choices(string.ascii_letters + " ", k=letters)),
            page_id=number + 1,
        )
        for number in range(count)
    ]


def multistream(xml, stream_bytes=50_000):
    starts = range(0, len(xml), stream_bytes)
    return b"".join(bz2.compress(xml[start : start + stream_bytes], 1) for start in starts)


def write(path, content):
    path.write_bytes(content)
    return path


def build(folder, pages, *, dump_kind=None, **site):
    """Returns the path of a knowledge base of these pages."""
    path = folder / "kb.duckdb"
    kb.build(write(folder / "wiki.xml", dump(pages, **site)), path, dump_kind=dump_kind)
    return path


def rows(kb_path, query):
    with store.connect(kb_path) as con:
        return con.execute(query).fetchall()


def tables(kb_path):
    return {name: rows(kb_path, f"FROM {name} ORDER BY ALL") for name in DUMP_TABLES.split()}
