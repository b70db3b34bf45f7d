"""The shard of a tagging run: one output file, from its inputs."""

from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import nullcontext
from dataclasses import dataclass, field
from itertools import chain

import pyarrow as pa
import pyarrow.compute as pc

from kb.progress import progress
from kb.shards import Pool
from kb.tweets.formats import reading
from kb.tweets.locations import shown
from kb.tweets.reader import BadRows, TweetFile, Tweets
from kb.tweets.sources import STANDARD_INPUT, Source, UnreadableInput, partition_of
from tagger.batch.destination import write_parquet
from tagger.batch.pipeline import Pipeline
from tagger.batch.plan import Output
from tagger.batch.stamp import Input, Stamp


@dataclass
class Outcome:
    output: Output
    written: bool = False
    tweets: int = 0
    mentions: int = 0
    bad_rows: list[BadRows] = field(default_factory=list)
    failures: list[UnreadableInput] = field(default_factory=list)


@dataclass
class OutputWriter:
    pipeline: Pipeline
    text_column: str | None
    stopped: bool = False  # tells the threads of an interrupted run to give up

    @property
    def settings(self) -> dict[str, str]:
        chosen = {"text_column": self.text_column or "", "prefix": self.pipeline.prefix}
        return self.pipeline.fingerprint | chosen

    def write(self, output: Output, pool: Pool | None = None) -> Outcome:
        """Writes `output` from those of its inputs that can be read.

        Given a pool, its batches are shared among the workers and progress is shown.
        """
        outcome = Outcome(output)
        while not outcome.written and len(outcome.failures) < len(output.sources):
            try:
                self._attempt(outcome, pool)
            except UnreadableInput as failure:  # part way through: start over without it
                outcome.failures.append(failure)
                if any(source.location == STANDARD_INPUT for source in output.sources):
                    break
        return outcome

    def _attempt(self, outcome: Outcome, pool: Pool | None) -> None:
        files = self._open_readable(outcome)
        if (first := next(files, None)) is None:
            return
        tweets = Tweets(chain([first], files), self.text_column)
        output = outcome.output
        inputs = [Input.of(source) for source in tweets.sources]
        stamp = Stamp(inputs, output.place, self.settings, tweets.text_column, self.pipeline.prefix)
        schema = self.pipeline.output_schema(tweets.schema)
        # Readers take a partition's columns from the path, and refuse to find them twice.
        for key, value in partition_of(output.location).items():
            if key in first.partition and all(
                s.partition.get(key) == value for s in tweets.sources
            ):
                schema = schema.remove(schema.get_field_index(key))
        schema = schema.with_metadata((schema.metadata or {}) | stamp.to_metadata())

        label = f"Tagging {shown(output.location)}"
        with progress(label, tweets.rows) if pool else nullcontext() as advance:
            tagged = self.pipeline.tag(
                self._until_stopped(tweets.batches()), tweets.text_column, pool or Pool(), advance
            )
            write_parquet(output.location, schema, self._counted(tagged, schema, outcome))
        outcome.written, outcome.bad_rows = True, tweets.bad_rows

    def _open_readable(self, outcome: Outcome) -> Iterator[TweetFile]:
        failed = {failure.location for failure in outcome.failures}
        for source in outcome.output.sources:
            if source.location not in failed:
                try:
                    yield self._open(source)
                except UnreadableInput as failure:
                    outcome.failures.append(failure)

    def _open(self, source: Source) -> TweetFile:
        file = TweetFile(source, self.text_column)
        with reading(source.location):
            self.pipeline.output_schema(file.schema)
        return file

    def _until_stopped(self, batches: Iterator[pa.Table]) -> Iterator[pa.Table]:
        for batch in batches:
            if self.stopped:
                raise CancelledError
            yield batch

    def _counted(
        self, tables: Iterator[pa.Table], schema: pa.Schema, outcome: Outcome
    ) -> Iterator[pa.Table]:
        outcome.tweets = outcome.mentions = 0
        for table in tables:
            lengths = pc.list_value_length(table[self.pipeline.prefix + "mentions"])
            outcome.tweets += len(table)
            outcome.mentions += pc.sum(lengths, min_count=0).as_py()
            yield table if table.num_columns == len(schema) else table.select(schema.names)
