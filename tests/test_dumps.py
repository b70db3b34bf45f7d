"""Dump files in every packing, cut into shards anywhere, whole or damaged."""

import bz2
import gzip
import io
import random

import mwxml
import numpy as np
import pytest
import wikis
from hypothesis import given, settings
from hypothesis import strategies as st
from wikis import dump, page, revision, rows, write

import kb
from kb.dump import bzip2, files
from kb.dump.files import BadDumpError, Shard, find_dump_files
from kb.dump.pages import find_pages, read_strings

XML = dump([*wikis.bulky_pages(120), page("Long", wikis.bulky_pages(1, 350_000)[0])])
PACKINGS = {
    "plain": XML,
    "gzip": gzip.compress(XML),
    "one stream": bz2.compress(XML, 1),
    "multistream": wikis.multistream(XML),
}


@pytest.fixture
def small_shards(monkeypatch):
    monkeypatch.setattr(files, "PACKED_SHARD_BYTES", (20_000, 20_000))


def read_in_shards(path, cuts=None):
    [file] = find_dump_files([path])
    bounds = [0, *(cuts or []), file.size]
    shards = map(Shard, [file] * len(bounds), bounds, bounds[1:]) if cuts else file.shards()
    return [bytes(shard.read()) for shard in sorted(shards, key=lambda shard: shard.start)]


@pytest.mark.parametrize("packing", PACKINGS)
def test_shards_tile_the_xml_and_split_no_page(tmp_path, small_shards, packing):
    pieces = read_in_shards(write(tmp_path / "dump", PACKINGS[packing]))
    assert b"".join(pieces) == XML
    assert sum(map(bool, pieces)) > 2
    assert all(piece.count(b"<page>") == piece.count(b"</page>") for piece in pieces)


def test_a_shard_may_end_at_any_byte(tmp_path):
    xml = dump([page("A"), page("B")])
    for name, content in ("plain", xml), ("packed", wikis.multistream(xml, 97)):
        path = write(tmp_path / name, content)
        for cut in range(1, len(content), 1 if name == "plain" else 23):
            assert b"".join(read_in_shards(path, [cut])) == xml


@pytest.mark.parametrize("starts_block", [True, False])
def test_a_magic_number_inside_a_block_is_stepped_over(tmp_path, monkeypatch, starts_block):
    path = write(tmp_path / "dump", PACKINGS["one stream"])
    find_marks, by_chance = bzip2._find_marks, bzip2.Mark(8 * 200_001 + 3, starts_block)
    monkeypatch.setattr(
        bzip2,
        "_find_marks",
        lambda file, start: iter(
            sorted([*find_marks(file, start), *[by_chance] * (start <= 200_001)])
        ),
    )
    for cuts in [100_000, 300_000], [200_000], [200_000, 200_002]:
        assert b"".join(read_in_shards(path, cuts)) == XML


@pytest.mark.parametrize("packing", ["gzip", "one stream", "multistream"])
def test_damage_never_loses_pages_silently(tmp_path, monkeypatch, packing):
    monkeypatch.setattr(files, "PACKED_SHARD_BYTES", (150_000, 150_000))
    sound, chance = PACKINGS[packing], random.Random(0)
    seams = [at for at in range(len(sound)) if sound.startswith(b"BZh1", at)][1:3]
    places = [*(seam + step for seam in seams for step in (-9, 0, 5, 11))]
    places += chance.sample(range(10, len(sound) - 10), 6)
    noticed = 0
    for place in places:
        flipped = sound[:place] + bytes([sound[place] ^ 16]) + sound[place + 1 :]
        holed = sound[:place] + bytes(len(sound[place:][:60_000])) + sound[place + 60_000 :]
        for damaged in flipped, holed, sound[:place]:
            try:
                assert b"".join(read_in_shards(write(tmp_path / "dump", damaged))) == XML
            except BadDumpError:
                noticed += 1
    assert noticed >= 2 * len(places)


texts = st.text(
    st.characters(codec="utf-8", exclude_categories=["Cc", "Cn"]) | st.sampled_from("<>&\n\r")
)


@settings(max_examples=50)
@given(st.lists(texts, min_size=1, max_size=5), st.sampled_from(["utf-8", "ascii"]))
def test_texts_are_those_that_mwxml_reads(page_texts, encoding):
    xml = dump([page("A & B", text) for text in page_texts])
    xml = xml.decode().encode(encoding, "xmlcharrefreplace")
    expected = [(each.id, next(each).text or "") for each in mwxml.Dump.from_file(io.BytesIO(xml))]
    data = np.frombuffer(xml, np.uint8)
    pages = find_pages(data)
    found = zip(pages["page_id"], read_strings(data, pages["text"]).to_pylist(), strict=True)
    assert list(found) == expected


