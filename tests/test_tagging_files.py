import datetime
import json

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from kb import store
from tagger.batch.stamp import read_stamp


@pytest.fixture
def tag(twikify, demo_kb, tmp_path, monkeypatch):
    """Runs `twikify tag` in an empty folder; the result has the JSON summary, if there is one."""
    monkeypatch.chdir(tmp_path)

    def run(words, input=None):
        result = twikify("tag", *words.split(), "--kb", demo_kb, "--json", input=input)
        result.summary = json.loads(result.stdout or "{}")
        return result

    return run


@pytest.fixture
def save(tmp_path):
    def write(name, *texts, **columns):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if name.endswith(".parquet"):
            pq.write_table(pa.table({"text": pa.array(texts, pa.string()), **columns}), path)
        else:
            path.write_text("".join(f"{line}\n" for line in ("text", *texts)))
        return path

    return write


def texts_in(path):
    return pq.read_table(path)["text"].to_pylist()


def files_in(folder):
    return sorted(str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file())


def test_every_input_column_is_unchanged(tag, demo_kb):
    table = pa.table(
        {
            "id": pa.array([2**63 + 1, 2], pa.uint64()),
            "Tweet": pa.array(["Meryl Streep", None]).dictionary_encode(),
            "at": pa.array([datetime.datetime(2026, 3, 2), None], pa.timestamp("ns", "UTC")),
            "entities": [{"hashtags": [{"tag": "film"}]}, None],
        },
        metadata={"origin": "test"},
    )
    pq.write_table(table, "in.parquet")
    assert tag("in.parquet -o out.parquet").summary["mentions"] == 1
    tagged = pq.read_table("out.parquet")
    assert tagged.drop_columns("mentions") == pq.read_table("in.parquet")
    assert tagged.schema.metadata[b"origin"] == b"test"
    stamp = read_stamp("out.parquet")
    with store.connect(demo_kb) as con:
        assert (stamp.text_column, stamp.settings["build_id"]) == ("Tweet", store.build_id(con))


def test_a_large_dictionary_is_not_written_once_for_each_batch(tag, tmp_path):
    texts = pa.array([f"{n**9:x}" for n in range(40_000)]).dictionary_encode()
    pq.write_table(pa.table({"text": texts}), "in.parquet")
    tag("in.parquet -o out.parquet")
    assert texts_in("out.parquet") == texts.to_pylist()
    assert (tmp_path / "out.parquet").stat().st_size < 2 * (tmp_path / "in.parquet").stat().st_size


def test_zero_rows_and_standard_input(tag, save):
    save("empty.parquet")
    tag("empty.parquet -o none.parquet")
    assert pq.read_table("none.parquet").shape == (0, 2)
    tag("- -o lines.parquet", input='a, "b"\r\n\nSteve Jobs')
    assert texts_in("lines.parquet") == ['a, "b"', "", "Steve Jobs"]


def test_the_result_does_not_depend_on_the_workers(tag, save, tmp_path):
    save("in/large.parquet", *(f"Steve Jobs {n} in Paris" for n in range(10_000)))
    for day in range(20):
        save(f"in/{day}.csv", f"Meryl Streep {day}")
    tag("in -o one --workers 1")
    assert tag("in -o three --workers 3").summary["tweets"] == 10_020
    for name in files_in(tmp_path / "one"):
        assert (tmp_path / "one" / name).read_bytes() == (tmp_path / "three" / name).read_bytes()


def test_partitions_stay_in_a_folders_paths_and_enter_a_single_file(tag, save, tmp_path):
    save("in/day=1/part.parquet", "a")
    save("in/day=2/part.parquet", "b")
    tag("in/day=1 -o out")
    assert tag("in -o out").summary["written"] == 1
    assert files_in(tmp_path / "out") == ["day=1/part.parquet", "day=2/part.parquet"]
    assert pq.read_table("out")["day"].to_pylist() == [1, 2]
    tag("in -o all.parquet")
    assert pq.read_table("all.parquet")["day"].to_pylist() == ["1", "2"]


def test_a_rerun_tags_only_what_is_new_or_changed(tag, save, tmp_path):
    save("in/same.csv", "a")
    save("in/changed.csv", "b")
    tag("in -o out")
    save("in/changed.csv", "b", "c")
    save("in/new.csv", "d")
    plan = tag("in -o out --dry-run").summary["plan"]
    assert [(step["state"], step["action"]) for step in plan] == [
        ("changed", "tag"),
        ("new", "tag"),
        ("up to date", "keep"),
    ]
    assert texts_in("out") == ["b", "a"]
    summary = tag("in -o out").summary
    assert (summary["written"], summary["up_to_date"]) == (2, 1)
    assert texts_in("out") == ["b", "c", "d", "a"]

    (tmp_path / "in").rename("moved")
    assert tag("moved -o out").summary["up_to_date"] == 3


