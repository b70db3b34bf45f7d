"""Generates a wiki of English Wikipedia's shape and any size, as an XML dump or as Parquet parts.

Most pages are redirects or tiny, and links follow Zipf's law. Titles are made of real words and
everyday phrases, so tweets match them, and the commonest phrases have hundreds of meanings.
"""

import argparse
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from kb.building.parts import PAGE_KINDS, Parsed, write_parts
from kb.counts import EVERYDAY_PHRASES
from kb.shards import run_shards
from kb.store import memory_connection
from kb.wordnet import load_wordnet

PAGES_PER_SHARD = 2_800  # as in a real dump's shards
RED_LINKS, LINKS_BY_REDIRECT, LABELLED_LINKS = 0.05, 0.12, 0.35
DISAMBIGUATIONS, QUALIFIED_TITLES, INFOBOXES = 0.04, 0.12, 0.6
CATEGORIES_PER_ARTICLE, FIELDS_PER_INFOBOX, MOST_MEANINGS = 5, 12, 8
# An infobox, the noun of the first sentence, and its plural for categories.
SUBJECTS = [
    ("person", "politician", "politicians"),
    ("football biography", "footballer", "footballers"),
    ("settlement", "village", "villages"),
    ("river", "river", "rivers"),
    ("company", "company", "companies"),
    ("film", "film", "films"),
    ("album", "album", "albums"),
    ("food", "dish", "dishes"),
]


@dataclass(frozen=True)
class Shape:
    articles: int = 7_000_000
    redirects: int = 10_000_000
    links: int = 200_000_000

    def scaled(self, scale: float) -> "Shape":
        return Shape(*(round(scale * size) for size in vars(self).values()))


