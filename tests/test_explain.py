"""`twikify explain` shows what `tag` works out."""

import json
import math

import networkx as nx
import pyarrow.parquet as pq
import pytest

from tagger.explain import explanation
from tagger.names import best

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


def test_the_models_spans_and_merits_account_for_the_tags(explain):
    found = explain("Meryl Streep flew to Paris with Angela Zorblatt")
    chosen = [span for span in found["spans"] if span["chosen"]]
    assert [span["text"] for span in chosen] == ["Meryl Streep", "Paris", "Angela Zorblatt"]
    assert [row["basis"] for row in found["mentions"]] == ["winner", "winner", "no candidates"]
    rivals = [row for row in found["candidates"] if row["phrase"] == "Paris"]
    odds = [math.exp(sum(row["merits"].values())) for row in rivals]
    assert len(rivals) > 1
    assert [row["belief"] for row in rivals] == pytest.approx(
        [each / (1 + sum(odds)) for each in odds], abs=1e-5
    )


def test_handles_and_hashtags_say_that_their_spelling_linked_them(explain, monkeypatch):
    for module in (best, explanation):
        monkeypatch.setattr(module, "LEAST_CHANCE", 2)  # so that the model finds nothing
    found = explain("thanks @Apple #stevewozniak")["mentions"]
    assert [(row["title"], row["basis"]) for row in found] == [
        ("Apple Inc.", "handle"),
        ("Steve Wozniak", "hashtag"),
    ]


def test_the_users_own_settings_are_named_as_causes(explain, tmp_path):
    (tmp_path / "mine.csv").write_text("phrase,title,type\nlondon,,never\nzorblatt,,ORG\n")
    text = "Meryl Streep left London for zorblatt"
    found = explain(text, "--method", "nertuw", "--overrides", tmp_path / "mine.csv")
    assert [row["basis"] for row in found["mentions"]] == ["winner", "override"]
    assert [(row["text"], row["removed_by"]) for row in found["left_out"]] == [
        ("London", "override")
    ]
    found = explain(text, "--method", "nertuw", "--min-score", 1)
    assert [row["removed_by"] for row in found["left_out"]] == ["minimum score"] * 2


@pytest.mark.parametrize(
    ("text", "cause"), [("x" * 100_001, "at most"), ("caf\udce9", "not UTF-8")], ids=range(2)
)
def test_what_is_no_tweet_is_refused(twikify, demo_kb, text, cause):
    assert cause in twikify("explain", text, "--kb", demo_kb).stderr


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
    "text", ["", "😀", "Paris", "\x1b[2JParis\u202e $5 $6", f"{FILM}. " * 12], ids=range(5)
)
def test_any_text_gets_a_page(twikify, demo_kb, tmp_path, text, method):
    page = tmp_path / "why.html"
    result = twikify("explain", text, "--kb", demo_kb, "--method", method, "--html", page)
    assert result.exit_code == 0
    assert not {"\x1b", "\u202e"} & set(result.stdout + page.read_text("utf-8"))
