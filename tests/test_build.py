"""The tables that a build makes."""

import hashlib
import json

import pytest
import wikis
from wikis import page, redirect, rows

import kb
from kb import store

PAGES = [
    page("Mercury (planet)", "A [[planet]] near the [[Sun]], the [[sun|Day  star]], [[Sol]]."),
    page("Mercury (element)", "[[Mercury (element)|Itself]], [[Mercury]], [[Loop]], [[Absent]]."),
    page("Freddie Mercury", "[[Old Sol|the Sun’s]] [[Sun]]s [[Old Sol]] [[Dangling]]"),
    page("Sun", "[[Mercury (planet)|Mercury]] and [[planet]]s", page_id=900_000),
    page("Planet", "{{Infobox thing|size=big}} [[sun]] [[Absent (disambiguation)]]"),
    page(
        "Mercury",
        "'''Mercury''' is [[Mercury (planet)|a planet]] near the [[Sun]].\n"
        "* [[Mercury (element)]], found on a [[planet]]\n* ''[[Quicksilver Singer]]''\n"
        "* Mercury, a probe sent to the [[Sun]]\n== See also ==\n* [[Planet]]\n{{disambiguation}}",
    ),
    redirect("Quicksilver Singer", "Freddie Mercury"),
    redirect("Sol", "Sun#Name"),
    redirect("Old Sol", "Older Sol"),
    redirect("Older Sol", "Sol"),
    redirect("Loop", "Pool"),
    redirect("Pool", "Loop"),
    redirect("Dangling", "Gone"),
    redirect("Policy", "Wikipedia:Policy"),
    redirect("Merkur", "Mercury"),
]


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    return wikis.build(tmp_path_factory.mktemp("whole"), PAGES)


def test_redirects_are_followed_to_their_ends(whole):
    assert dict(rows(whole, "SELECT title, target FROM titles WHERE kind = 'redirect'")) == {
        **dict.fromkeys(["Sol", "Old Sol", "Older Sol"], "Sun"),
        **dict.fromkeys(["Loop", "Pool", "Dangling", "Policy"]),
        "Quicksilver Singer": "Freddie Mercury",
        "Merkur": "Mercury",
    }
    assert rows(whole, "SELECT kind, page_id FROM titles WHERE title = 'Sun'") == [
        ("article", 900_000)
    ]


def test_anchors_are_normalised_and_counted_through_redirects(whole):
    assert dict(rows(whole, "SELECT phrase, count FROM anchors WHERE title = 'Sun'")) == {
        "sun": 4,
        **dict.fromkeys(["suns", "day star", "sol", "old sol", "the sun's"], 1),
    }
    assert rows(whole, "SELECT capitalized_links FROM senses WHERE phrase = 'sun'") == [(3,)]


def test_a_phrase_means_what_titles_anchors_and_its_disambiguation_page_say(whole):
    senses = (
        "SELECT title, links, is_title, is_redirect, in_disambiguation "
        "FROM senses JOIN entities USING (entity_id) WHERE phrase = '{}' ORDER BY title"
    )
    assert rows(whole, senses.format("mercury")) == [
        ("Freddie Mercury", 0, False, False, True),
        ("Mercury (element)", 0, True, False, True),
        ("Mercury (planet)", 1, True, False, True),
    ]
    assert len(rows(whole, senses.format("merkur"))) == 3
    assert rows(whole, senses.format("older sol")) == [("Sun", 0, False, True, False)]


def test_the_link_graph_has_each_pair_of_articles_once(whole):
    assert dict(rows(whole, "SELECT title, inlinks FROM entities")) == {
        "Sun": 3,
        "Planet": 2,
        "Mercury (planet)": 1,
        "Mercury (element)": 0,
        "Freddie Mercury": 0,
    }
    assert rows(whole, "SELECT count(*) FROM links") == [(6,)]