def test_every_page_is_kept_or_skipped_for_a_reason(tmp_path, twikify):
    old, new = revision("[[Old]]", "2019-05-01T00:00:00Z"), revision("[[New]]")
    upload = "<upload><timestamp>2030-01-01T00:00:00Z</timestamp><src>x</src></upload>"
    slot = "<content><model>json</model><text>[[Slot]]</text></content></revision>"
    first = [
        page("Star Trek: Voyager", inside=new.replace("</revision>", slot) + old + upload),
        page("Marked", inside="<revision><!-- x --><text><![CDATA[<b>[[New]]]]></text></revision>"),
        page("Twice", "[[Old]]", timestamp="2019-01-01T00:00:00Z"),
        page("Talk:Twice", namespace=1),
        page("Bare", inside=""),
        page("Blank", " \n"),
        page("Deleted", None),
        page("Style", model="css"),
    ]
    write(tmp_path / "a.xml", dump(first))
    write(
        tmp_path / "b.xml", dump([page("Twice", "[[New]]"), page("By text", "#Redirect [[twice]]")])
    )
    path = tmp_path / "kb.duckdb"
    result = twikify("build", tmp_path / "a.xml", tmp_path / "b.xml", "--kb", path)
    assert "Pages read: 10\n  kept: 4 (article 3, redirect 1)\n" in result.stdout
    assert (
        "skipped: 6 (deleted text 1, empty text 1, no revision 1, not wikitext 1, older copy 1, "
        "other namespace 1)"
    ) in result.stdout
    assert rows(path, "FROM anchors") == [("new", "New", 3)]
    assert rows(path, "SELECT title, target FROM redirects") == [("By text", "Twice")]


def test_a_folder_of_parts_in_any_packing_gives_the_same_tables(tmp_path, small_shards):
    pages = wikis.bulky_pages(90)
    folder = tmp_path / "parts [new] *"
    folder.mkdir()
    windows = b"\xef\xbb\xbf" + dump(pages[:30]).replace(b"\n", b"\r\n")
    write(folder / "wiki1.xml", windows)
    write(folder / "wiki2.xml-p31p60.bz2", wikis.multistream(dump(pages[30:60])) + bytes(100))
    write(folder / "wiki3.gz", gzip.compress(dump(pages[60:75]) + dump(pages[75:])))
    write(folder / "copy.xml", windows)
    write(folder / "wiki-index2.txt-p31p60.bz2", bz2.compress(b"1:31:Page 30"))
    write(folder / "SHA256SUMS", b"")
    kb.build(folder, folder / "kb.duckdb", workers=2)
    assert wikis.tables(folder / "kb.duckdb") == wikis.tables(wikis.build(tmp_path, pages))


SMALL = dump([page("A"), page("B")])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not a MediaWiki XML dump"),
        (b"id,text\n1,hello\n", "not a MediaWiki XML dump"),
        (SMALL.decode().encode("utf-16"), "not a MediaWiki XML dump (UTF-8"),
        (SMALL[:-13], "cut off"),
        (SMALL[:200], "cut off"),
        (bz2.compress(SMALL)[:-20], "cut off"),
        (gzip.compress(SMALL)[:-20], "cut off"),
        (bz2.compress(XML[: XML.rindex(b"<page>")]), "cut off"),
        (SMALL.replace(b"</page>", b"", 1), "tags that do not match"),
        (SMALL.replace(b"<page>", b"", 1), "not"),
        (SMALL.replace(b"<ns>0</ns>", b"", 1), "no <title>, <ns> or <id>"),
        (SMALL.replace(b"Some", b"Caf\xe9"), "not UTF-8"),
        (dump([page("Talk:A", namespace=1)]), "article with text"),
        (dump([]), "article with text"),
    ],
    ids=range(14),
)
def test_a_bad_dump_gets_one_sentence_and_leaves_nothing(tmp_path, twikify, content, cause):
    result = twikify("build", write(tmp_path / "dump", content), "--kb", tmp_path / "kb.duckdb")
    assert result.exit_code == 1
    assert cause in result.stderr.splitlines()[-1]
    assert [path.name for path in tmp_path.iterdir()] == ["dump"]


def test_dumps_of_two_languages_are_refused(tmp_path):
    paths = [write(tmp_path / code, dump([page("A")], code)) for code in ("en", "nl")]
    with pytest.raises(kb.TwikifyError, match="one knowledge base for each"):
        kb.build(paths, tmp_path / "kb.duckdb")
