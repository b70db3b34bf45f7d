"""`twikify train`: fits the name model to a user's labelled tweets."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from kb.errors import TwikifyError
from kb.index import open_index
from kb.progress import progress
from kb.terminal import log
from tagger.gold import read_gold
from tagger.names.model import Model, NotAModelError, load_model, save_model
from tagger.training.examples import examples_from, noisy_features
from tagger.training.learner import Learner

FEWEST_PASSES, MOST_PASSES = 4, 20
# Texts to see over all passes, a rate and a decay. A strong pull back keeps what a model knew.
FROM_SCRATCH, GOING_ON = (40_000, 3e-3, 0.5), (20_000, 1e-3, 3.0)


def train(
    gold: Sequence[str | Path],
    out: str | Path,
    kb_path: str | Path = "kb.duckdb",
    *,
    start_from: str | Path = "shipped",
    text_column: str | None = None,
    force: bool = False,
) -> None:
    """Writes a model to `out`. It starts from "shipped", "scratch" or a model's file.

    The word vectors are always those of the starting model, or of the shipped one.
    """
    if not force:
        _refuse_to_replace_other_files(Path(out))
    sets = [read_gold(str(path), text_column) for path in gold]
    for path, labelled in zip(gold, sets, strict=True):
        if not any(labelled.names):
            raise TwikifyError(f"{path} holds no labelled name, so there is nothing to learn.")
    start = load_model(None if start_from in ("shipped", "scratch") else Path(start_from))
    index, random = open_index(kb_path), np.random.default_rng(0)

    tokens, allowed = examples_from(sets)
    weights, pace = (None, FROM_SCRATCH) if start_from == "scratch" else (start.weights, GOING_ON)
    learner = Learner(start.lexicon, weights, random)
    texts = len(tokens.starts) - 1
    texts_to_see, rate, decay = pace
    passes = min(max(texts_to_see // texts, FEWEST_PASSES), MOST_PASSES)
    with progress("Training", passes) as advance:
        for _ in range(passes):
            features = noisy_features(tokens, index, start.lexicon, random)
            learner.pass_over(tokens, features, allowed, rate, decay)
            advance(1)
    save_model(Model(start.lexicon, learner.average), Path(out))
    log.info("Trained on %s tweets. Tag with --model %s.", f"{texts:,}", out)


def _refuse_to_replace_other_files(out: Path) -> None:
    if not out.exists():
        return
    try:
        load_model(out)
    except NotAModelError:
        raise TwikifyError(
            f"{out} exists and is not a twikify model; name another file, or add --force."
        ) from None
