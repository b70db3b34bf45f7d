import json

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

CONLL = "Meryl B-PER\nStreep I-PER\nis O\nin O\nLondon B-ORG\n\nGood O\nmorning O\n"


def entity(start, end, kind, title=None):
    return {"start": start, "end": end, "type": kind, "title": title}


@pytest.fixture
def scores(twikify, demo_kb):
    def run(path):
        result = twikify("eval", path, "--kb", demo_kb, "--json")
        assert result.exit_code == 0, result.stderr
        return json.loads(result.stdout)

    return run


def test_names_and_links_are_scored(scores, tmp_path):
    rows = [
        {
            "text": "Meryl Streep is in #London with @someone",
            "entities": [
                entity(0, 12, "PER", "Meryl Streep"),
                entity(19, 26, "LOC", "England"),
                entity(32, 40, "PER"),
            ],
        },
        {"text": "I love New York City", "entities": [entity(7, 20, "ORG", "Big Apple")]},
        {"text": "good morning", "entities": [entity(0, 4, "MISC")]},
    ]
    pq.write_table(pa.Table.from_pylist(rows), tmp_path / "gold.parquet")
    found = scores(tmp_path / "gold.parquet")
    names = {row["type"]: (row["precision"], row["recall"]) for row in found["names"]}
    assert names["all"] == pytest.approx((2 / 3, 2 / 4))
    assert names["LOC"] == (1 / 2, 1)
    assert names["spans only"] == (1, 3 / 4)
    assert found["links"][0]["f1"] == pytest.approx(2 / 3)  # the redirect is followed


@pytest.mark.parametrize(
    "saved",
    [
        CONLL,
        "\ufeff" + CONLL.replace("\n", "\r\n").replace(" ", "\t"),
        "-DOCSTART- O\n\n# id = 1\n" + CONLL.replace(" ", " NN ").replace("B-ORG", "S-corporation"),
    ],
)
def test_conll_as_it_is_saved(scores, tmp_path, saved):
    (tmp_path / "gold.conll").write_bytes(saved.encode())
    every = scores(tmp_path / "gold.conll")["names"][0]
    assert (every["gold"], every["found"], every["f1"]) == (2, 2, 0.5)


def test_a_tagged_file_serves_as_gold(scores, twikify, demo_kb, demo_data, tmp_path):
    twikify("tag", demo_data / "tweets.csv", "-o", tmp_path / "tagged.parquet", "--kb", demo_kb)
    assert scores(tmp_path / "tagged.parquet")["names"][0]["f1"] == 1


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.conll", "Meryl B-PER\nStreep\n", "line 2: expected a word and then a tag"),
        ("a.conll", "Meryl B-ACTOR\n", "the type 'ACTOR' is unknown"),
        ("a.conll", "hello O\n", "no labelled name"),
        ("a.csv", "text\nhello\n", "has no labels"),
        ("a.jsonl", json.dumps({"text": "hi", "entities": [entity(0, 9, "PER")]}), "not within"),
    ],
)
def test_bad_gold_is_a_sentence(twikify, demo_kb, tmp_path, name, content, cause):
    (tmp_path / name).write_text(content)
    result = twikify("eval", tmp_path / name, "--kb", demo_kb)
    assert result.exit_code == 1
    assert cause in result.stderr