def test_infobox_keywords(whole):
    assert rows(whole, "FROM infobox_keywords") == [("Planet", "infobox thing"), ("Planet", "size")]


def test_absent_pages_are_red_links_in_a_whole_dump_and_entities_in_a_partial_one(whole, tmp_path):
    missing = "SELECT title, page_id FROM titles WHERE kind = 'missing' ORDER BY title"
    assert rows(whole, missing) == []
    partial = wikis.build(tmp_path, PAGES, dump_kind="partial")
    assert rows(partial, missing) == [("Absent", None), ("Gone", None)]
    assert rows(partial, "SELECT title FROM anchors WHERE phrase = 'dangling'") == [("Gone",)]


MOSTLY_RED = [page("A", "[[B]] [[X]] [[Y]] [[Z]]"), page("B")]


@pytest.mark.parametrize(
    ("pages", "kind"),
    [
        (MOSTLY_RED, "partial"),
        ([*MOSTLY_RED, page("Main Page")], "whole"),
        ([*PAGES, *(redirect(f"To {number}", f"Away {number}") for number in range(9))], "partial"),
    ],
)
def test_the_kind_of_dump_is_judged_and_said(tmp_path, twikify, pages, kind):
    dump = wikis.write(tmp_path / "wiki.xml", wikis.dump(pages))
    assert f"A {kind} dump" in twikify("build", dump, "--kb", tmp_path / "kb.duckdb").stdout


def test_provenance_names_the_inputs(whole):
    with store.connect(whole) as con:
        facts = store.provenance(con)
    [dump] = json.loads(facts["dumps"])
    assert dump["sha256"] == hashlib.sha256(whole.with_name("wiki.xml").read_bytes()).hexdigest()
    assert (facts["wiki"], facts["language"], facts["dump_kind"]) == ("enwiki", "en", "whole")
    assert (facts["pages_read"], facts["pages_kept"], facts["pages_skipped"]) == ("15", "15", "0")


def test_another_language_is_told_what_is_english_only(tmp_path, twikify):
    pages = [page("Köln", "[[fluss|Fluss]]ufer [[Datei:A.png]]"), page("Fluss", "[[Köln]]")]
    dump = wikis.write(tmp_path / "de.xml", wikis.dump(pages, "de", {6: "Datei"}))
    result = twikify("build", dump, "--kb", tmp_path / "kb.duckdb", "--json")
    assert "English only" in result.stderr
    assert json.loads(result.stdout)["kept"] == {"article": 2}
    assert rows(tmp_path / "kb.duckdb", "FROM anchors ORDER BY ALL") == [
        ("flussufer", "Fluss", 1),
        ("köln", "Köln", 1),
    ]


def test_count_replaces_the_counts_and_nothing_else(tmp_path):
    path = wikis.build(tmp_path, PAGES)
    before, build_ids = wikis.tables(path), set()
    (tmp_path / "wiki.xml").unlink()
    for times in 3, 2:
        tweets = wikis.write(tmp_path / "tweets.csv", b"text\n" + b"the Day Star rises\n" * times)
        build_ids.add(kb.count(tweets, path).build_id)
        assert rows(path, "SELECT count FROM tweet_ngrams WHERE phrase = 'day star'") == [(times,)]
    assert wikis.tables(path) == before
    assert len(build_ids) == 2


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--tweets", "absent.parquet"], "absent.parquet"),
        (["--memory-limit", "lots"], "is not a size"),
        (["--memory-limit", "20MB"], "is too little"),
        (["absent.xml"], "There is no file absent.xml"),
    ],
)
def test_a_bad_option_is_refused_before_any_work(tmp_path, twikify, demo_data, options, cause):
    result = twikify("build", demo_data / "wiki.xml", "--kb", tmp_path / "kb.duckdb", *options)
    assert result.exit_code == 1
    [sentence] = result.stderr.splitlines()
    assert cause in sentence
    assert list(tmp_path.iterdir()) == []
