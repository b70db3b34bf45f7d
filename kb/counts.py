"""Counts words and known phrases in tweets, from which link probabilities follow."""

import functools
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from kb.shards import open_pool, run_shards
from kb.store import Connection, run_sql, sql_text
from kb.text import tokens as token
from kb.text.matcher import ABSENT, PhraseTable, phrase_keys
from kb.text.usage import count_spans
from kb.tweets import read_texts

EVERYDAY_PHRASES = Path(__file__).parent / "data" / "everyday_phrases.parquet"
_PHRASES_AT_ONCE = 50_000


def add_tweet_counts(
    con: Connection, tweets: Sequence[str | Path], text_column: str | None, workers: int | None
) -> int:
    """Makes `tweet_ngrams` and `link_probabilities` anew. Returns the number of tweets."""
    con.execute(sql_text("counts/schema"))
    tweet_count = _count_tweets(con, tweets, text_column, workers) if tweets else 0
    everyday = pq.ParquetFile(EVERYDAY_PHRASES).read()
    everyday = everyday.append_column("key", pa.array(phrase_keys(everyday["phrase"])))
    counted = con.execute("SELECT DISTINCT key FROM batch_counts").fetchnumpy()["key"]
    con.register("everyday", everyday)
    con.register("known", _known_phrases(con, np.concatenate([counted, everyday["key"]]), workers))
    run_sql(con, "counts/usage", tweets=tweet_count)
    con.unregister("everyday").unregister("known")
    return tweet_count


def _count_tweets(
    con: Connection, tweets: Sequence[str | Path], text_column: str | None, workers: int | None
) -> int:
    table = PhraseTable.with_room_for(len(con.table("senses")))
    for phrases in _phrases(con):
        table.add(phrases, np.zeros(len(phrases)))
    count_batch = functools.partial(_count_batch, table.frozen())
    tweet_count = 0
    for size, counts in run_shards(
        count_batch,
        read_texts(tweets, text_column),
        pool="threads",
        workers=workers,
        label="Counting phrases in tweets",
    ):
        tweet_count += size
        con.from_arrow(counts).insert_into("batch_counts")
    return tweet_count


def _count_batch(table: PhraseTable, texts: pa.Array) -> tuple[int, pa.Table]:
    tokens = token.tokenize(texts)
    spots = table.spot(tokens)
    longer = spots.where(spots.end - spots.first > 1)
    words = np.flatnonzero(tokens.kind <= token.HASHTAG)
    first, end = np.concatenate([words, longer.first]), np.concatenate([words + 1, longer.end])
    return len(texts) - texts.null_count, count_spans(tokens, first, end)


def _known_phrases(con: Connection, keys: np.ndarray, workers: int | None) -> pa.Table:
    """The knowledge base's phrases that have one of `keys`, in each of their spellings."""
    wanted = PhraseTable.of_keys(keys)

    def pick(phrases: pa.Array) -> pa.Table:
        keys = phrase_keys(phrases)
        return pa.table({"phrase": phrases, "key": keys}).filter(wanted.find(keys) != ABSENT)

    with open_pool("threads", workers) as pool:
        return pa.concat_tables([pick(pa.array([], pa.string())), *pool.map(pick, _phrases(con))])


def _phrases(con: Connection) -> Iterator[pa.Array]:
    for (phrases,) in con.sql("SELECT phrase FROM senses").to_arrow_reader(_PHRASES_AT_ONCE):
        yield phrases
