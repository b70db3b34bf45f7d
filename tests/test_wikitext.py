"""Links, templates and first sentences, as MediaWiki reads them."""

import pyarrow as pa
import pyarrow.compute as pc
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kb.dump.site import Site
from kb.wikitext import read_wikitext

ENGLISH = Site(namespaces={1: "Talk", 6: "File", 14: "Category", 100: "Portal"})
GREEK = Site("el", namespaces={6: "Αρχείο", 10: "Πρότυπο", 14: "Κατηγορία"})


def read(*texts, site=ENGLISH):
    titles = pa.array(["Title"] * len(texts), pa.string())
    return read_wikitext(titles, pa.array(texts, pa.string()), site)


def links(text, site=ENGLISH):
    found = read(text, site=site).links
    anchors = pc.coalesce(found["anchor"], found["target"])
    return list(zip(found["target"].to_pylist(), anchors.to_pylist(), strict=True))


def article(text, site=ENGLISH):
    return read(text, site=site).articles.to_pylist()[0]


@pytest.mark.parametrize(
    ("written", "title"),
    [
        ("paris", "Paris"),
        ("école", "École"),
        ("ß", "ß"),
        ("New_York__City", "New York City"),
        ("  New   York ", "New York"),
        (":Paris", "Paris"),
        ("Paris#History", "Paris"),
        ("Paris _#History", "Paris"),
        ("AT&amp;T", "AT&T"),
        ("R&notes", "R&notes"),
        ("A&#8211;B&nbsp;C", "A–B C"),
        ("Caf%C3%A9", "Café"),
        ("100% Love", "100% Love"),
        ("Cafe\u0301", "Café"),
        ("Paris\u200e", "Paris"),
        ("Star Trek: Voyager", "Star Trek: Voyager"),
        ("w:paris", "Paris"),
        (":en:Star Trek: Voyager", "Star Trek: Voyager"),
        ("Pa<!-- hidden -->ris", "Paris"),
        ("File", "File"),
    ],
)
def test_a_target_becomes_a_title(written, title):
    assert links(f"[[{written}|label]]") == [(title, "label")]


@pytest.mark.parametrize(
    "text",
    [
        "[[File:A.jpg|thumb]] [[image:A.jpg]] [[Category:Cities]] [[:Category:Cities]]",
        "[[Talk:Paris]] [[WP:NPOV]] [[ portal : France]] [[User_talk:Someone]]",
        "[[fr:Paris]] [[:de:Paris]] [[wikt:city|city]] [[w:fr:Paris]] [[http://example.org]]",
        "[[#History]] [[]] [[ |label]] [[{{PAGENAME}}]] [[A<b>B]] [[Two\nlines]]",
        "<!-- [[A]] --> <nowiki>[[B]]</nowiki> <MATH x=1>[[C]]</MATH > [<nowiki/>[D]]",
        "<ref name=a>[[Publisher]]</ref> <pre>[[E]]</pre> <!-- never closed [[F]]",
        f"[[{'long' * 70}]] [[Never closed",
    ],
)
def test_what_is_not_a_link_to_an_article(text):
    assert links(text) == []


@pytest.mark.parametrize(
    ("text", "anchor"),
    [
        ("[[bus]]es", "buses"),
        ("[[Bus|coach]]es, too", "coaches"),
        ("[[Bus]]'s", "Bus"),
        ("[[Bus]]<nowiki/>es", "Bus"),
        ("[[Bus|''The  '''Bus''''']]", "The Bus"),
        ("[[Bus|''Bus'''s]]", "Bus's"),
        ("[[Bus|B&amp;B&nbsp;bus]]", "B&B bus"),
        ("[[Bus|<small>big</small><br />bus]]", "big bus"),
        ("[[Bus|{{nowrap|the bus}}]]", "the bus"),
        ("[[Bus|{{lang|fr|l{{'}}autobus}}]]", "l'autobus"),
        ("[[Bus|C<nowiki>#</nowiki>]]", "C#"),
        ("[[Bus|{{convert|3|m}}]]", ""),
        ("[[[Bus]]]", "Bus"),
    ],
)
def test_an_anchor_is_what_the_reader_sees(text, anchor):
    assert links(text) == [("Bus", anchor)]


def test_links_count_in_captions_and_templates_and_after_broken_markup():
    text = (
        "[[File:A.jpg|thumb|[[One]]]] {{box|x=[[Two|2]]|{{inner|[[Three]]}}}} <ref name=a/>"
        "[[broken {{unclosed [[Four]] ]] }} }} [[Outer|[[Five]]]] <ref> [[Six]]"
    )
    assert [target for target, _ in links(text)] == ["One", "Two", "Three", "Four", "Five", "Six"]


def test_capitals_are_those_of_the_anchor():
    found = read("[[apple]] [[Apple]] [[Apple|fruit]] [[apple|iPhone maker]] [[Ωμέγα]]").links
    assert found["is_capitalized"].to_pylist() == [False, True, False, True, True]


