import csv
import gzip
import json

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kb import TwikifyError
from kb.tweets import delimited, read_table, read_texts
from kb.tweets.text import MAX_TEXT_CHARACTERS

ROWS = [
    {"id": "007", "text": 'She said "hi", then\nleft; café 🙂'},
    {"id": "1377650090978992134", "text": "plain"},
]
CLEAN = 'id,text\n007,"She said ""hi"", then\nleft; café 🙂"\n1377650090978992134,plain\n'


@pytest.fixture(scope="module", params=["small", "large"])
def any_size(request):
    """Large CSV files go to another parser than small ones."""
    with pytest.MonkeyPatch.context() as patch:
        if request.param == "large":
            patch.setattr(delimited, "SMALL_FILE_BYTES", 0)
        yield


def save(path, content):
    data = content.encode() if isinstance(content, str) else content
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(gzip.compress(data) if path.suffix.lower() == ".gz" else data)
    return path


def json_lines(*records):
    return "".join(json.dumps(record) + "\n" for record in records)


def texts_of(*paths, column=None):
    return [text for batch in read_texts(paths, column) for text in batch.to_pylist()]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", CLEAN),
        ("a[1].CSV", "\ufeff" + CLEAN),
        ("a.csv.gz", CLEAN),
        ("A.CSV.GZ", CLEAN),
        ("a.csv", CLEAN.replace('"\n1', '"\n\ufeffid,text\n1')),
        ("a.csv", CLEAN.replace("d,", "d;").replace("7,", "7;").replace("4,", "4;")),
        ("a.tsv", CLEAN.replace("d,", "d\t").replace("7,", "7\t").replace("4,", "4\t")),
        ("a.txt", CLEAN.replace("d,", "d\t").replace("7,", "7\t").replace("4,", "4\t")),
        ("a.csv", "Export of March,\n\n" + CLEAN),
        ("a.csv", CLEAN.replace('"\n', '"\n\n,\n') + ",\n"),
        ("a.csv", CLEAN.replace("text\n", "text\r\n")),
        ("a.csv", CLEAN.replace("d,", "d, ").replace("7,", "7, ").replace("4,", "4, ")),
        ("a.jsonl", json_lines(*ROWS)),
        ("a.ndjson.gz", "\ufeff" + json_lines(*ROWS) + "\n"),
        ("a.json", json.dumps(ROWS, indent=2)),
        ("a.json", json.dumps({"statuses": ROWS})),
        ("a.json", json.dumps([{"tweet": row} for row in ROWS])),
    ],
)
def test_every_way_to_save_tweets_gives_the_same_rows(tmp_path, any_size, name, content):
    table, text_column = read_table(save(tmp_path / name, content))
    assert (table.to_pylist(), text_column) == (ROWS, "text")


@given(
    texts=st.lists(st.text('a é",;\t\n|\\🙂', min_size=1), min_size=1, max_size=5),
    delimiter=st.sampled_from(",;\t|"),
    line_end=st.sampled_from(["\n", "\r\n"]),
    title=st.booleans(),
)
def test_any_text_survives_csv(tmp_path_factory, any_size, texts, delimiter, line_end, title):
    path = tmp_path_factory.getbasetemp() / "any.csv"
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file, delimiter=delimiter, lineterminator=line_end)
        writer.writerows([["My tweets"]] * title + [["id", "Tweet Text"], *enumerate(texts)])
    assert texts_of(path) == texts


def test_a_file_of_one_column_keeps_its_empty_text(tmp_path, any_size):
    assert texts_of(save(tmp_path / "a.csv", 'text\na\n""\n\n"b, c"\n')) == ["a", None, "b, c"]


def test_tsv_without_quoting_keeps_its_quotes(tmp_path, any_size):
    path = save(tmp_path / "a.tsv", 'id\ttext\n1\t"Yes" she said\n2\t"open\n3\tlast\n')
    assert texts_of(path) == ['"Yes" she said', '"open', "last"]


def test_json_values_stay_as_written(tmp_path):
    first = {"id": 2**62 + 1, "text": "a", "at": "2026-03-02T08:00:00Z", "clock": "10:30:00"}
    table, _ = read_table(save(tmp_path / "a.jsonl", json_lines(first, first | {"text": 1984})))
    assert table.to_pylist() == [first, first | {"text": "1984"}]


