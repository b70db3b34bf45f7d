"""Makes the shipped table of everyday phrases: python scripts/make_everyday_phrases.py DATA"""

import sys
from pathlib import Path

import numpy as np
import pyarrow.parquet as pq

from kb.counts import EVERYDAY_PHRASES
from kb.store import memory_connection
from kb.text import tokens as token
from kb.text.arrays import group_numbers, group_starts
from kb.text.usage import count_spans

MOST_TOKENS = 4
LEAST_PER_MILLION = 12  # sql/counts/usage.sql relies on it

SUM_UP = """
    SELECT lower(min(spelling)) AS phrase, sum(count * $scale)::INTEGER AS count,
        sum(capitalized * $scale)::INTEGER AS capitalized,
        sum(uncapitalized * $scale)::INTEGER AS uncapitalized
    FROM counts GROUP BY key HAVING sum(count * $scale) >= $least ORDER BY phrase
"""


def word_ngrams(tokens: token.Tokens) -> tuple[np.ndarray, np.ndarray]:
    """All short runs of words. They hold no handles, addresses or punctuation."""
    text = group_numbers(tokens.starts)
    others_before = group_starts(tokens.kind > token.CLITIC)
    first = np.flatnonzero(tokens.kind < token.CLITIC).repeat(MOST_TOKENS)
    end = first + 1 + np.arange(len(first)) % MOST_TOKENS
    first, end = first[end <= len(text)], end[end <= len(text)]
    whole = (text[first] == text[end - 1]) & (others_before[first] == others_before[end])
    return first[whole], end[whole]


def main(data: Path) -> None:
    texts = pq.read_table(data / "tweets" / "million.parquet")["text"]
    con = memory_connection()
    for start in range(0, len(texts), 100_000):
        tokens = token.tokenize(texts[start : start + 100_000])
        counts = con.from_arrow(count_spans(tokens, *word_ngrams(tokens)))
        (counts.insert_into if start else counts.create)("counts")
    table = con.sql(SUM_UP, params={"scale": 1e6 / len(texts), "least": LEAST_PER_MILLION})
    phrases = table.to_arrow_table()
    pq.write_table(phrases, EVERYDAY_PHRASES, compression="zstd", compression_level=19)
    print(f"{len(phrases):,} phrases")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
