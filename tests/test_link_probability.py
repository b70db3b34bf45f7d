import shutil

import pytest
from wikis import build, page, rows

import kb


def link_probability(kb_path, phrase):
    [(found,)] = rows(
        kb_path, f"SELECT link_probability FROM link_probabilities WHERE phrase = '{phrase}'"
    )
    return found


def count(kb_path, tweets):
    path = kb_path.with_name("tweets.csv")
    path.write_text("\n".join(["text", *tweets]))
    kb.count([str(path)], kb_path)


@pytest.fixture
def copy(demo_kb, tmp_path):
    return shutil.copy(demo_kb, tmp_path / "kb.duckdb")


def test_words_and_known_phrases_are_counted(copy):
    count(copy, ["We met Meryl Streep twice", "meryl streep! MERYL STREEP", "met twice"])
    counts = dict(rows(copy, "SELECT phrase, count FROM tweet_ngrams"))
    assert counts == {"we": 1, "met": 2, "twice": 2, "meryl": 3, "streep": 3, "meryl streep": 3}


def test_a_feed_collected_by_keyword_keeps_its_brand(copy, names_in):
    spellings = ["Jaguar E-Type", "Jaguar E-Type", "jaguar e-type"]
    count(copy, [f"my {name} is here" for name in spellings * 7_000])
    assert link_probability(copy, "jaguar e-type") > 0.25
    found = names_in("I drove a Jaguar E-Type", copy, method="nertuw")
    assert found == [("Jaguar E-Type", "MISC", "Jaguar E-Type")]


@pytest.mark.parametrize("method", ["best", "nertuw"])
def test_a_song_named_like_an_everyday_phrase_is_pruned_without_tweets(tmp_path, names_in, method):
    song = "{{Infobox song}} '''Right Now''' is a song by [[Meryl Streep]]. [[Category:2009 songs]]"
    kb_path = build(tmp_path, [page("Right Now", song), page("Meryl Streep", "[[Right Now]]")])
    assert link_probability(kb_path, "right now") < 0.01 < link_probability(kb_path, "meryl streep")
    assert names_in("I need coffee right now", kb_path, method=method) == []