def test_v1_payloads_give_the_whole_text(tmp_path):
    long = {"text": "A long…", "extended_tweet": {"full_text": "A long story"}}
    retweet = {"text": "RT @ann: A lo…", "retweeted_status": long}
    records = [{"text": "short"}, long, retweet, {"full_text": "from the search API"}]
    table, name = read_table(save(tmp_path / "v1.jsonl.gz", json_lines(*records)))
    whole = ["short", "A long story", "RT @ann: A long story", "from the search API"]
    assert table[name].to_pylist() == whole
    assert table["text"][1].as_py() == "A long…"


def test_v2_pages_give_a_row_for_each_tweet_with_the_whole_text(tmp_path):
    def referring(kind):
        return {"referenced_tweets": [{"type": kind, "id": "9"}]}

    page = {
        "data": [
            {"id": "1", "text": "RT @bo: Orig…", **referring("retweeted")},
            {"id": "2", "text": "A reply", **referring("replied_to")},
            {"id": "3", "text": "A no…", "note_tweet": {"text": "A note in full"}},
        ],
        "includes": {"tweets": [{"id": "9", "text": "Or…", "note_tweet": {"text": "Original"}}]},
        "errors": [{"message": "a deleted user"}],
    }
    table, name = read_table(save(tmp_path / "v2.jsonl", json_lines(page, page)))
    assert table["id"].to_pylist() == ["1", "2", "3"] * 2
    assert table[name].to_pylist() == ["RT @bo: Original", "A reply", "A note in full"] * 2


def test_a_flattened_payload_gives_the_whole_text(tmp_path):
    header = "text,extended_tweet.full_text,retweeted_status.text\n"
    path = save(tmp_path / "a.csv", header + "short,,\nA lo…,A long one,\nRT @bo: Or…,,Original\n")
    assert texts_of(path) == ["short", "A long one", "RT @bo: Original"]


def test_one_fraction_does_not_round_the_other_ids(tmp_path):
    records = [{"user_id": 2**62 + 1, "text": "a", "paid": 1}, {"user_id": 1.5, "paid": 0.5}]
    table, _ = read_table(save(tmp_path / "a.jsonl", json_lines(*records)))
    assert table.to_pylist()[0] == {"user_id": str(2**62 + 1), "text": "a", "paid": 1.0}


@pytest.mark.parametrize(
    "content",
    [
        "",
        "[]\n",
        '{"meta": {"result_count": 0}}',
        '{"statuses": [], "search_metadata": {"count": 9}}',
    ],
)
def test_empty_json_has_no_tweets(tmp_path, content):
    assert texts_of(save(tmp_path / "a.json", content)) == []


def test_a_line_that_is_not_json_is_reported(tmp_path, caplog):
    good = json_lines({"data": {"id": "1", "text": "kept"}})
    assert texts_of(save(tmp_path / "a.jsonl", good + '{"data": {"id\n' + good)) == ["kept"] * 2
    assert "1 record(s)" in caplog.text and "number 2" in caplog.text


@pytest.mark.parametrize(
    "kind", [pa.large_string(), pa.string_view(), pa.dictionary(pa.int32(), pa.string())]
)
def test_parquet_text_of_any_type(tmp_path, kind):
    pq.write_table(pa.table({"TEXT": pa.array(["a", None, ""], kind)}), tmp_path / "a.parquet")
    assert texts_of(tmp_path / "a.parquet") == ["a", None, ""]


def test_folders_and_globs_skip_markers_and_add_partitions(tmp_path):
    for day in ("01", "02"):
        save(tmp_path / f"day={day}" / "part.csv", f"text\nday {day}\n")
    for marker in ("_SUCCESS", "day=01/.part.csv.crc", "_temporary/0.csv", "README"):
        save(tmp_path / marker, "no tweets")
    expected = [{"text": "day 01", "day": "01"}, {"text": "day 02", "day": "02"}]
    for paths in ([tmp_path], [f"{tmp_path}/**/*.csv"], [f"{tmp_path}/day=*", tmp_path]):
        assert read_table(paths)[0].to_pylist() == expected


