"""Trains tagger/data/names.npz: python scripts/train_shipped_model.py DATA WORK

It needs torch and transformers, and takes about 100 minutes on one core. Each stage is kept in
WORK, and is skipped if it is there.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from teacher_targets import teacher_targets
from wiki_variants import knowledge_base

from kb.index import Index, open_index
from kb.store import connect
from kb.text.tokens import Tokens, tokenize
from tagger.gold import Gold, read_gold
from tagger.names.features import find_evidence
from tagger.names.lexicon import Lexicon
from tagger.names.model import SHIPPED_MODEL, Model, load_model, save_model
from tagger.names.spans import text_numbers
from tagger.training.examples import examples_from, noisy_features
from tagger.training.learner import Learner
from tagger.training.word_vectors import learn_lexicon

# The openly licensed sets, how often the teacher reads each, and the say of its head in the labels.
SETS = ["wnut17-train", "btc-train", "tweebank-train"]
READINGS, SAY = [2, 1, 2], [0.35, 0.2, 0.45]
LESSON_TWEETS, TAUGHT_LESSONS, GOLD_LESSONS = 4000, 41, 3
# Each lesson is read with one of these, so that the model serves wikis of any size.
WIKIS = ["demo", "eighth", "half", *["all", "junk-to-train"] * 3]
PASSES, RATE, DECAY = 5, 3e-3, 0.1

Lesson = tuple[Tokens, np.ndarray]


def train(
    lexicon: Lexicon, lessons: list[Lesson], wikis: list[Index], passes: int, decay: float
) -> Model:
    random = np.random.default_rng(0)
    learner = Learner(lexicon, None, random)
    for done in range(passes):
        for tokens, target in (lessons[each] for each in random.permutation(len(lessons))):
            features = noisy_features(tokens, wikis[random.integers(len(wikis))], lexicon, random)
            learner.pass_over(tokens, features, target, RATE * (1 - 0.8 * done / passes), decay)
    return Model(lexicon, learner.average)


def gold_lessons(sets: list[Gold]) -> list[Lesson]:
    shares = (slice(start, None, GOLD_LESSONS) for start in range(GOLD_LESSONS))
    return [examples_from([Gold(g.texts[each], g.names[each]) for g in sets]) for each in shares]


def most_instructive(model: Model, wiki: Index, tweets: pa.Array) -> np.ndarray:
    """A random order that favours the tweets with most doubt for their length."""
    weights = []
    for start in range(0, len(tweets), 10_000):
        tokens = tokenize(tweets[start : start + 10_000])
        chain = model.read(tokens, find_evidence(wiki, model.lexicon, tokens)[1])
        length = np.diff(tokens.starts)
        text = text_numbers(tokens, chain.token)
        doubt = np.bincount(text, 1 - chain.chance.max(axis=1), len(length))
        weights.append((doubt.clip(max=3) + 0.1) / (length + 5) * (length > 0) + 1e-12)
    return np.argsort(np.random.default_rng(0).exponential(size=len(tweets)) / np.hstack(weights))


def trained_teacher(sets: list[Gold], path: Path):
    import torch
    from teacher import Teacher

    torch.manual_seed(0)
    teacher = Teacher(len(sets))
    if not path.exists():
        examples = examples_from(sets)
        set_of_text = np.arange(len(sets)).repeat([len(gold.texts) for gold in sets])
        texts = np.flatnonzero(np.diff(examples.tokens.starts))
        teacher.fit(examples, set_of_text, texts.repeat(np.take(READINGS, set_of_text[texts])))
        torch.save(teacher.state_dict(), path)
    teacher.load_state_dict(torch.load(path))
    return teacher.quantized()


def taught_lessons(sets: list[Gold], tweets: pa.Array, wiki: Index, work: Path) -> Iterator[Lesson]:
    teacher = None
    for lesson in range(TAUGHT_LESSONS):
        tokens = tokenize(tweets[lesson * LESSON_TWEETS : (lesson + 1) * LESSON_TWEETS])
        path = work / f"labels-{lesson}.npy"
        if not path.exists():
            teacher = teacher or trained_teacher(sets, work / "teacher.pt")
            np.save(path, teacher.label(tokens))
        chances = np.average(np.exp(np.load(path), dtype=np.float32), axis=1, weights=SAY)
        yield tokens, teacher_targets(wiki, tokens, chances)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("work", type=Path)
    data, work = vars(parser.parse_args()).values()
    sets = [read_gold(str(data / f"tweets/names/{name}.parquet")) for name in SETS]
    tweets = pq.read_table(data / "tweets/million.parquet")["text"].cast(pa.string())
    sample = knowledge_base(data, work, "all")
    wiki, gold = open_index(sample), gold_lessons(sets)

    if not (work / "untaught.npz").exists():
        query = "SELECT first_sentence FROM articles WHERE first_sentence > '' ORDER BY entity_id"
        lexicon = learn_lexicon(tweets, connect(sample).sql(query).to_arrow_table()[0])
        save_model(train(lexicon, gold, [wiki], passes=6, decay=0.5), work / "untaught.npz")
    untaught = load_model(work / "untaught.npz")
    if not (work / "order.npy").exists():
        np.save(work / "order.npy", most_instructive(untaught, wiki, tweets.combine_chunks()))
    chosen = tweets.take(np.load(work / "order.npy")[: TAUGHT_LESSONS * LESSON_TWEETS])

    lessons = [*gold, *taught_lessons(sets, chosen, wiki, work)]
    wikis = [open_index(knowledge_base(data, work, variant)) for variant in WIKIS]
    save_model(train(untaught.lexicon, lessons, wikis, PASSES, DECAY), SHIPPED_MODEL)


if __name__ == "__main__":
    main()
