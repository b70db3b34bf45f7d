import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from kb import TwikifyError
from kb.tweets import read_table
from tagger import Tagger
from tagger.columns import MENTIONS, ORGANIZATIONS

TEXT = "🙂 Meryl Streep was in Paris"


@pytest.fixture(scope="module")
def tagger(demo_kb):
    return Tagger(demo_kb, workers=2)


@pytest.mark.parametrize(
    "tweets",
    [
        TEXT,
        [TEXT],
        iter([TEXT]),
        pa.array([TEXT], pa.large_string()),
        pa.chunked_array([[], [TEXT]], pa.string()),
        pa.record_batch({"text": pa.array([TEXT]).dictionary_encode()}),
    ],
)
def test_texts_in_any_form(tagger, tweets):
    (row,) = tagger.tag(tweets).to_pylist()
    first = row["mentions"][0]
    assert (row["text"], first["title"]) == (TEXT, "Meryl Streep")
    assert TEXT[first["start_char"] : first["end_char"]] == first["text"]


def test_no_tweets_and_empty_tweets(tagger):
    assert tagger.tag([]).schema == pa.schema({"text": pa.string(), "mentions": MENTIONS})
    assert tagger.tag([None, "", float("nan")])["mentions"].to_pylist() == [[], [], []]


def test_many_batches_keep_their_order(tagger):
    texts = [TEXT, None, "Steve Jobs"]
    alone = [tagger.tag([text])["mentions"][0].as_py() for text in texts]
    assert tagger.tag(texts * 4000)["mentions"].to_pylist() == alone * 4000


def test_the_api_and_the_command_agree(twikify, demo_kb, demo_data, tmp_path):
    tweets, orgs, seeds = (demo_data / f"{name}.csv" for name in ("tweets", "orgs", "seeds"))
    out = tmp_path / "out.parquet"
    twikify("tag", tweets, "-o", out, "--kb", demo_kb, "--orgs", orgs, "--seeds", seeds)
    tagged = Tagger(demo_kb, orgs=orgs, seeds=seeds).tag(read_table(tweets)[0])
    assert tagged.schema.field("organizations").type == ORGANIZATIONS
    assert tagged.to_pylist() == pq.read_table(out).to_pylist()


def test_our_columns_are_replaced_and_others_are_not(tagger, demo_kb):
    tagged = tagger.tag(TEXT)
    assert tagger.tag(tagged) == tagged
    theirs = pa.table({"text": [TEXT], "mentions": [["@ann"]]})
    with pytest.raises(TwikifyError, match="prefix"):
        tagger.tag(theirs)
    names = Tagger(demo_kb, prefix="wiki_").tag(theirs).column_names
    assert names == ["text", "mentions", "wiki_mentions"]


@pytest.mark.parametrize(
    ("tweets", "cause"),
    [
        ([1, 2], "not text"),
        (None, "not text"),
        ("cut \ud83d", "half a character"),
        (["ok", "é" * 100_001], "row 2 has more than 100,000"),
        (pa.table({"words": ["a"]}), "no text column among 'words'"),
    ],
    ids=range(5),
)
def test_bad_input_is_a_sentence(tagger, tweets, cause):
    with pytest.raises(TwikifyError, match=cause):
        tagger.tag(tweets)