def test_schemas_merge_by_name(tmp_path):
    save(tmp_path / "a.jsonl", json_lines({"id": 1, "text": "a", "user": {"name": "ann"}}))
    save(tmp_path / "b.jsonl", json_lines({"user": {"age": 3}, "tweet": "b", "id": 2}))
    table, name = read_table(tmp_path)
    assert table[name].to_pylist() == ["a", "b"]
    assert table["user"].to_pylist() == [{"name": "ann", "age": None}, {"name": None, "age": 3}]

    save(tmp_path / "c.csv", "id,text\n3,c\n")
    with pytest.raises(TwikifyError, match=r"c\.csv.*'id' holds string.*int64"):
        read_table(tmp_path)


def test_batches_stay_small_for_one_huge_row_group_and_for_long_posts(tmp_path):
    texts = ["short"] * 20_000 + [f"{n} " + "long " * 5000 for n in range(200)]
    pq.write_table(pa.table({"text": texts}), tmp_path / "a.parquet")
    batches = list(read_texts(tmp_path))
    assert pa.chunked_array(batches).to_pylist() == texts
    assert max(map(len, batches)) < 8000
    assert max(batch.nbytes for batch in batches) < 3 << 20


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.parquet", "id,text\n", "not a whole Parquet file"),
        ("a.csv", "id,words\n1,a\n", "no text column among 'id', 'words'"),
        ("a.csv", "id,text,Tweet\n1,a,b\n", "any of the columns 'text', 'Tweet'"),
        ("a.csv", "id,text\n1,a\n2,b, and c\n", "line 3 has 3 cell"),
        ("a.csv", 'id,text\n1,"open\n2,b\n', "quote on line 2"),
        ("a.csv", "id,text\n1,café\n".encode("cp1252"), "not UTF-8"),
        ("a.csv", "id,text\n1,a\n".encode("utf-16"), "not UTF-8"),
        ("a.csv", "", "empty"),
        ("a.json", '[{"text": "a"}, {"te', "Malformed JSON"),
        ("a.jsonl", '{"text": "a"}\n{"Text": "b"}\n', "letter case"),
        ("a.jsonl", '{"text": "a"}\n{"data": [{"text": "b"}]}\n', "mixes single tweets"),
        ("a.json", '["a", "b"]', "JSON objects"),
        ("a.json", '{"text": {"0": "a", "1": "b"}}', "'text' holds struct, not text"),
        ("a.xlsx", "PK", "save it as CSV"),
        ("a.jsonl.bz2", "BZh", "unpack it"),
        ("a.txt", "ok\n" + "x" * (MAX_TEXT_CHARACTERS + 1), "row 2 has more than 100,000"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_is_named_with_its_cause(tmp_path, any_size, name, content, cause):
    with pytest.raises(TwikifyError, match=cause) as raised:
        texts_of(save(tmp_path / name, content))
    assert name in str(raised.value) and "\n" not in str(raised.value)


def test_only_a_record_that_is_the_whole_file_may_be_very_large(tmp_path):
    page = json.dumps({"data": [{"text": "a", "padding": "x" * 1_000_000}] * 70})
    assert texts_of(save(tmp_path / "one.json", page)) == ["a"] * 70
    with pytest.raises(TwikifyError, match="too large"):
        texts_of(save(tmp_path / "many.json", f"[{page}]"))


@pytest.mark.parametrize("name", ["a.csv.gz", "a.jsonl.gz"])
def test_a_cut_gzip_file_is_refused(tmp_path, name):
    rows = [json_lines({"text": str(n)}) if "json" in name else f"{n}\n" for n in range(50_000)]
    path = save(tmp_path / name, ("" if "json" in name else "text\n") + "".join(rows))
    path.write_bytes(path.read_bytes()[:-2000])
    with pytest.raises(TwikifyError, match="fetch it again"):
        texts_of(path)


def test_a_file_that_grows_while_it_is_read_is_refused(tmp_path):
    path = save(tmp_path / "a.txt", "tweet\n" * 10_000)
    batches = read_texts(path)
    next(batches)
    save(path, "tweet\n" * 10_001)
    with pytest.raises(TwikifyError, match="still being written"):
        list(batches)
