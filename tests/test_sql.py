"""`twikify sql`: its views and macros, its examples, and that it only reads."""

import csv
import io
import json
import math
import os
import pty
import subprocess
import sys
from datetime import UTC, date, datetime

import pytest
from tagged_files import tweet, write_tagged

import kb
from tagger.query.shell import examples

PARIS = ("Paris", "LOC", "Paris")


@pytest.fixture
def sql(twikify, demo_kb, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments, **options: twikify("sql", "--kb", demo_kb, *arguments, **options)


@pytest.fixture
def rows(sql):
    def run(*arguments):
        result = sql("--json", *arguments)
        assert result.exit_code == 0, result.stderr
        return [tuple(row.values()) for row in json.loads(result.stdout)]

    return run


def test_three_styles(sql):
    query = "SELECT '=1+1' AS cell, sum(2) AS total, 'nan'::DOUBLE AS odd"
    assert sql(query).stdout.splitlines()[-1].split() == ["=1+1", "2", "nan"]
    assert sql(query, "--csv").stdout == "cell,total,odd\n'=1+1,2,nan\n"
    assert json.loads(sql(query, "--json").stdout) == [{"cell": "=1+1", "total": 2, "odd": None}]


def test_csv_keeps_each_value_in_its_cell(sql):
    query = "SELECT 'a' || chr(13) || '=1+1', ['=é'], {yes: true}, INTERVAL 90 MINUTE, NULL"
    written = io.StringIO(sql(query, "--csv").stdout_bytes.decode(), newline="")
    [_, row] = csv.reader(written)
    assert (row[0], *row[3:]) == ("a\r=1+1", "1:30:00", "")
    assert list(map(json.loads, row[1:3])) == [["=é"], {"yes": True}]


def test_an_example_can_be_shown_changed_and_run(sql):
    shown = sql("--example", "names_of_an_entity", "--show").stdout
    assert "woz" in sql(input=shown.replace("Apple Inc.", "Steve Wozniak")).stdout


def test_text_cannot_drive_the_terminal(sql):
    shown = sql("SELECT '[red]a' || chr(27) || '[2J' || chr(10) || ':smile:' AS text").stdout
    assert shown.splitlines()[-1] == "[red]a\ufffd[2J :smile:"


def test_only_a_table_is_cut_short_and_says_so(sql):
    table = sql("FROM range(25000)")
    assert len(table.stdout.splitlines()) == 1002
    assert "first 1000 rows" in table.stderr
    assert len(sql("FROM range(25000)", "--csv").stdout.splitlines()) == 25001


def test_a_script_on_standard_input(sql):
    script = "\ufeffCREATE TEMP TABLE mine AS SELECT 'é;' AS copied;\r\n-- COPY\r\nFROM mine;"
    assert sql("--csv", input=script).stdout == "copied\né;\n"


@pytest.mark.parametrize(
    "statement",
    [
        "DELETE FROM senses",
        "DROP VIEW titles",
        "CREATE TABLE mine AS SELECT 1",
        "COPY (SELECT 1) TO 'kept.csv'",
        "SELECT 'é'; /* */ copy/**/(SELECT 1) TO 'kept.csv'",
        "EXPLAIN ANALYZE COPY (SELECT 1) TO 'kept.csv'",
        "WITH done AS (COPY (SELECT 1) TO 'kept.csv') FROM done",
        "FROM query('WITH done AS (COPY (SELECT 1) TO ''kept.csv'') FROM done')",
        "FROM json_execute_serialized_sql(json_serialize_sql("
        "'WITH done AS (COPY (SELECT 1) TO ''kept.csv'') FROM done'))",
        "EXPORT DATABASE 'folder'",
        "ATTACH 'new.duckdb'",
        "SET log_query_path = 'kept.csv'",
        "SET profiling_output = 'kept.json'; PRAGMA enable_profiling; SELECT 1",
        "CALL enable_profiling(format := 'json', save_location := 'kept.json'); SELECT 1",
        "CALL enable_logging(storage = 'file', storage_path = 'kept.csv'); SELECT 1",
    ],
)
def test_nothing_is_written(sql, demo_kb, tmp_path, statement):
    (tmp_path / "kept.csv").write_text("mine")
    before = demo_kb.stat().st_mtime_ns
    assert sql(statement).exit_code == 1
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"kept.csv": "mine"}
    assert demo_kb.stat().st_mtime_ns == before


