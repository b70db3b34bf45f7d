import functools
from importlib.resources import files
from pathlib import Path

import pytest
from hypothesis import settings
from typer.testing import CliRunner

import cli
import kb
from tagger import Tagger

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def demo_data():
    return Path(str(files("tagger.demo") / "data"))


@pytest.fixture(scope="session")
def demo_kb(tmp_path_factory, demo_data):
    path = tmp_path_factory.mktemp("demo") / "kb.duckdb"
    kb.build([demo_data / "wiki.xml"], path, workers=1)
    return path


@pytest.fixture
def twikify():
    """Runs the command line in this process. A traceback fails the test."""

    def run(*arguments, input=None):
        words = [str(argument) for argument in arguments]
        return CliRunner().invoke(cli.app, words, input=input, catch_exceptions=False)

    return run


@pytest.fixture(scope="session")
def names_in(demo_kb):
    """The text, type and title of each name in one text, by the demo's knowledge base."""
    tagger_with = functools.cache(Tagger)

    def find(text, kb_path=demo_kb, **options):
        [mentions] = tagger_with(kb_path, **options).tag(text)["mentions"].to_pylist()
        return [(each["text"], each["type"], each["title"]) for each in mentions]

    return find