def test_a_new_seed_retags_only_on_request(tag, save, tmp_path):
    save("in/a.csv", "Apple pie")
    (tmp_path / "orgs.csv").write_text("org,query\nApple,apple\n")
    (tmp_path / "seeds.csv").write_text("org,text,related\nApple,Apple phone,yes\n")
    words = "in -o out --orgs orgs.csv --seeds seeds.csv"
    tag(words)
    (tmp_path / "seeds.csv").write_text("org,text,related\nApple,Apple pie,no\n")
    kept = tag(words)
    assert (kept.summary["written"], kept.summary["other_settings"]) == (0, 1)
    assert "1 output(s)" in kept.stderr and "--retag" in kept.stderr
    assert tag(words + " --retag").summary["written"] == 1
    assert tag(words + " --retag").summary["written"] == 0


def test_inputs_with_one_name_do_not_collide_in_one_run_or_two(tag, save):
    save("a/day.csv", "1")
    save("a/day.parquet", "2")
    save("b/day.parquet", "3")
    tag("a -o out")
    tag("b/day.parquet -o out")
    assert tag("a b -o out").summary["up_to_date"] == 3
    assert sorted(texts_in("out")) == ["1", "2", "3"]


@pytest.mark.parametrize("out", ["in/out", "in/all.parquet"])
def test_outputs_are_not_read_back(tag, save, out):
    save("in/a.parquet", "a")
    for _ in range(2):
        assert tag(f"in -o {out}").exit_code == 0
    assert texts_in(out) == ["a"]
    tag("in -o elsewhere.parquet")
    assert texts_in("elsewhere.parquet") == ["a"]


@pytest.mark.parametrize("out", ["in", "in/a.parquet", "link"])
def test_inputs_are_never_overwritten(tag, save, tmp_path, out):
    before = save("in/a.parquet", "a").read_bytes()
    (tmp_path / "link").symlink_to("in")
    result = tag(f"in -o {out} --force")
    assert result.exit_code == 1 and "is an input" in result.stderr
    assert (tmp_path / "in/a.parquet").read_bytes() == before


@pytest.mark.parametrize("out", ["out", "out/a.parquet"])
def test_someone_elses_file_is_replaced_only_by_force(tag, save, out):
    save("a.csv", "ours")
    save("out/a.parquet", "theirs")
    assert "--force" in tag(f"a.csv -o {out}").stderr
    assert texts_in("out") == ["theirs"]
    tag(f"a.csv -o {out} --force")
    assert texts_in("out") == ["ours"]


def test_tagging_our_output_replaces_our_columns_but_nobody_elses(tag, save):
    save("a.parquet", "Steve Jobs", mentions=["@ann"])
    assert "--prefix" in tag("a.parquet -o once.parquet").stderr
    tag("a.parquet -o once.parquet --prefix wiki_")
    tag("once.parquet -o twice.parquet --prefix wiki_")
    assert pq.read_table("twice.parquet") == pq.read_table("once.parquet")
    assert pq.read_table("twice.parquet")["mentions"].to_pylist() == ["@ann"]


@pytest.mark.parametrize("out", ["out", "out.parquet"])
def test_unreadable_files_are_named_and_do_not_stop_the_others(tag, save, tmp_path, out):
    save("in/a.csv", "a")
    save("in/b.csv", "fine", '"never closed')
    (tmp_path / "in/c.parquet").write_bytes(b"PAR1 still being written")
    save("in/d.csv", "d")
    result = tag(f"in -o {out}")
    assert result.exit_code == 3
    assert sorted(each["input"] for each in result.summary["failed"]) == [
        "in/b.csv",
        "in/c.parquet",
    ]
    assert "in/b.csv" in result.stderr and "in/c.parquet" in result.stderr
    assert texts_in(out) == ["a", "d"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("missing.parquet -o out.parquet", "no file or folder missing.parquet"),
        ("fake.parquet -o out.parquet", "not a whole Parquet file"),
        ("a.csv -o out.parquet --text-column words", "no column 'words' among 'text'"),
        ("a.csv -o out.csv", "ends in .parquet"),
        ("a.csv -o out.xlsx", "ends in .parquet"),
        ("a.csv -o fake.parquet/out.parquet", "Cannot write"),
        ("- -o out", "Standard input"),
    ],
)
def test_a_mistake_gets_one_sentence_and_leaves_nothing(tag, save, tmp_path, words, cause):
    save("a.csv", "a")
    (tmp_path / "fake.parquet").write_text("id,text\n")
    result = tag(words)
    assert result.exit_code == 1
    assert cause in result.stderr and result.stderr.count("\n") == 1
    assert files_in(tmp_path) == ["a.csv", "fake.parquet"]


def test_an_output_of_a_newer_format_is_refused(tag, save):
    table = pq.read_table(save("out/a.parquet", "a"))
    pq.write_table(
        table.replace_schema_metadata({"twikify": '{"format_version": 99}'}), "out/a.parquet"
    )
    save("a.csv", "a")
    assert "upgrade twikify" in tag("a.csv -o out --force").stderr


def test_duckdb_reads_the_offsets_as_documented(tag, save):
    save("a.csv", "İ 🙂 Steve Jobs")
    tag("a.csv -o out.parquet")
    query = "SELECT text[m.start_char + 1 : m.end_char] FROM 'out.parquet', unnest(mentions) t(m)"
    assert ("Steve Jobs",) in duckdb.connect().sql(query).fetchall()
