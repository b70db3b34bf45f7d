"""`twikify explain` shows what `tag` works out."""

import json

import networkx as nx
import pyarrow.parquet as pq
import pytest

FILM = "Meryl Streep and The Artist both won at the Oscars in 2012"
MAGAZINE = "The Artist has a watercolour lesson on Turner"


@pytest.fixture
def explain(twikify, demo_kb):
    def run(text, *options):
        return json.loads(twikify("explain", text, "--kb", demo_kb, "--json", *options).stdout)

    return run


@pytest.mark.parametrize("method", ["best", "nertuw"])
def test_its_tags_are_those_of_tag(explain, twikify, demo_kb, demo_data, tmp_path, method):
    tagged = tmp_path / "tagged.parquet"
    twikify("tag", demo_data / "tweets.csv", "-o", tagged, "--kb", demo_kb, "--method", method)
    for row in pq.read_table(tagged).to_pylist()[:8]:
        explained = explain(row["text"], "--method", method)["mentions"]
        for mention, expected in zip(explained, row["mentions"], strict=True):
            assert mention.items() >= expected.items()


@pytest.mark.parametrize(
    ("text", "title"), [(FILM, "The Artist (film)"), (MAGAZINE, "The Artist (magazine)")]
)
def test_the_winner_is_the_sense_that_the_graph_connects(explain, text, title):
    found = explain(text, "--method", "nertuw")
    graph = nx.node_link_graph(found["semantic_graph"], edges="edges")
    senses = [node for node, phrase in graph.nodes(data="phrase") if phrase == "The Artist"]
    loser, winner = sorted(senses, key=lambda node: graph.nodes[node]["winner"])
    assert graph.nodes[winner]["title"] == title
    assert graph.nodes[winner]["rank"] > graph.nodes[loser]["rank"]
    assert graph.degree(winner, "weight") > graph.degree(loser, "weight")


def test_a_syntax_score_is_the_mean_rank_of_the_candidates_synsets(explain):
    found = explain(MAGAZINE, "--method", "nertuw")
    nodes = found["syntax_graph"]["nodes"]
    assert any(node["words"] == ["lesson"] for node in nodes)
    assert len(found["candidates"]) >= 4
    for candidate in found["candidates"]:
        ranks = [node["rank"] for node in nodes if candidate["title"] in node["titles"]]
        assert candidate["syntax_score"] == pytest.approx(sum(ranks) / len(ranks))


def test_each_ngram_has_its_outcome(explain):
    ngrams = explain("Paris Hilton got the oscar", "--method", "nertuw")["ngrams"]
    outcomes = {row["phrase"]: row["outcome"] for row in ngrams}
    assert outcomes["Paris Hilton"] == "kept"
    assert outcomes["Paris"] == "overlaps a longer one"
    assert outcomes["the oscar"] == "pruned: low link probability"


def test_a_type_comes_with_its_evidence(explain):
    streep, wayne = explain("Meryl Streep met Ronald Wayne", "--method", "nertuw")["mentions"]
    assert "birth_date" in streep["keywords"]
    assert (wayne["type"], wayne["keywords"]) == ("PER", [])  # his article has no infobox
    assert wayne["synsets"]


def test_the_tables_mark_the_winner(twikify, demo_kb):
    lines = twikify("explain", FILM, "--kb", demo_kb).stdout.splitlines()
    assert any(" * " in line and "The Artist (film)" in line for line in lines)
    assert any(" * " not in line and "The Artist (magazine)" in line for line in lines)


@pytest.mark.parametrize("method", ["best", "nertuw"])
@pytest.mark.parametrize(
    "text", ["", "😀", "Paris", "\x1b[2JParis\u202e $5 $6", f"{FILM}. " * 100], ids=range(5)
)
def test_any_text_gets_a_page(twikify, demo_kb, tmp_path, text, method):
    page = tmp_path / "why.html"
    result = twikify("explain", text, "--kb", demo_kb, "--method", method, "--html", page)
    assert result.exit_code == 0
    assert not {"\x1b", "\u202e"} & set(result.stdout + page.read_text("utf-8"))
