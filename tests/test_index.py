import shutil

import pytest

import kb
from kb.index import open_index
from tagger import Tagger

TEXT = "Meryl Streep is in London"


@pytest.fixture
def copy(demo_kb, tmp_path):
    return shutil.copy(demo_kb, tmp_path / "kb.duckdb")


def titles(kb_path):
    return [each["title"] for each in Tagger(kb_path).tag(TEXT)["mentions"][0].as_py()]


def test_a_missing_or_damaged_index_is_made_anew(copy, tmp_path):
    assert titles(copy) == ["Meryl Streep", "London"]
    [index] = tmp_path.glob("*.index")
    start = index.read_bytes()[:1000]
    index.unlink()
    index.write_bytes(start)
    assert titles(copy) == ["Meryl Streep", "London"]
    assert index.stat().st_size > 1000


def test_a_new_build_gets_a_new_index_and_the_old_one_goes(copy, tmp_path, demo_data):
    before = open_index(copy)
    kb.count([str(demo_data / "tweets.csv")], copy)
    [index] = tmp_path.glob("*.index")
    assert before.build_id != open_index(copy).build_id in index.name
    assert before.phrases.links.sum() == open_index(copy).phrases.links.sum()  # still mapped


def test_the_index_is_mapped_and_not_copied(copy, tmp_path):
    links = open_index(copy).phrases.links
    [index] = tmp_path.glob("*.index")
    with index.open("r+b") as file:
        file.write(bytes(index.stat().st_size))
    assert not links.any()
