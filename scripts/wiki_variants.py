"""Knowledge bases of several sizes and kinds, which the name model is trained and scored with."""

import re
import tempfile
import zlib
from importlib.resources import files
from pathlib import Path
from xml.sax.saxutils import escape

import indexed_bzip2
import numpy as np
import pyarrow.parquet as pq

import kb
from kb.counts import EVERYDAY_PHRASES

JUNK_PAGES = 10_000
_JUNK_PAGE = """<page><title>{title}</title><ns>0</ns><id>{id}</id><revision><id>{id}</id>
<timestamp>2020-01-01T00:00:00Z</timestamp><model>wikitext</model><format>text/x-wiki</format>
<text>{{{{Infobox {kind}}}}} '''{name}''' is a 2009 {kind}. {links} [[Category:2009 {kind}s]]</text>
</revision></page>
"""
_FIRST_JUNK_ID = 900_000_000


def knowledge_base(data: Path, work: Path, variant: str) -> Path:
    """Builds the variant in `work`, unless it is there already."""
    path = work / f"{variant}.duckdb"
    if path.exists():
        return path
    sample = sorted((data / "wikipedia").glob("*.xml.bz2"))
    million, keyword_feed = data / "tweets/million.parquet", data / "tweets/orgs/weps3.parquet"
    with tempfile.TemporaryDirectory() as folder:
        made = Path(folder, "wiki.xml")
        dumps = {
            "demo": lambda: [Path(str(files("tagger.demo") / "data" / "wiki.xml"))],
            "eighth": lambda: [_write_share(sample, 8, made)],
            "half": lambda: [_write_share(sample, 2, made)],
            # The model is trained with one half of the everyday phrases, and scored with the other.
            "junk-to-train": lambda: [*sample, _write_junk(sample[0], 0, made)],
            "junk": lambda: [*sample, _write_junk(sample[0], 1, made)],
        }.get(variant, lambda: sample)()
        tweets = {"no-tweets": [], "keyword-feed": [keyword_feed]}.get(variant, [million])
        kb.build(dumps, path, tweets=[str(each) for each in tweets])
    return path


def _write_share(dumps: list[Path], one_in: int, path: Path) -> Path:
    """Keeps pages by a hash of their titles. A redirect goes with its target."""
    with path.open("wb") as out:
        out.write(_header(dumps[0]))
        for dump in dumps:
            with indexed_bzip2.open(str(dump)) as file:
                pages = file.read().removesuffix(b"\n").removesuffix(b"</mediawiki>")
            for page in pages.split(b"<page>")[1:]:
                titles = re.findall(rb'<(?:title>|redirect title=")([^<"]*)', page[:1000])
                if zlib.crc32(titles[-1]) % one_in == 0:
                    out.write(b"<page>" + page)
        out.write(b"</mediawiki>\n")
    return path


def _write_junk(dump: Path, half: int, path: Path) -> Path:
    """Rare songs and films, named like the commonest phrases that tweets write in lower case."""
    everyday = pq.read_table(EVERYDAY_PHRASES).sort_by([("count", "descending")]).to_pylist()
    names = [
        row["phrase"].title()
        for row in everyday
        if row["uncapitalized"] > 2 * row["capitalized"] and re.fullmatch("[a-z ]+", row["phrase"])
    ][half::2][:JUNK_PAGES]
    random = np.random.default_rng(half)
    kinds = random.choice(["song", "film"], len(names))
    titles = [
        name if " " in name else f"{name} ({kind})" for name, kind in zip(names, kinds, strict=True)
    ]
    with path.open("wb") as out:
        out.write(_header(dump))
        for number, (name, kind, title) in enumerate(zip(names, kinds, titles, strict=True)):
            links = " ".join(
                f"[[{titles[i]}|{names[i]}]]" for i in random.integers(len(names), size=2)
            )
            page = _JUNK_PAGE.format(
                title=escape(title), id=_FIRST_JUNK_ID + number, kind=kind, name=name, links=links
            )
            out.write(page.encode())
        out.write(b"</mediawiki>\n")
    return path


def _header(dump: Path) -> bytes:
    with indexed_bzip2.open(str(dump)) as file:
        return file.read(100_000).split(b"<page>")[0]
