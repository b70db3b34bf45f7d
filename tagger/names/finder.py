"""From a batch of texts to its `mentions` column."""

import functools
import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from kb.index import Index, open_index
from kb.index.entities import TYPES
from kb.text.arrays import Strings, byte_slices, numbers, utf8_buffers
from kb.text.tokens import Tokens, tokenize
from tagger.columns import MENTIONS
from tagger.names import best, nertuw
from tagger.names.analysis import Analysis
from tagger.names.model import load_model
from tagger.names.overrides import Overrides
from tagger.names.spans import NO_ENTITY, Names
from tagger.settings import NameSettings

_TYPE_UTF8, _TYPE_STARTS = utf8_buffers(pa.array(TYPES, pa.string()))


class Trace(NamedTuple):
    tokens: Tokens
    analysis: Analysis
    mentions: pa.ListArray  # after overrides and the minimum score


class NameFinder:
    """Safe to share between threads. A text's mentions do not depend on its batch."""

    def __init__(self, kb_path: str | Path, settings: NameSettings | None = None) -> None:
        self.settings = settings = settings or NameSettings()
        self.index = open_index(kb_path)
        self.fingerprint = {
            "build_id": self.index.build_id,
            "method": settings.method,
            "min_score": str(float(settings.min_score)),
        }
        self._analyse: Callable[[Index, Tokens], Analysis] = nertuw.analyse
        if settings.method == "best":
            model = load_model(settings.model)
            self._analyse = functools.partial(best.analyse, model)
            self.fingerprint["model"] = model.checksum[:16]
        self._overrides = Overrides(settings.overrides, kb_path) if settings.overrides else None
        if self._overrides:
            rules = repr([self._overrides.phrases, self._overrides.rules])
            self.fingerprint["overrides"] = hashlib.sha256(rules.encode()).hexdigest()[:16]

    def find(self, texts: Strings) -> pa.ListArray:
        return self.trace(texts).mentions

    def trace(self, texts: Strings) -> Trace:
        tokens = tokenize(texts)
        analysis = self._analyse(self.index, tokens)
        names = analysis.names.where(analysis.names.score >= self.settings.min_score)
        if self._overrides:
            names, own_titles = self._overrides.apply(tokens, names)
            titles = pc.coalesce(own_titles, self.index.entities.titles(names.entity))
        else:
            titles = self.index.entities.titles(names.entity)
        return Trace(tokens, analysis, self._column(tokens, names, titles))

    def _column(self, tokens: Tokens, names: Names, titles: pa.Array) -> pa.ListArray:
        page_id = np.full(len(names.entity), -1)
        is_linked = names.entity != NO_ENTITY
        page_id[is_linked] = self.index.entities.page_id[names.entity[is_linked]]
        fields = [
            numbers(tokens.start_char[names.first], pa.int32()),
            numbers(tokens.end_char[names.end - 1], pa.int32()),
            tokens.text(names.first, names.end),
            byte_slices(_TYPE_UTF8, _TYPE_STARTS[names.type], _TYPE_STARTS[names.type + 1]),
            titles,
            numbers(page_id, pa.int64(), page_id >= 0),
            numbers(names.score.astype(np.float32), pa.float32()),
        ]
        mentions = pa.Array.from_buffers(MENTIONS.value_type, len(page_id), [None], children=fields)
        starts = names.first.searchsorted(tokens.starts).astype(np.int32)
        buffers = [None, pa.py_buffer(starts)]
        return pa.Array.from_buffers(MENTIONS, len(starts) - 1, buffers, children=[mentions])