@pytest.mark.parametrize(
    ("arguments", "remedy"),
    [
        (["FROM mentions"], "--tagged"),
        (["--example", "changes_between_builds"], "--previous"),
        (["--example", "nothing"], "--example list"),
        (["--show"], "--example"),
        (["--csv", "--json", "SELECT 1"], "not both"),
        (["SELECT 'caf\udce9'"], "not UTF-8"),
        (["--json", "SELECT 1 AS a, 2 AS a"], "rename one"),
        (["SELEC 1"], "syntax error"),
        (["--csv", "SELECT if(range < 900000, 1, error('late')) FROM range(900001)"], "late"),
    ],
)
def test_mistakes_get_a_message(sql, arguments, remedy):
    result = sql(*arguments)
    assert result.exit_code == 1
    assert remedy in result.stderr


def test_the_prompt_survives_a_mistake(demo_kb):
    keyboard, terminal = pty.openpty()
    os.write(
        keyboard,
        b"FROM nowhere;\nSELECT title, ';\n' AS x\nFROM senses_of('woz'); -- ok\n.tables\nquit\n",
    )
    command = [sys.executable, "-m", "cli", "sql", "--kb", demo_kb]
    result = subprocess.run(command, stdin=terminal, capture_output=True, text=True, timeout=60)
    os.close(keyboard)
    os.close(terminal)
    assert result.returncode == 0
    assert "nowhere" in result.stderr
    assert "Steve Wozniak" in result.stdout
    assert "neighbours_of(page)" in result.stdout


def test_macros_speak_in_titles(rows):
    assert {row[0] for row in rows("FROM aliases_of('Big Apple')")} >= {"nyc", "new york"}
    neighbours = {row[0]: row[2:4] for row in rows("FROM neighbours_of('Ronald Wayne')")}
    assert neighbours["Apple Inc."] == (True, True)
    assert neighbours["Steve Wozniak"] == (True, False)
    assert ("infobox film", "MISC") in [
        r[:2] for r in rows("FROM type_keywords_of('The Artist (film)')")
    ]


def test_a_title_may_be_typed_in_lower_case(rows):
    typed = ["steve wozniak", "WOZ", "Apple", "Steve"]
    query = "SELECT title FROM entities WHERE entity_id = entity_id_of('{}')"
    found = [rows(query.format(title)) for title in typed]
    assert found == [[("Steve Wozniak",)], [("Steve Wozniak",)], [("Apple",)], []]


def test_relatedness_is_milne_and_wittens(rows):
    one, other = (
        set(rows(f"SELECT source FROM title_links WHERE target = '{title}'"))
        for title in ("Tate", "Louvre")
    )
    [(total,)] = rows("SELECT count(*) FROM entities")
    fewer, more = sorted([len(one), len(other)])
    expected = 1 - math.log(more / len(one & other)) / math.log(total / fewer)
    others = "unnest(['Louvre', 'Tate', 'Cider', 'No such page']) AS others(other)"
    found = rows(f"SELECT other, relatedness('Tate', other) FROM {others}")
    assert dict(found) == {
        "Louvre": pytest.approx(expected),
        "Tate": 1,
        "Cider": 0,
        "No such page": None,
    }


def test_tagged_views_are_flat_and_keep_the_tweets_columns(rows, tmp_path):
    tagged = [
        tweet("Paris or Lisbon", PARIS, ("Lisbon", "LOC", None), id=1, score=7),
        tweet("apple", labels=[("Apple", False)], id=2, score=8),
    ]
    write_tagged(tmp_path / "out [1]/lang=en/a.parquet", tagged)
    found = rows(
        "SELECT id, lang, text, title, tweet_score, tweet_text FROM mentions", "--tagged", "out [1]"
    )
    assert found == [
        (1, "en", "Paris", "Paris", 7, "Paris or Lisbon"),
        (1, "en", "Lisbon", None, 7, "Paris or Lisbon"),
    ]
    assert rows("SELECT id, org, related FROM org_labels", "--tagged", "out [1]") == [
        (2, "Apple", False)
    ]


