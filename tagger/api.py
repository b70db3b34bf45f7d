"""The tagger for programs."""

import os
from itertools import accumulate
from pathlib import Path
from typing import Any

import pyarrow as pa

from kb.errors import TwikifyError
from kb.shards import open_pool
from kb.tweets.reader import even_batches
from kb.tweets.text import (
    BadTable,
    check_texts,
    find_text_column,
    needs_whole_text,
    with_whole_text,
)
from tagger.batch.pipeline import Pipeline, default_threads
from tagger.settings import NameMethod, NameSettings, OrgMethod, OrgSettings

FilePath = str | os.PathLike[str]


class Tagger:
    """Finds typed, linked names in tweets and, given `orgs`, labels them for organizations.

    The options are those of `twikify tag`. Make one tagger and keep it; threads may share it.
    """

    def __init__(
        self,
        kb_path: FilePath = "kb.duckdb",
        *,
        method: NameMethod = "best",
        model: FilePath | None = None,
        overrides: FilePath | None = None,
        min_score: float = 0.0,
        orgs: FilePath | None = None,
        seeds: FilePath | None = None,
        org_method: OrgMethod = "best",
        org_column: str | None = None,
        prefix: str = "",
        workers: int | None = None,
    ) -> None:
        self._threads = workers or default_threads()
        self._pipeline = Pipeline(
            Path(kb_path),
            NameSettings(method, _path(model), _path(overrides), min_score),
            OrgSettings.if_given(_path(orgs), _path(seeds), org_method, org_column),
            prefix,
        )

    def tag(self, tweets: Any, text_column: str | None = None) -> pa.Table:
        """Returns one row for each tweet, in order, with `mentions` and perhaps `organizations`.

        `tweets` is one text, an iterable or Arrow array of texts, or a table (Arrow, pandas,
        Polars). Texts come back in the column `text`; a table keeps its columns.
        The tweets of one call are judged together for organizations.
        """
        try:
            table = _as_table(tweets, text_column or "text")
            if needs_whole_text(table.schema, text_column):
                table = with_whole_text(table)
            text_column = find_text_column(table.schema, text_column)
            schema = self._pipeline.output_schema(table.schema)
            batches = list(even_batches([table], text_column))
            for batch, first_row in zip(
                batches, accumulate(map(len, batches), initial=0), strict=False
            ):
                check_texts(batch[text_column], first_row)
        except BadTable as error:
            raise TwikifyError(f"Cannot tag this input: {error}.") from None
        with open_pool("threads", self._threads if len(batches) > 1 else 1) as pool:
            tagged = list(self._pipeline.tag(batches, text_column, pool, None))
        if not tagged:
            return schema.empty_table()
        return pa.concat_tables(tagged).replace_schema_metadata(schema.metadata)


def _as_table(tweets: Any, text_column: str) -> pa.Table:
    if isinstance(tweets, pa.Table):
        return tweets
    if isinstance(tweets, dict) or hasattr(tweets, "columns"):
        return pa.table(tweets)
    if not isinstance(tweets, pa.Array | pa.ChunkedArray):
        try:
            texts = [tweets] if isinstance(tweets, str | bytes) else tweets
            tweets = pa.array(texts, pa.string(), from_pandas=True)  # NaN is a missing text
        except (UnicodeError, pa.ArrowInvalid):
            raise BadTable(
                "a text holds half a character, as one cut inside an emoji does; remove that"
            ) from None
        except TypeError:
            raise BadTable("it is not text; give a text, a list of texts or a table") from None
    return pa.table([tweets], [text_column])


def _path(path: FilePath | None) -> Path | None:
    return None if path is None else Path(path)
