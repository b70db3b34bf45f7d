"""`twikify demo`, and the commands that it suggests."""

import shlex

import pytest


def test_the_demo_tags_and_its_next_steps_work(twikify, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shown = twikify("demo", "my demo").stdout
    for expected in [
        "The Artist -> The Artist (film)",
        "The Artist -> The Artist (magazine)",
        "ORG   Amazon -> Amazon (company)",
        "LOC   Paris -> Paris\n",
        "LOC   Paris -> Paris, Texas",
        "  about the organization Apple",
        "not about the organization Apple",
    ]:
        assert expected in shown
    steps = [
        shlex.split(line)
        for line in shown.partition("Next, try:\n\n")[2].split("\n\n")[0].splitlines()
    ]
    assert steps[0] == ["cd", "my demo"]
    monkeypatch.chdir("my demo")
    for _, command, *arguments in steps[1:]:
        without_terminal = ["--export", "ask.csv"] if command == "label" else []
        assert twikify(command, *arguments, *without_terminal).exit_code == 0, command


def test_a_second_run_keeps_edits(twikify, tmp_path):
    twikify("demo", tmp_path)
    (tmp_path / "tweets.csv").write_text("tweet\nSteve Jobs lived in California\n")
    assert "Steve Jobs -> Steve Jobs" in twikify("demo", tmp_path).stdout


@pytest.mark.parametrize("name", ["tweets.csv", "kb.duckdb", "tagged.parquet"])
def test_a_folder_with_the_users_files_is_left_alone(twikify, tmp_path, name):
    (tmp_path / name).write_text("mine")
    assert "name a new folder" in twikify("demo", tmp_path).stderr
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {name: "mine"}


def test_a_real_knowledge_base_is_not_replaced(twikify, tmp_path, demo_data):
    wiki = (demo_data / "wiki.xml").read_text("utf-8").replace("demowiki", "realwiki")
    (tmp_path / "real.xml").write_text(wiki, "utf-8")
    twikify("build", tmp_path / "real.xml", "--kb", tmp_path / "kb.duckdb", "--workers", 1)
    assert "name a new folder" in twikify("demo", tmp_path).stderr
    assert "realwiki" in twikify("info", "--kb", tmp_path / "kb.duckdb").stdout