def test_files_with_other_prefixes_and_text_columns_are_merged(rows, twikify, demo_kb, tmp_path):
    (tmp_path / "a.csv").write_text('said,mentions,"a ""b"""\nMeryl Streep is here,3,x\n')
    options = ["--text-column", "said", "--prefix", "our_", "--method", "nertuw", "--kb", demo_kb]
    twikify("tag", "a.csv", "-o", "out/a.parquet", *options)
    write_tagged(tmp_path / "out/b.parquet", [tweet("Paris", PARIS)])
    assert rows(
        "SELECT title, tweet_text, tweet_mentions FROM mentions ORDER BY 1", "--tagged", "out"
    ) == [
        ("Meryl Streep", "Meryl Streep is here", "3"),
        ("Paris", "Paris", None),
    ]


@pytest.mark.parametrize(
    ("column", "value", "expected"),
    [
        ("created_at", "2026-03-02T23:30:00.000Z", "2026-03-02 23:30:00"),
        ("Created At", "2026-03-03 00:30:00+01:00", "2026-03-02 23:30:00"),
        ("created_at", "Mon Mar 02 23:30:00 +0000 2026", "2026-03-02 23:30:00"),
        ("timestamp_ms", 1772494200000, "2026-03-02 23:30:00"),
        ("timestamp", 1772494200, "2026-03-02 23:30:00"),
        ("sent", datetime(2026, 3, 2, 23, 30, tzinfo=UTC), "2026-03-02 23:30:00"),
        ("date", date(2026, 3, 2), "2026-03-02 00:00:00"),
        ("date", "02/03/2026", None),
        ("note", "2026-03-02", None),
    ],
)
def test_times_are_read_as_utc_or_not_at_all(rows, tmp_path, column, value, expected):
    path = write_tagged(tmp_path / "a.parquet", [tweet("Paris", PARIS, **{column: value})])
    assert rows("SELECT posted_at FROM mentions", "--tagged", path) == [(expected,)]


EXAMPLE_ANSWERS = {
    "ambiguous_names": {"phrase": "amazon", "senses": 2, "to_other_senses": 5},
    "changes_between_builds": {"title": "Manaus", "change": "added", "new_type": "LOC"},
    "doubtful_labels": {"org": "Apple", "tweet_text": "apple pie"},
    "keywords_of_types": {"type": "PER", "keyword": "birth_date"},
    "mentioned_together": {"one": "London", "other": "Paris", "tweets": 1},
    "names_of_an_entity": {"phrase": "apple", "other_senses": 1},
    "override_candidates": {"phrase": "woz", "mentions": 1, "commonest_sense": "Steve Wozniak"},
    "related_share": {"org": "Apple", "tweets": 2, "share": 0.5},
    "sense_in_context": {"title": "The Artist (magazine)", "relatedness": 0},
    "top_entities_per_day": {"day": "2026-03-02", "title": "Paris", "mentions": 2},
    "unknown_words": {"phrase": "lisbon"},
    "untyped_infoboxes": {"infobox": "speciesbox", "untyped": 2},
    "why_pruned": {"phrase": "the oscar", "links": 0},
}


@pytest.fixture(scope="module")
def example_options(tmp_path_factory, demo_data):
    folder = tmp_path_factory.mktemp("examples")
    wiki = (demo_data / "wiki.xml").read_text("utf-8")
    (folder / "old.xml").write_text(wiki.replace("Manaus", "Manaos"), "utf-8")
    kb.build([folder / "old.xml"], folder / "old.duckdb", workers=1)
    kb.build(
        [demo_data / "wiki.xml"],
        folder / "new.duckdb",
        tweets=[demo_data / "tweets.csv"],
        workers=1,
    )
    tweets = [
        tweet("London, Paris", ("London", "LOC", "London"), PARIS),
        tweet("Woz of Apple in Paris", ("Woz", "PER", None), PARIS, labels=[("Apple", True)]),
        tweet("apple pie", labels=[("Apple", False)]),
    ]
    tagged = write_tagged(folder / "a.parquet", [row | {"date": "2026-03-02"} for row in tweets])
    return ["--kb", folder / "new.duckdb", "--previous", folder / "old.duckdb", "--tagged", tagged]


@pytest.mark.parametrize("name", examples())
def test_example_answers_its_question(twikify, example_options, name):
    found = json.loads(twikify("sql", "--example", name, "--json", *example_options).stdout)
    assert any(EXAMPLE_ANSWERS[name].items() <= row.items() for row in found), found
