"""What a method works out for a batch. `tag` writes the names, and `explain` shows the rest."""

from typing import NamedTuple

import numpy as np

from tagger.names.candidates import Candidates
from tagger.names.ngrams import Ngrams
from tagger.names.semantic_graph import SemanticGraphs
from tagger.names.spans import Names
from tagger.names.syntax_graph import SyntaxGraphs
from tagger.names.tag_chain import Chain


class Analysis(NamedTuple):
    ngrams: Ngrams
    candidates: Candidates
    syntax: SyntaxGraphs | None  # None if the method does without
    semantic: SemanticGraphs
    belief: np.ndarray  # by candidate: its share of its phrase, all things considered
    names: Names
    # Of `best` alone:
    chain: Chain | None = None
    evidence: dict[str, np.ndarray] | None = None  # by candidate, keyed like ranking.WEIGHTS
