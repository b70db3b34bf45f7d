from importlib.resources import files
from pathlib import Path

import pytest
from hypothesis import settings
from typer.testing import CliRunner

import cli
import kb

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
