import itertools

import networkx as nx
import numpy as np
import pyarrow as pa
import pytest

from tagger.names.finder import NameFinder
from tagger.settings import NameSettings


@pytest.fixture(scope="module")
def finder(demo_kb):
    return NameFinder(demo_kb, NameSettings("nertuw"))


def syntax_scores(finder, text):
    analysis = finder.trace(pa.array([text])).analysis
    titles = finder.index.entities.titles(analysis.candidates.entity).to_pylist()
    return dict(zip(titles, analysis.syntax.score, strict=True))


def test_painters_make_the_artist_a_magazine(names_in):
    text = "The Artist has a watercolour lesson. Taking it to the National Gallery to study Turner"
    assert ("The Artist", "The Artist (magazine)") in [
        (name, title) for name, _, title in names_in(text, method="nertuw")
    ]


def test_related_places_make_amazon_a_river(names_in):
    found = names_in("By boat up the Amazon from Manaus, Brazil", method="nertuw")
    assert found[0] == ("Amazon", "LOC", "Amazon River")


def test_nouns_and_verbs_raise_the_syntax_score_of_their_sense(finder):
    by_water = syntax_scores(finder, "the Amazon is a wide stream with many a branch")
    by_trade = syntax_scores(finder, "Amazon is a business and a big employer")
    assert by_water["Amazon River"] > by_water["Amazon (company)"]
    assert by_trade["Amazon River"] < by_trade["Amazon (company)"]


@pytest.mark.parametrize(
    "text",
    [
        "Meryl Streep acted in a movie with a singer",
        "The river floods the town and the road to Paris",
    ],
)
def test_the_syntax_graph_has_every_short_path_and_no_other(finder, text):
    wordnet = finder.index.word_senses
    starts = wordnet.neighbour_starts

    def paths_from(path):
        yield path
        if len(path) < 3:
            for following in wordnet.neighbours[starts[path[-1]] : starts[path[-1] + 1]].tolist():
                yield from paths_from([*path, following])

    syntax = finder.trace(pa.array([text])).analysis.syntax
    halves = {}
    for owner, synset in zip(syntax.seeds.token, syntax.seeds.synset.tolist(), strict=True):
        for path in paths_from([synset]):
            halves.setdefault(path[-1], []).append((owner, path))
    expected = nx.Graph()
    for meeting in halves.values():
        for (owner, path), (other_owner, other) in itertools.combinations(meeting, 2):
            whole = path + other[-2::-1]
            if owner != other_owner and len(set(whole)) == len(whole):
                nx.add_path(expected, whole)
    edges = np.column_stack([syntax.synset[syntax.graphs.left], syntax.synset[syntax.graphs.right]])
    assert len(edges) > 5
    assert set(map(frozenset, edges.tolist())) == set(map(frozenset, expected.edges))


def test_the_longest_match_wins(names_in):
    found = names_in("We saw Paris Hilton there", method="nertuw")
    assert found == [("Paris Hilton", "PER", "Paris Hilton")]


def test_adjacent_words_merge_into_a_new_name(names_in):
    assert names_in("a job at Seattle Google", method="nertuw") == [("Seattle Google", "ORG", None)]
