import unicodedata

import numpy as np
import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kb.text import tokens as token
from kb.text.matcher import PhraseTable, phrase_keys
from kb.text.tokens import run_together_keys, tokenize

TRICKY = [
    *"aZ İß.'’-#@$&;:/+_ \n\t",
    "&amp;",
    "😀",
    "👍🏽",
    "\u0301",
    "\u200d",
    "東",
    "http://",
    "'s",
    "𝐀",
]
tricky_text = st.lists(st.sampled_from(TRICKY), max_size=30).map("".join) | st.text(max_size=30)


def words(text):
    tokens = tokenize(pa.array([text]))
    return [text[start:end] for start, end in zip(tokens.start_char, tokens.end_char, strict=True)]


def spotted(phrases, text):
    tokens = tokenize(pa.array([text]))
    spots = PhraseTable.of(pa.array(phrases)).spot(tokens)
    return tokens.text(spots.first, spots.end).to_pylist()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Obama's (Chicago) speech", ["Obama", "'s", "(", "Chicago", ")", "speech"]),
        ("O’Neil doesn’t", ["O’Neil", "doesn’t"]),
        ("the U.S. and J.K Rowling", ["the", "U.S.", "and", "J.K", "Rowling"]),
        ("RT @a_b: #Big_Day $AAPL $5", ["RT", "@a_b", ":", "Big_Day", "AAPL", "$", "5"]),
        ("AT&amp;T", ["AT", "&amp;", "T"]),
        ("C++ or C#!!!", ["C++", "or", "C#", "!!!"]),
        ("iPhoneを買った", ["iPhone", "を買った"]),
    ],
)
def test_splitting(text, expected):
    assert words(text) == expected


@pytest.mark.parametrize(
    "address",
    ["https://example.org/Paris?a=b", "www.paris.example", "a.example/paris", "paris@a.example"],
)
def test_names_inside_addresses_are_not_spotted(address):
    assert list(tokenize(pa.array([address])).kind) == [token.URL]
    assert spotted(["paris"], f"see {address} from Paris") == ["Paris"]


@pytest.mark.parametrize(
    ("phrase", "written"),
    [
        ("coca-cola", "COCA COLA"),
        ("beyoncé", "Beyonce"),
        ("beyonce", "Beyonce\u0301"),
        ("st louis", "St. Louis"),
        ("istanbul", "İstanbul"),
        ("at&t", "AT&amp;T"),
        ("mcdonald's", "McDonald’s"),
        ("yahoo!", "Yahoo"),
    ],
)
def test_spellings_of_one_phrase_match(phrase, written):
    assert spotted([phrase], f"😀 so {written}, then") == [written]


def test_phrases_do_not_cross_sentences_lines_or_handles():
    assert spotted(["new york"], "new. York new\nYork new @york New York") == ["New York"]


def test_overlapping_phrases_are_all_spotted():
    phrases = ["new york", "york", "new york times", "times"]
    assert spotted(phrases, "New York Times") == ["New York", "New York Times", "York", "Times"]
    assert len(spotted(["a", "a a", "a a a", "a a a a"], "a " * 50)) == 50 + 49 + 48 + 47


def test_a_hashtag_has_the_key_of_its_words_run_together():
    hashtags = tokenize(pa.array(["#BarackObama #barack_obama"]))
    assert set(hashtags.key) == set(run_together_keys(pa.array(["Barack Obama"])))


@given(st.lists(tricky_text | st.none(), max_size=5))
def test_offsets_point_into_the_text_as_given(texts):
    tokens = tokenize(pa.array(["skipped", *texts], pa.string())[1:])
    for text, first, end in zip(texts, tokens.starts[:-1], tokens.starts[1:], strict=True):
        run = np.arange(first, end)
        spans = list(zip(tokens.start_char[run], tokens.end_char[run], strict=True))
        assert tokens.text(run, run + 1).to_pylist() == [text[a:b] for a, b in spans]
        assert all(a < b for a, b in spans)
        assert sorted(np.ravel(spans)) == list(np.ravel(spans))


@given(st.text("abcéÅñ' -", max_size=20))
def test_keys_ignore_case_and_normal_form(text):
    spellings = [text, text.upper(), unicodedata.normalize("NFD", text), f"  {text} "]
    assert len(set(phrase_keys(pa.array(spellings)))) == 1
