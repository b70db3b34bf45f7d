"""The orgs and seeds files, as `twikify orgs` reports them."""

import json

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from org_tweets import apple_tweets, labels, write_csv, write_orgs, write_seeds


@pytest.fixture
def check(twikify, demo_kb):
    def run(*words):
        result = twikify("orgs", *words, "--kb", demo_kb, "--json")
        return (json.loads(result.stdout) if result.exit_code == 0 else None), result.stderr

    return run


def seed_counts(rows):
    return rows[0]["related_seeds"], rows[0]["unrelated_seeds"]


def test_the_report_has_article_names_tweets_and_seeds(check, tmp_path):
    tweets = write_csv(tmp_path / "tweets.csv", "text", [["apple pie"], ["#Apple"], ["pineapple"]])
    seeds = write_seeds(tmp_path, apple_tweets(5))
    [row], messages = check(write_orgs(tmp_path), tweets, "--seeds", seeds)
    assert (row["article"], row["names"], row["tweets"]) == ("Apple Inc.", ["apple"], 2)
    assert "Apple" in row["rivals"]
    assert seed_counts([row]) == (2, 3)
    assert "seeds" not in messages


@pytest.mark.parametrize(
    ("row", "article"),
    [
        (("Ours", "apple", "Apple Inc."), "Apple Inc."),
        (("Ours", "apple", "apple computer"), "Apple Inc."),
        (
            ("Ours", "amazon", "https://en.wikipedia.org/wiki/Amazon_%28company%29"),
            "Amazon (company)",
        ),
        (("Apple", "apple"), "Apple Inc."),
        (("Microsoft Corporation", "msft"), "Microsoft"),
        (("Ours", "jaguar", "", "jaguar.com"), "Jaguar Cars"),
        (("Jaguar Plumbing", "jaguar"), None),
        (("Cider Ltd", "cider"), None),
    ],
)
def test_an_organization_is_resolved_by_title_name_or_homepage(check, tmp_path, row, article):
    [found], messages = check(write_orgs(tmp_path, row))
    assert found["article"] == article
    assert ("has no article" in messages) == (article is None)


def test_a_title_that_is_not_there_is_reported(check, tmp_path):
    _, messages = check(write_orgs(tmp_path, ("Google", "google", "Gogle LLC")))
    assert "no article 'Gogle LLC', so 'Google' is judged by 'Google'" in messages


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([("", "apple")], "needs an org"),
        ([("Apple", "")], "needs a query"),
        ([("Apple", "!!!")], "cannot be looked for"),
        ([("Apple", "apple", "Apple"), ("apple", "aapl", "Apple Inc.")], "keep one"),
        ([("", "")], "lists no organization"),
    ],
)
def test_a_bad_orgs_file_gets_one_sentence(check, tmp_path, rows, cause):
    report, messages = check(write_orgs(tmp_path, *rows))
    assert report is None
    assert cause in messages and messages.count("\n") == 1


def test_every_spelling_and_order_of_the_seeds_gives_the_same_labels(demo_kb, tmp_path):
    orgs, made = write_orgs(tmp_path), apple_tweets(8, seed=1)
    texts = [text for text, _ in apple_tweets(20)]
    expected = labels(demo_kb, texts, orgs, write_seeds(tmp_path, made))
    for spellings in (("no", "yes"), ("0", "1"), ("FALSE", " True ")):
        respelled = [(text, spellings[related]) for text, related in reversed(made)]
        assert labels(demo_kb, texts, orgs, write_seeds(tmp_path, respelled, "APPLE")) == expected
    rows = [{"org": "Apple", "text": text, "related": related} for text, related in made]
    pq.write_table(pa.Table.from_pylist(rows), tmp_path / "seeds.parquet")
    assert labels(demo_kb, texts, orgs, tmp_path / "seeds.parquet") == expected


def test_accents_match_however_they_are_encoded(check, tmp_path):
    orgs = write_orgs(tmp_path, ("Be\u0301jo", "bejo", "Be\u0301re\u0301nice Bejo"))
    report, _ = check(orgs, "--seeds", write_seeds(tmp_path, [("Bejo dances", "yes")], "BÉJO"))
    assert (report[0]["article"], seed_counts(report)) == ("Bérénice Bejo", (1, 0))


def test_doubtful_seeds_are_reported_and_left_out(check, tmp_path):
    rows = [
        ("Apple", "apple phone", "yes"),
        ("Apple", "Apple phone!", "yes"),
        ("Apple", "a big apple", "yes"),
        ("Apple", "RT @someone: A big apple", "no"),
        ("Apple", "apple sauce", ""),
        ("Aple", "apple pie", "no"),
    ]
    seeds = write_csv(tmp_path / "seeds.csv", "org,text,related", rows)
    report, messages = check(write_orgs(tmp_path), "--seeds", seeds)
    assert seed_counts(report) == (1, 0)
    assert "contradictory seeds for 'Apple': 'a big apple'" in messages
    assert "unknown organization 'Aple'" in messages
    assert "no answer" in messages


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (("Apple", "apple pie", "perhaps"), "true/false, yes/no or 1/0"),
        (("Apple", "", "yes"), "needs a text"),
        (("Apple", "apple pie", "no", "2"), "upgrade twikify"),
    ],
)
def test_a_bad_seed_gets_one_sentence(check, tmp_path, row, cause):
    seeds = write_csv(tmp_path / "seeds.csv", "org,text,related,seeds_format", [row])
    report, messages = check(write_orgs(tmp_path), "--seeds", seeds)
    assert report is None
    assert cause in messages and messages.count("\n") == 1