def test_another_language_has_its_own_namespaces_and_trail():
    text = "[[αθήνα]]ς [[Αρχείο:Α.svg]] [[Εικόνα:Α.jpg]] [[en:Athens]] [[κατηγορία:πόλεις]]"
    assert links(text, GREEK) == [("Αθήνα", "αθήνας")]
    assert article(text, GREEK)["categories"] == ["Πόλεις"]
    assert links("[[iPod]]", Site(capitalizes_titles=False)) == [("iPod", "iPod")]


def test_an_article_gives_its_infobox_and_addresses():
    facts = article(
        "{{Short description|A ''loud'' band}}{{Template:Infobox_musical artist <!-- note -->\n"
        "| Name = [[A|B]] | birth_date = \n| background = group_or_band\n"
        "| module = {{Infobox person|embed=yes|spouse={{marriage|end=1999}}}}\n"
        "| website = {{URL|example.org/band}}}}{{Navbox|title=x}}{{Twitter|@the_band|Band}}"
        "[[Category:Rock_bands|Band]][[category: rock bands]][[Category:Trios]]"
    )
    assert facts["infobox"] == "infobox musical artist"
    assert set(facts["keywords"]) == {
        *("infobox musical artist", "name", "background", "background=group_or_band"),
        *("module", "infobox person", "embed", "spouse", "website"),
    }
    assert facts["categories"] == ["Rock bands", "Trios"]
    assert (facts["homepage"], facts["twitter_handle"]) == ("example.org/band", "the_band")
    assert facts["short_description"] == "A loud band"
    assert article("{{Speciesbox|genus=Malus}}")["infobox"] == "speciesbox"
    assert article("{{Official website|https://example.org}}")["homepage"] == "https://example.org"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        *(
            (f"{{{{{name}}}}}", True)
            for name in ["disambiguation", "Dab", "hndis|Doe, J", "geodis"]
        ),
        *((f"{{{{{name}}}}}", True) for name in ["Surname", "set index article", "ship index"]),
        ("__DISAMBIG__", True),
        ("[[A]]{{disambiguation needed|date=May 2020}}", False),
        ("{{italic disambiguation}}{{about|x}}<!-- {{disambiguation}} -->", False),
    ],
)
def test_disambiguation_pages_are_known_by_their_templates(text, expected):
    assert read(text).is_disambiguation.tolist() == [expected]


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        (
            "{{Infobox|a=B. C}}\n[[File:A.jpg|A [[cat]]. Yes]]\n:''See also X.''\n__NOTOC__\n"
            "{| class=x\n| cell\nmore\n|}\n'''Ann''' ({{IPA|an}}; born 1949) is a [[Poet|poet]]."
            "<ref>Cited.</ref> She writes.",
            "Ann (born 1949) is a poet.",
        ),
        (
            "Dr. J. Doe of St. Louis is a U.S. Army vet. He is old.",
            "Dr. J. Doe of St. Louis is a U.S. Army vet.",
        ),
        ("Acme Corp. is a firm\nin [[town]]s\n\nNext paragraph.", "Acme Corp. is a firm in towns"),
        ("'''{{lang|fr|Le Monde}}''' ({{IPA|x}}) is a paper.", "Le Monde is a paper."),
        ("[https://example.org/a Acme] is a firm.", "Acme is a firm."),
        ("é" * 1000, "é" * 250),
        ("{{stub}}", None),
    ],
)
def test_the_first_sentence_is_plain_text(text, sentence):
    assert article(text)["first_sentence"] == sentence


PIECES = [
    *["[[", "]]", "{{", "}}", *"[]{}|=:#'", "''", "__", *"<>/_&%.(Abé字😀"],
    *["\n", " ", "<!--", "-->", "<ref>", "</ref>", "<nowiki>", "</nowiki>", "{|", "|}", "\n*"],
    *["Category:", "File:", "Infobox ", "dab", "&amp;", "&#0;", "&#xD800;", "%ff", "%0A", "%00"],
]
soups = st.lists(st.sampled_from(PIECES), max_size=40).map("".join)


@settings(max_examples=60)
@given(st.lists(soups, min_size=2, max_size=8))
def test_any_markup_gives_sound_titles_whatever_page_comes_before(texts):
    together, alone = read(*texts), read(texts[-1])
    together.links.validate(full=True)
    together.articles.validate(full=True)
    last = together.links.filter(pc.field("page") == len(texts) - 1)
    assert last.drop_columns("page") == alone.links.drop_columns("page")
    assert together.articles[-1:].to_pylist() == alone.articles.to_pylist()
    for title in together.links["target"].to_pylist():
        assert title == " ".join(title.split()) != ""
        assert not set(title) & set("[]{}|<>#_\0\ufffd")


@pytest.mark.parametrize(
    "piece", ["[[", "{{", "[[a|", "{{a|b=", "]]", "<ref>", "<ref ", "<nowiki></", "__A", "''", "&"]
)
@pytest.mark.parametrize("closer", ["", "]]}}"])
def test_a_page_of_unbalanced_or_nested_markup_is_read(piece, closer):
    """At this size, quadratic work would take minutes."""
    text = f"[[First]] {piece * 300_000}{closer * 300_000} [[Last]]"
    targets = read(text).links["target"].to_pylist()
    assert (targets[0], targets[-1]) == ("First", "Last")
