"""`twikify label`: in a terminal, from a pipe and through a spreadsheet."""

import csv
import os
import pty
import re
import select
import subprocess
import sys
import termios

import pytest
from org_tweets import APPLE, accuracy, apple_tweets, labels, write_csv, write_orgs, write_seeds

PROMPT = b"[q] quit"
FORMULAS = [
    "=SUM(A1:A9) apple",
    "@someone an apple for you",
    "+1 for the apple",
    "-apple, or nothing",
    "'tis an apple",
    ' \t=HYPERLINK("x") apple',
    'one apple;=2+2,"quoted"\nand a second line 🍎',
]


def rows_of(path):
    with path.open(newline="", encoding="utf-8-sig") as file:
        return list(csv.reader(file))[1:]


@pytest.fixture
def seeds(tmp_path):
    return tmp_path / "seeds.csv"


@pytest.fixture
def words(demo_kb, tmp_path, seeds):
    return ["label", "--kb", demo_kb, "--orgs", write_orgs(tmp_path), "--seeds", seeds]


@pytest.fixture
def tweets(tmp_path):
    return write_csv(tmp_path / "tweets.csv", "text,truth", apple_tweets(80))


class Terminal:
    def __init__(self, words):
        self.screen, self.device = pty.openpty()
        self.modes = termios.tcgetattr(self.device)
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), self.device)
        environment = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
        command = [sys.executable, "-m", "cli", *map(str, words)]
        self.process = subprocess.Popen(command, env=environment | {"TERM": "xterm"}, **streams)

    def press(self, key):
        """Returns what is shown up to the next question."""
        os.write(self.screen, key.encode())
        shown = b""
        while PROMPT not in shown:
            assert self.process.poll() is None, shown
            if select.select([self.screen], [], [], 1)[0]:
                shown += os.read(self.screen, 4096)
        return shown.decode()


@pytest.fixture
def terminal(words, tweets):
    opened = Terminal([*words, tweets])
    yield opened
    opened.process.kill()
    opened.process.wait()
    os.close(opened.screen)
    os.close(opened.device)


def tweet_in(shown):
    return re.sub(r"\x1b\[[\d;]*m", "", shown).splitlines()[-2]


def test_the_loop_in_a_real_terminal(terminal, seeds):
    first = terminal.press("")
    assert "\x1b[1;7mapple\x1b[0m" in first
    assert "1 of 40" in first and "% of labels settled" in first
    second = terminal.press("y")
    assert rows_of(seeds) == [["Apple", tweet_in(first), "true"]]

    third = terminal.press("xs")  # a key without a meaning, and a skip
    assert len(rows_of(seeds)) == 1
    assert len(set(map(tweet_in, (first, second, third)))) == 3
    assert tweet_in(terminal.press("u")) == tweet_in(second)
    assert tweet_in(terminal.press("u")) == tweet_in(first)
    assert rows_of(seeds) == []
    assert "Nothing to undo" in terminal.press("u")

    terminal.press("N")
    os.write(terminal.screen, b"q")
    assert terminal.process.wait() == 0
    assert rows_of(seeds) == [["Apple", tweet_in(first), "false"]]
    assert termios.tcgetattr(terminal.device) == terminal.modes


def test_a_second_sitting_adds_to_the_users_own_file_and_repeats_no_question(
    twikify, words, tmp_path, seeds
):
    made = apple_tweets(6)
    tweets = write_csv(tmp_path / "tweets.csv", "text,truth", made)
    seeds.write_text(f"Related;Note;Text;Org\nno;mine;{made[0][0]};Apple")
    assert twikify(*words, tweets, "--count", 2, input="yyyy").exit_code == 0
    assert twikify(*words, tweets, input="n" * 9).exit_code == 0
    rows = list(csv.reader(seeds.read_text().splitlines()[1:], delimiter=";"))
    assert [row[0] for row in rows] == ["no", "true", "true", "false", "false", "false"]
    assert sorted(row[2] for row in rows) == sorted(text for text, _ in made)


