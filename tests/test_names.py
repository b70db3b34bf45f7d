"""What both methods of finding names promise."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tagger import Tagger

pytestmark = pytest.mark.parametrize("method", ["best", "nertuw"], scope="module")

PIECES = [
    *["Meryl Streep", "Paris", "Apple", "Steve Jobs", "Bérénice Bejo", "Be\u0301re\u0301nice"],
    *["#London", "@Google", "Jobs", "in", "the", "'s", "’s", "&amp;", "(", ")", '"', "İ", "🙂"],
    *["👩‍👩‍👧", "\u200d", "\n", "https://example.org/Paris", "$AAPL", "2012", "東京"],
]
texts = st.lists(st.sampled_from(PIECES + [" "] * 15), max_size=25).map("".join)


@pytest.fixture(scope="module")
def tagger(demo_kb, method):
    return Tagger(demo_kb, method=method)


@pytest.mark.parametrize(
    ("text", "name", "kind", "title"),
    [
        (
            "Meryl Streep and The Artist won at the Oscars",
            "The Artist",
            "MISC",
            "The Artist (film)",
        ),
        ("Steve Jobs showed the iPhone for Apple", "Apple", "ORG", "Apple Inc."),
        ("Jeff Bezos started Amazon in Seattle", "Amazon", "ORG", "Amazon (company)"),
        ("A weekend in Paris: the Louvre and the Seine", "Paris", "LOC", "Paris"),
        ("Driving from Dallas to Paris, in Lamar County", "Paris", "LOC", "Paris, Texas"),
    ],
)
def test_context_decides_the_link(names_in, method, text, name, kind, title):
    assert (name, kind, title) in names_in(text, method=method)


@pytest.mark.parametrize(
    "text",
    [
        "Baked an apple pie with cinnamon, using fruit from our own orchard",
        "A jaguar swam across the river in the rainforest",
        "I saw a film on Sunday at 10 https://example.org/Paris",
    ],
)
def test_concepts_dates_and_addresses_are_not_names(names_in, method, text):
    assert names_in(text, method=method) == []


@pytest.mark.parametrize("hashtag", ["MerylStreep", "merylstreep", "Meryl_Streep"])
def test_hashtags_link(names_in, method, hashtag):
    assert names_in(f"What a film #{hashtag}", method=method) == [(hashtag, "PER", "Meryl Streep")]


@pytest.mark.parametrize("text", ["İ 🙂 (Tim Cook's talk)", "We met “Tim Cook” &amp; left"])
def test_a_span_holds_the_name_alone(names_in, method, text):
    assert names_in(text, method=method) == [("Tim Cook", "PER", "Tim Cook")]


def test_a_person_without_an_article_has_no_link(names_in, method):
    found = names_in("Had lunch with Steve Quillfeather today", method=method)
    assert found == [("Steve Quillfeather", "PER", None)]


def test_names_of_different_types_stay_apart(names_in, method):
    found = names_in("In London Meryl Streep won again", method=method)
    assert [name[:2] for name in found] == [("London", "LOC"), ("Meryl Streep", "PER")]


def test_min_score_keeps_the_surer_names(tagger, demo_kb, method):
    text = "Meryl Streep and Steve Quillfeather saw the Tate in London"
    [every] = tagger.tag(text)["mentions"].to_pylist()
    least = (min(each["score"] for each in every) + max(each["score"] for each in every)) / 2
    [sure] = Tagger(demo_kb, method=method, min_score=least).tag(text)["mentions"].to_pylist()
    assert sure == [each for each in every if each["score"] >= least] != every


def test_a_long_post_is_tagged_to_its_end(names_in, method):
    found = names_in("We met Meryl Streep in London. " * 900, method=method)
    assert found == [("Meryl Streep", "PER", "Meryl Streep"), ("London", "LOC", "London")] * 900


@given(batch=st.lists(texts, min_size=1, max_size=4))
def test_offsets_are_exact_and_owe_nothing_to_the_batch(tagger, batch):
    for text, mentions in zip(batch, tagger.tag(batch)["mentions"].to_pylist(), strict=True):
        assert [mentions] == tagger.tag(text)["mentions"].to_pylist()
        done = 0
        for each in mentions:
            assert done <= each["start_char"] < each["end_char"]
            assert text[each["start_char"] : each["end_char"]] == each["text"]
            assert 0 < each["score"] <= 1
            done = each["end_char"]
