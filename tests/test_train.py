import numpy as np
import pytest

from kb import TwikifyError
from tagger import Tagger
from tagger.names.model import FORMAT_VERSION, SHIPPED_MODEL

FRAMES = ["I love {} so much", "{} was great today", "who else likes {}", "thinking about {} again"]
NAMES = {"sourdough": "MISC", "Meryl": "PER", "London": "LOC", "Google": "ORG"}


@pytest.fixture
def gold(tmp_path):
    """A house style, in which one kind of bread is a name."""
    tweets = [
        "".join(
            f"{word}\t{f'B-{kind}' if word == name else 'O'}\n"
            for word in frame.format(name).split()
        )
        for frame in FRAMES * 8
        for name, kind in NAMES.items()
    ]
    path = tmp_path / "gold.conll"
    path.write_text("\n".join(tweets))
    return path


@pytest.mark.parametrize("start", ["shipped", "scratch", SHIPPED_MODEL])
def test_a_trained_model_follows_its_labels(twikify, names_in, demo_kb, gold, tmp_path, start):
    model, text = tmp_path / "ours.model", "we had sourdough in London"
    assert (
        twikify("train", gold, "-o", model, "--kb", demo_kb, "--start-from", start).exit_code == 0
    )
    assert names_in(text) == [("London", "LOC", "London")]
    assert names_in(text, model=model) == [("sourdough", "MISC", None), ("London", "LOC", "London")]


def test_going_on_from_the_shipped_model_keeps_what_it_knew(
    twikify, names_in, demo_kb, gold, tmp_path
):
    twikify("train", gold, "-o", tmp_path / "model", "--kb", demo_kb)
    text = "Angela Merkel flew to Lisbon"
    assert names_in(text, model=tmp_path / "model") == names_in(text) != []


def test_a_file_that_is_no_model_is_not_replaced(twikify, demo_kb, gold):
    labels = gold.read_text()
    result = twikify("train", gold, "-o", gold, "--kb", demo_kb)
    assert (result.exit_code, gold.read_text()) == (1, labels)
    assert "not a twikify model" in result.stderr


def test_gold_without_names_is_refused(twikify, demo_kb, tmp_path):
    (tmp_path / "gold.conll").write_text("hello O\n")
    result = twikify("train", tmp_path / "gold.conll", "-o", tmp_path / "model", "--kb", demo_kb)
    assert "nothing to learn" in result.stderr
    assert not (tmp_path / "model").exists()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"twikify_model_format": FORMAT_VERSION + 1}, "upgrade twikify"),
        ({"features": np.zeros((3, 3))}, "damaged"),
        ({"words": np.array([print], object)}, "damaged"),  # a pickle
    ],
)
def test_a_bad_model_is_refused(demo_kb, tmp_path, change, cause):
    with np.load(SHIPPED_MODEL) as arrays:
        np.savez(tmp_path / "model.npz", **{**arrays, **change})
    with pytest.raises(TwikifyError, match=cause):
        Tagger(demo_kb, model=tmp_path / "model.npz")