def test_each_organization_has_its_turn_unless_one_is_named(twikify, words, tmp_path, seeds):
    write_orgs(tmp_path, APPLE, ("Jaguar", "jaguar"), ("Google", "google"))
    made = apple_tweets(9) + apple_tweets(9, name="jaguar")
    tweets = write_csv(tmp_path / "tweets.csv", "text,truth", made)
    result = twikify(*words, tweets, "--count", 1, input="yn")
    twikify(*words, tweets, "--org", "jaguar", input="yq")
    assert [row[0] for row in rows_of(seeds)] == ["Apple", "Jaguar", "Jaguar"]
    assert "None of these tweets names 'Google'" in result.stderr


def test_tweets_cannot_drive_the_terminal_and_blank_ones_are_not_asked(
    twikify, words, tmp_path, seeds
):
    rows = [("Apple", "apple \x1b[2J [bold]pie"), ("Apple", " ")]
    tweets = write_csv(tmp_path / "tweets.csv", "org,text", rows)
    result = twikify(*words, tweets, "--org-column", "org", input="nn")
    assert "\x1b" not in result.stdout and "[bold]pie" in result.stdout
    assert rows_of(seeds) == [["Apple", rows[0][1], "false"]]


def test_chosen_tweets_cover_a_rare_sense(twikify, words, demo_kb, tmp_path):
    made = [each for at, each in enumerate(apple_tweets(400)) if at % 2 or at < 40]
    tweets, sheet = write_csv(tmp_path / "tweets.csv", "text,truth", made), tmp_path / "sheet.csv"
    twikify(*words, tweets, "--export", sheet, "--count", 10)
    answers = [(text, dict(made)[text]) for _, text, _ in rows_of(sheet)]
    assert {related for _, related in answers} == {True, False}
    assert accuracy(demo_kb, made, tmp_path / "orgs.csv", write_seeds(tmp_path, answers)) > 0.95


@pytest.mark.parametrize("keeps_apostrophes", [True, False])
def test_the_round_trip_through_a_spreadsheet(
    twikify, words, demo_kb, tmp_path, seeds, keeps_apostrophes
):
    tweets = write_csv(tmp_path / "tweets.csv", "text", [[text] for text in FORMULAS])
    sheet = tmp_path / "sheet.csv"
    assert twikify(*words, tweets, "--export", sheet).exit_code == 0
    questions = rows_of(sheet)
    assert len(questions) == len(FORMULAS)
    assert not any(cell.lstrip().startswith(tuple("=+-@")) for row in questions for cell in row)

    def filled(text):
        return text if keeps_apostrophes else text.removeprefix("'"), "Yes" if "=" in text else "no"

    write_csv(sheet, "org,text,related", [(org, *filled(text)) for org, text, _ in questions])
    for added in (len(FORMULAS), 0):
        assert f"Added {added} answer" in twikify(*words, "--import", sheet).stderr
    assert not any(cell.startswith(tuple("=+-@")) for row in rows_of(seeds) for cell in row)
    given = labels(demo_kb, FORMULAS, tmp_path / "orgs.csv", seeds)
    expected = [("=" in text, "seed") for text in FORMULAS]
    assert [(label["related"], label["basis"]) for (label,) in given] == expected


def test_an_import_leaves_out_what_contradicts_the_seeds(twikify, words, tmp_path):
    seeds = write_seeds(tmp_path, [("apple pie", "no")])
    rows = [("Apple", "Apple pie", "yes"), ("Apple", "apple phone", "yes"), ("Apple", "apple", "")]
    result = twikify(
        *words, "--import", write_csv(tmp_path / "sheet.csv", "org,text,related", rows)
    )
    assert "both related and unrelated" in result.stderr
    assert [row[1] for row in rows_of(seeds)] == ["apple pie", "apple phone"]


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        (["--export", "tweets.csv"], "may hold answers"),
        (["--export", "sheet.xlsx"], "ending in .csv"),
        (["--seeds", "seeds.parquet"], "ending in .csv"),
        (["--org", "Pear"], "no organization 'Pear'"),
        (["--org-column", "brand"], "no column 'brand'"),
    ],
)
def test_mistakes_get_one_sentence_and_write_nothing(
    twikify, words, tweets, tmp_path, monkeypatch, more, cause
):
    monkeypatch.chdir(tmp_path)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    result = twikify(*words, tweets, *more)
    assert result.exit_code == 1 and cause in result.stderr
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
