"""Made-up tweets about a firm and a fruit, and a way to label them."""

import csv
import random

import pyarrow as pa

from tagger import Tagger

FIRM = "phone laptop software store battery screen update tablet shares keyboard charger music"
FRUIT = "pie orchard cider juice harvest crumble cinnamon tree basket recipe sauce pears"
FILLER = "today again really morning maybe finally friend weekend little great later lovely"


def apple_tweets(count, seed=0, name="apple"):
    """Pairs of a text and whether it is about the firm."""
    draw, tweets = random.Random(seed), []
    for number in range(count):
        words = draw.sample((FRUIT, FIRM)[number % 2].split(), 3) + draw.sample(FILLER.split(), 3)
        draw.shuffle(words)
        words.insert(draw.randrange(7), name)
        tweets.append((" ".join(words), bool(number % 2)))
    return tweets


def write_csv(path, header, rows):
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([header.split(","), *rows])
    return path


def write_orgs(folder, *rows):
    return write_csv(folder / "orgs.csv", "org,query,title,homepage", rows or [APPLE])


def write_seeds(folder, tweets, org="Apple"):
    return write_csv(folder / "seeds.csv", "org,text,related", [(org, *each) for each in tweets])


def labels(kb_path, texts, orgs, seeds=None, **options):
    """Each tweet's list of labels."""
    tweets = texts if isinstance(texts, pa.Table) else list(texts)
    tagged = Tagger(kb_path, orgs=orgs, seeds=seeds, **options).tag(tweets)
    return tagged["organizations"].to_pylist()


def accuracy(kb_path, tweets, orgs, seeds=None, **options):
    given = labels(kb_path, (text for text, _ in tweets), orgs, seeds, **options)
    right = [
        label["related"] == related for (label,), (_, related) in zip(given, tweets, strict=True)
    ]
    return sum(right) / len(right)


APPLE = ("Apple", "apple", "Apple Inc.", "https://www.apple.com")
