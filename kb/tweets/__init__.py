"""The one reader of tweets, in every format and from every place."""

from kb.tweets.reader import read_table, read_texts

__all__ = ["read_table", "read_texts"]
