"""Adds our columns to a stream of batches. The API and the command both tag through here."""

import functools
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import pyarrow as pa

from kb import machine
from kb.errors import TwikifyError
from kb.progress import Advance
from kb.shards import Pool
from kb.tweets.text import BadTable, plain_texts
from tagger.batch.stamp import STAMP_KEY
from tagger.columns import MENTIONS, ORGANIZATIONS
from tagger.settings import NameSettings, OrgSettings

if TYPE_CHECKING:
    from tagger.names.finder import NameFinder
    from tagger.orgs.labeller import OrgLabeller

MEMORY_PER_THREAD = 256 << 20
BATCHES_AHEAD = 8  # keeps the workers busy while a row group is written


def default_threads(per_core: int = 1) -> int:
    return max(1, min(per_core * machine.cores(), machine.memory_bytes() // MEMORY_PER_THREAD))


class Engines(NamedTuple):
    finder: "NameFinder"
    labeller: "OrgLabeller | None"

    @classmethod
    def load(cls, kb_path: Path, names: NameSettings, orgs: OrgSettings | None) -> "Engines":
        from tagger.names.finder import NameFinder

        if orgs is None:
            return cls(NameFinder(kb_path, names), None)
        from tagger.orgs.labeller import OrgLabeller

        finder = NameFinder(kb_path, names)
        return cls(finder, OrgLabeller(kb_path, orgs, finder))

    @property
    def fingerprint(self) -> dict[str, str]:
        return self.finder.fingerprint | (self.labeller.fingerprint if self.labeller else {})


class Pipeline:
    """Travels to a cluster's workers without its engines, which each of them loads once."""

    def __init__(
        self, kb_path: Path, names: NameSettings, orgs: OrgSettings | None, prefix: str = ""
    ) -> None:
        self.prefix = prefix
        self._orgs = orgs
        self._recipe = (kb_path.absolute(), _anchored(names), orgs and _anchored(orgs))
        self._engines: Engines | None = Engines.load(kb_path, names, orgs)
        self.fingerprint = self._engines.fingerprint
        self._mentions = pa.field(prefix + "mentions", MENTIONS)
        self._organizations = pa.field(prefix + "organizations", ORGANIZATIONS)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_engines": None}

    @property
    def engines(self) -> Engines:
        return self._engines or _engines_of_worker(self._recipe, tuple(self.fingerprint.items()))

    def output_schema(self, schema: pa.Schema) -> pa.Schema:
        """The input's columns, less those of an earlier tagging, and then ours."""
        ours = [self._mentions, self._organizations] if self._orgs else [self._mentions]
        kept = [schema.field(place) for place in self._kept_columns(schema)]
        for field in kept:
            if any(field.name.casefold() == own.name.casefold() for own in ours):
                raise BadTable(
                    f"it has its own column {field.name!r}; give ours other names with --prefix"
                )
        self._org_column(schema)
        metadata = dict(schema.metadata or {})
        metadata.pop(STAMP_KEY, None)
        return pa.schema(kept + ours, metadata or None)

    def tag(
        self, batches: Iterable[pa.Table], text_column: str, pool: Pool, advance: Advance | None
    ) -> Iterator[pa.Table]:
        """Yields the batches with our columns. Only for organizations are all held at once."""
        tagged = self._with_mentions(batches, text_column, pool, advance)
        if (labeller := self.engines.labeller) is None:
            yield from tagged
        elif tables := list(tagged):
            table = pa.concat_tables(tables)
            column = self._org_column(table.schema)
            labels = labeller.label(
                table[text_column].cast(pa.string()),
                table[self._mentions.name],
                table[column].cast(pa.string()) if column else None,
                pool,
            )
            yield table.append_column(self._organizations, labels)

    def find_names(self, texts: pa.StringArray) -> pa.ListArray:
        return self.engines.finder.find(texts)

    def _with_mentions(
        self, batches: Iterable[pa.Table], text_column: str, pool: Pool, advance: Advance | None
    ) -> Iterator[pa.Table]:
        waiting: deque[pa.Table] = deque()  # only the texts go to the workers

        def texts() -> Iterator[pa.StringArray]:
            for batch in batches:
                waiting.append(batch.select(self._kept_columns(batch.schema)))
                yield plain_texts(batch[text_column])

        for mentions in pool.map(self.find_names, texts(), BATCHES_AHEAD):
            if advance:
                advance(len(mentions))
            yield waiting.popleft().append_column(self._mentions, mentions)

    def _kept_columns(self, schema: pa.Schema) -> list[int]:
        ours = {field.name: field.type for field in (self._mentions, self._organizations)}
        return [
            place
            for place, field in enumerate(schema)
            if field.name not in ours
            or _struct_names(field.type) != _struct_names(ours[field.name])
        ]

    def _org_column(self, schema: pa.Schema) -> str | None:
        if self._orgs is None:
            return None
        from tagger.orgs.finding import find_org_column

        return find_org_column(schema, self._orgs.column)


@functools.lru_cache(maxsize=1)
def _engines_of_worker(recipe: Any, fingerprint: tuple[tuple[str, str], ...]) -> Engines:
    engines = Engines.load(*recipe)
    if engines.fingerprint != dict(fingerprint):
        raise TwikifyError(
            "A worker sees another knowledge base, model or seeds than this run started with; "
            "put them on shared storage, and run again."
        )
    return engines


def _anchored(settings: Any) -> Any:
    """`settings` with absolute paths, since a cluster's workers start in other folders."""
    paths = {key: value for key, value in vars(settings).items() if isinstance(value, Path)}
    return replace(settings, **{key: path.absolute() for key, path in paths.items()})


def _struct_names(kind: pa.DataType) -> list[str]:
    """Tells our columns from others, even after another tool has rewritten their types."""
    return list(getattr(getattr(kind, "value_type", None), "names", []))