class Wiki:
    """Titles are numbered: articles first, then redirects, then those of red links."""

    def __init__(self, shape: Shape) -> None:
        self.shape, self.page_count = shape, shape.articles + shape.redirects
        everyday = pq.read_table(EVERYDAY_PHRASES).sort_by([("count", "descending")])["phrase"]
        self.phrases = _title_case(everyday.combine_chunks(), "^[a-z]+( [a-z]+)*$")
        self.words = _title_case(load_wordnet().all_words["word"].unique(), "^[a-z]{3,}$")
        self.words = self.words.take(np.random.default_rng(0).permutation(len(self.words)))
        self.titles, self.short_names = self._make_titles(self.page_count + shape.articles // 2)
        self.shard_count = -(-self.page_count // PAGES_PER_SHARD)

    def _make_titles(self, count: int) -> tuple[pa.Array, pa.Array]:
        bare = self.phrases[: count // 100]
        phrase, meaning = _zipf_groups(int(QUALIFIED_TITLES * count), len(self.phrases))
        shared = self.phrases.take(phrase)
        qualified = _join(shared, " (", pc.utf8_lower(self.words.take(meaning)), ")")
        last, member = _zipf_groups(count - len(bare) - len(qualified), len(self.words))
        surnames = self.words.take(last)
        names = _join(self.words.take((31 * last + member) % len(self.words)), " ", surnames)
        order = np.random.default_rng(1).permutation(count)
        return (
            pa.concat_arrays([bare, qualified, names]).take(order),
            pa.concat_arrays([bare, shared, surnames]).take(order),
        )

    def shard(self, number: int) -> dict[str, pa.Table]:
        """The tables that parsing would make of this shard."""
        random = np.random.default_rng([2, number])
        keys = np.arange(number, self.page_count, self.shard_count)
        is_article = keys < self.shape.articles
        articles = keys[is_article]
        is_disambiguation = is_article & (random.random(len(keys)) < DISAMBIGUATIONS)
        targets = self.titles.take(_zipf(random, len(keys), self.shape.articles, 1.5))
        pages = {
            "page_key": keys,
            "page_id": keys + 1,
            "title": self.titles.take(keys),
            "timestamp": np.full(len(keys), 20260101000000),
            "revision_id": keys + 1,
            "target": pc.if_else(is_article, None, targets),
            "kind": PAGE_KINDS.take(is_article.astype(int) + is_disambiguation),
        }
        return {
            "pages": pa.table(pages),
            "articles": self._articles(random, articles),
            "links": self._links(random, articles, is_disambiguation[is_article]),
        }

    def _articles(self, random: np.random.Generator, keys: np.ndarray) -> pa.Table:
        subject = random.integers(len(SUBJECTS), size=len(keys))
        infobox, noun, plural = (pa.array(column) for column in zip(*SUBJECTS, strict=True))
        has_infobox = random.random(len(keys)) < INFOBOXES
        infoboxes = _join("infobox ", infobox.take(subject))

        field_counts = has_infobox * (1 + FIELDS_PER_INFOBOX)
        rows, places = _spread(field_counts)
        fields = 100 * subject[rows] + 3 * places + random.integers(3, size=len(rows))
        fields = pc.utf8_lower(self.words.take(fields))
        keywords = pc.if_else(places == 0, infoboxes.take(rows), fields)

        category_counts = random.poisson(CATEGORIES_PER_ARTICLE, len(keys))
        rows, _ = _spread(category_counts)
        places = self.words.take(_zipf(random, len(rows), 1 + self.shape.articles // 2000, 3))
        kinds = self.words.take(_zipf(random, len(rows), 100, 3))
        categories = _join(kinds, " ", plural.take(subject[rows]), " from ", places)

        origin = self.titles.take(_zipf(random, len(keys), self.shape.articles, 3))
        description = _join(noun.take(subject), " from ", origin)
        ending = ", which is known above all for the part that it had in the region's history."
        nothing = pa.nulls(len(keys), pa.string())
        return pa.table(
            {
                "page_key": keys,
                "infobox": pc.if_else(has_infobox, infoboxes, None),
                "keywords": _lists(keywords, field_counts),
                "short_description": pc.utf8_capitalize(description),
                "homepage": nothing,
                "twitter_handle": nothing,
                "categories": _lists(categories, category_counts),
                "first_sentence": _join(self.titles.take(keys), " is a ", description, ending),
            }
        )

    def _links(
        self, random: np.random.Generator, keys: np.ndarray, is_disambiguation: np.ndarray
    ) -> pa.Table:
        shape = self.shape
        weights = random.lognormal(0, 1.2, len(keys))
        total = shape.links // self.shard_count
        rows, places = _spread(random.multinomial(total, weights / weights.sum()))
        route = random.random(total)
        targets = np.select(
            [route < RED_LINKS, route < RED_LINKS + LINKS_BY_REDIRECT],
            [
                self.page_count + _zipf(random, total, len(self.titles) - self.page_count, 1.5),
                shape.articles + _zipf(random, total, shape.redirects, 3),
            ],
            _zipf(random, total, shape.articles, 3),
        )
        # An entity is linked by its short name, or by one of a few longer ones.
        is_labelled = random.random(total) < LABELLED_LINKS
        labelled = targets[is_labelled]
        variant = random.geometric(0.81, len(labelled)) - 1
        short = self.short_names.take(labelled)
        longer = _join(short, " ", self.words.take((7 * labelled + variant) % len(self.words)))
        labels = pc.if_else(variant == 0, short, longer)
        return pa.table(
            {
                "page_key": keys[rows],
                "target": self.titles.take(targets),
                "anchor": labels.take(pa.array(np.cumsum(is_labelled) - 1, mask=~is_labelled)),
                "is_capitalized": np.ones(total, bool),
                "heads_entry": pa.array(places < MOST_MEANINGS, mask=~is_disambiguation[rows]),
            }
        )


def write_dump(shape: Shape, path: Path) -> None:
    wiki = Wiki(shape)
    query = Path(__file__).with_suffix(".sql").read_text(encoding="utf-8")

    def render(number: int) -> str:
        with memory_connection() as con:
            for name, table in wiki.shard(number).items():
                con.register(name, table)
            return con.execute(query).fetchall()[0][0]

    with path.open("w", encoding="utf-8") as file:
        file.write('<mediawiki version="0.11" xml:lang="en">\n')
        numbers = range(wiki.shard_count)
        file.writelines(run_shards(render, numbers, pool="threads", label="Writing a dump"))
        file.write("</mediawiki>\n")


def write_all_parts(shape: Shape, folder: Path) -> list[Parsed]:
    wiki = Wiki(shape)

    def write(number: int) -> Parsed:
        pages = len(range(number, wiki.page_count, wiki.shard_count))
        parsed = Parsed(folder / str(number), pages, {}, shape.links // wiki.shard_count)
        if not parsed.has_parts():
            write_parts(parsed, wiki.shard(number))
        return parsed

    return list(run_shards(write, range(wiki.shard_count), pool="threads", label="Writing parts"))


def _title_case(words: pa.Array, pattern: str) -> pa.Array:
    return pc.utf8_title(words.filter(pc.match_substring_regex(words, pattern))).cast(pa.string())


def _zipf(random: np.random.Generator, count: int, choices: int, skew: float) -> np.ndarray:
    """Choice number r comes up in proportion to r ** (1 / skew - 1)."""
    return (choices * random.random(count) ** skew).astype(np.int64)


def _zipf_groups(count: int, groups: int) -> tuple[np.ndarray, np.ndarray]:
    """Deals `count` things to groups of falling size: each one's group and its place in it."""
    weights = (np.arange(groups) + 20.0) ** -0.5
    ends = np.round(np.cumsum(weights) * count / weights.sum()).astype(np.int64)
    return _spread(np.diff(ends, prepend=0))


def _spread(counts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    rows = np.repeat(np.arange(len(counts)), counts)
    return rows, np.arange(len(rows)) - (np.cumsum(counts) - counts)[rows]


def _lists(values: pa.Array, counts: np.ndarray) -> pa.ListArray:
    return pa.ListArray.from_arrays(np.append(0, np.cumsum(counts)).astype(np.int32), values)


def _join(*pieces: pa.Array | str) -> pa.Array:
    return pc.binary_join_element_wise(*pieces, "")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dump", type=Path, help="the XML file to write")
    parser.add_argument("--scale", type=float, default=0.01, help="1 is English Wikipedia")
    arguments = parser.parse_args()
    write_dump(Shape().scaled(arguments.scale), arguments.dump)
