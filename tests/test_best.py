import numpy as np
import pyarrow as pa
import pytest

from kb.index import open_index
from kb.text import tokens as token
from tagger.names import network, tag_chain
from tagger.names.features import find_evidence
from tagger.names.lexicon import SCALE
from tagger.names.model import SHIPPED_MODEL, load_model


def test_names_that_the_wiki_lacks_are_found_and_not_linked(names_in):
    found = names_in("Flying to Lisbon to see the Lakers with Angela Merkel")
    assert found == [
        ("Lisbon", "LOC", None),
        ("Lakers", "ORG", None),
        ("Angela Merkel", "PER", None),
    ]


@pytest.mark.parametrize("change", [str.lower, str.upper, str.title])
def test_letter_case_is_not_needed(names_in, change):
    found = names_in(change("just saw meryl streep walking in london with her dog"))
    assert [title for *_, title in found] == ["Meryl Streep", "London"]


def test_a_surname_takes_the_link_of_its_full_name(names_in):
    found = names_in("Dujardin was there. I think Jean Dujardin is great, and Dujardin knows it")
    assert [name[1:] for name in found] == [("PER", "Jean Dujardin")] * 3


def test_a_surname_of_an_unknown_person_is_not_linked_to_a_known_one(names_in):
    found = names_in("Tim Monet scored twice, and Monet says he will play again")
    assert found == [("Tim Monet", "PER", None), ("Monet", "PER", None)]


def test_only_handles_that_resolve_are_reported(names_in):
    assert names_in("RT @someone_2: thanks @jaguar and @MerylStreep and @cinnamon") == [
        ("@jaguar", "ORG", "Jaguar Cars"),
        ("@MerylStreep", "PER", "Meryl Streep"),
    ]


def test_the_shipped_model_is_small_and_holds_no_handles():
    assert SHIPPED_MODEL.stat().st_size <= 15_000_000
    assert (token.tokenize(load_model().lexicon.words).kind < token.HANDLE).all()


def test_the_kernels_compute_the_network(demo_kb):
    model, tokens = load_model(), token.tokenize(pa.array(["Tim Cook flew to Paris, again!"]))
    weights, features = model.weights, find_evidence(open_index(demo_kb), model.lexicon, tokens)[1]
    vectors = model.lexicon.vectors / np.float32(SCALE)
    sparse = (weights.features[features.ids] * (features.ids > 0)[..., None]).sum(axis=1)
    embedded = np.maximum(vectors[features.word] @ weights.projection + sparse, 0)
    padded = np.pad(embedded, ((network.REACH, network.REACH), (0, 0)))
    windows = np.hstack([padded[at : at + len(embedded)] for at in range(2 * network.REACH + 1)])
    hidden = np.maximum(windows @ weights.hidden + weights.hidden_bias, 0)

    found = network.score_tags(weights, network.project_words(weights, vectors), features)
    expected = (hidden @ weights.output + weights.output_bias)[found.token]
    assert 3 <= len(found.token) < len(embedded)
    np.testing.assert_allclose(found.scores, expected, atol=1e-3)


def test_the_chain_sums_over_all_well_formed_taggings():
    scores = np.random.default_rng(0).normal(size=(4, network.TAGS))
    spans = [(first, end) for first in range(4) for end in range(first + 1, 5)]

    def weight(first, end, kind):
        inside = [tag_chain.INSIDE] * (end - first - 2)
        places = (
            [tag_chain.FIRST, *inside, tag_chain.LAST] if end > first + 1 else [tag_chain.ALONE]
        )
        return np.exp(scores[np.arange(first, end), np.add(places, 4 * kind)].sum())

    def total(first, end):
        if first == end:
            return 1
        return total(first + 1, end) + sum(
            weight(first, stop, kind) * total(stop, end)
            for stop in range(first + 1, end + 1)
            for kind in range(4)
        )

    expected = [
        [total(0, first) * weight(first, end, kind) * total(end, 4) for kind in range(4)]
        for first, end in spans
    ]
    chain = tag_chain.solve_chain(network.TagScores(np.arange(4), scores), np.zeros(5, bool))
    found = chain.name_chances(*np.array(spans).T.copy())
    np.testing.assert_allclose(found, np.divide(expected, total(0, 4)))
