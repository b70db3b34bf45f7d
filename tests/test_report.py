"""`twikify report`, and both pages in a real browser."""

import os
import shutil
from datetime import datetime

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from tagged_files import tweet, write_tagged

from kb.store import memory_connection
from tagger.query.tagged import add_tagged_views
from tagger.report.batch import sum_up

PARIS, LONDON = ("Paris", "LOC", "Paris"), ("London", "LOC", "London")
MARKUP = '<script>document.title = 1</script><img src="x"> &amp; {{ 7 * 7 }} $a^$'


@pytest.fixture
def batch_of(tmp_path):
    def run(tweets):
        with memory_connection() as con:
            add_tagged_views(con, [write_tagged(tmp_path / "tagged.parquet", tweets)])
            return sum_up(con)

    return run


def test_entities_and_their_trends(batch_of):
    batch = batch_of(
        [
            tweet("Paris", PARIS, created_at="2026-03-02T10:00:00Z"),
            tweet("Paris, London", PARIS, LONDON, created_at="2026-03-02T23:59:00Z"),
            tweet("Paris again", PARIS, created_at="2026-03-06T00:00:00Z"),
            tweet("London", LONDON, created_at="soon"),
        ]
    )
    assert [(row["title"], row["mentions"]) for row in batch.entities] == [
        ("Paris", 3),
        ("London", 2),
    ]
    assert (batch.totals["tweets"], batch.totals["dated"], batch.trend_unit) == (4, 3, "day")
    assert [row["mentions"] for row in batch.trends] == [[2, 0, 0, 0, 1], [1, 0, 0, 0, 0]]
    assert batch.trends[0]["periods"][0] == datetime(2026, 3, 2)


def test_a_stray_date_does_not_flatten_the_trend(batch_of):
    days = ["1970-01-01", *["2026-03-02", "2026-03-06"] * 100, "2026-03-07", "9999-12-31"]
    batch = batch_of([tweet("Paris", PARIS, date=day) for day in days])
    assert (batch.totals["tweets"], batch.totals["dated"]) == (203, 201)
    assert batch.trends[0]["mentions"] == [100, 0, 0, 0, 100, 1]


def test_names_without_an_article_are_pooled_across_letter_case(batch_of):
    names = ["Lisbon", "LISBON", "Lisbon", "Madrid"]
    batch = batch_of([tweet(name, (name, "LOC", None)) for name in names] + [tweet("Paris", PARIS)])
    assert [(row["text"], row["mentions"]) for row in batch.unlinked] == [
        ("Lisbon", 3),
        ("Madrid", 1),
    ]
    assert (batch.totals["mentions"], batch.totals["linked"]) == (5, 1)
    assert len(batch.samples) == 4


def test_organizations_have_examples_on_both_sides(batch_of):
    verdicts = [("phone", True)] * 3 + [("laptop", True), ("pie", False), ("hm", None)]
    [apple] = batch_of([tweet(text, labels=[("Apple", v)]) for text, v in verdicts]).organizations
    assert (apple["tweets"], apple["related"], apple["undecided"]) == (6, 4, 1)
    assert sorted(apple["related_examples"]) == ["laptop", "phone"]
    assert apple["unrelated_examples"] == ["pie"]


@pytest.mark.parametrize(
    ("tweets", "expected"),
    [
        ([], "No tweet has a name"),
        ([tweet("Paris", PARIS, date="0000-01-01")], "No trend is drawn"),
        ([tweet(None)], "No tweet has a name"),
        ([tweet("Paris", PARIS)], "No trend is drawn"),
        ([tweet(name, (name, "PER", name), date="2026-03-02") for name in "ABCDEF"], "<bdi>F<"),
        (
            [tweet("Paris", PARIS, date=day) for day in ("2026-03-02", "?")],
            "left out of the trends",
        ),
        ([tweet("Paris", PARIS, date=day) for day in ("1970-01-01", "2026-03-02")], "per year"),
    ],
)
def test_odd_batches_still_get_a_page(twikify, tmp_path, tweets, expected):
    page = tmp_path / "report.html"
    assert (
        twikify("report", write_tagged(tmp_path / "a.parquet", tweets), "-o", page).exit_code == 0
    )
    assert expected in page.read_text("utf-8")


def test_only_our_own_page_is_replaced(twikify, tmp_path):
    tagged, page = write_tagged(tmp_path / "a.parquet", []), tmp_path / "index.html"
    page.write_text("mine")
    assert "--force" in twikify("report", tagged, "-o", page).stderr
    assert page.read_text() == "mine"
    assert twikify("report", tagged, "-o", page, "--force").exit_code == 0
    assert twikify("report", tagged, "-o", page).exit_code == 0
    assert ".html" in twikify("report", tagged, "-o", tagged, "--force").stderr
    assert pq.read_table(tagged).num_rows == 0


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("untagged.parquet", "no tags"),
        ("cut.parquet", "not a whole Parquet"),
        ("tweets.csv", "not tagged Parquet"),
        ("absent.parquet", "no file"),
    ],
)
def test_other_inputs_are_refused(twikify, tmp_path, name, cause):
    pq.write_table(pa.table({"text": ["a"], "mentions": [["@b"]]}), tmp_path / "untagged.parquet")
    (tmp_path / "cut.parquet").write_bytes(b"PAR1")
    (tmp_path / "tweets.csv").write_text("text\na\n")
    result = twikify("report", tmp_path / name, "-o", tmp_path / "report.html")
    assert result.exit_code == 1
    assert name in result.stderr
    assert cause in result.stderr
    assert not (tmp_path / "report.html").exists()


@pytest.fixture
def browser():
    chromium, driver = shutil.which("chromium"), shutil.which("chromedriver")
    if not (chromium and driver):
        pytest.skip("needs chromium and chromedriver")
    options = webdriver.ChromeOptions()
    options.binary_location = chromium
    flags = ["--headless", "--disable-gpu", "--disable-quic", "--disable-component-update"]
    for flag in flags + ["--no-sandbox"] * (os.geteuid() == 0):
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    with webdriver.Chrome(options, webdriver.ChromeService(driver)) as opened:
        yield opened


def test_pages_draw_offline_and_keep_text_as_text(browser, twikify, demo_kb, tmp_path):
    def texts(selector):
        return [element.text for element in browser.find_elements(By.CSS_SELECTOR, selector)]

    def visit(page):
        browser.get(page.as_uri())
        assert texts("script, img, link, iframe") == []
        assert browser.get_log("browser") == []  # a fetch, refused or not, would be logged
        return browser.find_elements(By.TAG_NAME, "svg")

    text = f"😀 Meryl Streep {MARKUP} at the Oscars"
    names = [("Meryl Streep", "PER", MARKUP), (MARKUP, "MISC", None)]
    row = tweet(text, *names, labels=[(MARKUP, True)], date="2026-03-02")
    twikify("report", write_tagged(tmp_path / "a.parquet", [row]), "-o", tmp_path / "report.html")
    [chart] = visit(tmp_path / "report.html")
    assert chart.size["height"] > 50
    assert texts(".tweet") == [text, text]
    assert texts("#samples mark") == ["Meryl Streep", MARKUP]
    assert texts("#PER bdi, summary bdi, #unlinked td:first-child") == [MARKUP] * 3

    twikify("explain", text, "--kb", demo_kb, "--html", tmp_path / "why.html")
    assert len(visit(tmp_path / "why.html")) == 2
    assert texts(".tweet") == [text]
    assert "Academy Awards" in texts("#semantic svg text")
    assert "actress.n.01" in texts("#syntax svg text")
