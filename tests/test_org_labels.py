"""Organization labels: with seeds and without, in any batch, and for the right tweets."""

import json

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from org_tweets import APPLE, accuracy, apple_tweets, labels, write_csv, write_orgs, write_seeds

from tagger.orgs import judge, tweets

METHODS = ["best", "lp", "tsvm"]


@pytest.fixture
def orgs(tmp_path):
    return write_orgs(tmp_path)


@pytest.fixture
def seeds(tmp_path):
    return write_seeds(tmp_path, apple_tweets(20, seed=1))


def test_the_knowledge_base_alone_tells_the_senses_apart(demo_kb, demo_data):
    expected = {
        "Apple fixed the screen of my iPhone, and the MacBook is next": True,
        "Stewed an apple with pears and cinnamon for the pie": False,
        "Jeff Bezos says that Amazon will sell a cheaper Kindle online": True,
        "We paddled up the Amazon River through the rainforest of Peru": False,
        "Jaguar is building a faster car in Coventry": True,
        "The jaguar is a wild cat that hunts deer": False,
    }
    given = [label for (label,) in labels(demo_kb, expected, demo_data / "orgs.csv")]
    assert [label["related"] for label in given] == list(expected.values())
    assert all((label["score"] >= 0.5) == label["related"] for label in given)
    assert {label["basis"] for label in given} <= {"context", "name", "link", "other name"}


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("batch", [5, 200])
def test_seeds_serve_a_batch_that_holds_none_of_them(demo_kb, orgs, seeds, method, batch):
    assert accuracy(demo_kb, apple_tweets(batch), orgs, seeds, org_method=method) >= 0.9


@pytest.mark.parametrize("method", METHODS)
def test_tweets_beyond_the_sample_are_judged_as_well_by_any_number_of_workers(
    demo_kb, tmp_path, seeds, twikify, monkeypatch, method
):
    monkeypatch.setattr(judge, "SAMPLE", 100)
    monkeypatch.setattr(tweets, "CHUNK_BYTES", 20_000)
    made = apple_tweets(3000) + apple_tweets(50, name="jaguar")
    source = write_csv(tmp_path / "tweets.csv", "text,truth", made)
    orgs = write_orgs(tmp_path, APPLE, ("Jaguar", "jaguar"))
    columns = []
    for workers in (1, 3):
        out = tmp_path / f"{workers}.parquet"
        words = ["--orgs", orgs, "--seeds", seeds, "--org-method", method, "--workers", workers]
        assert twikify("tag", source, "-o", out, "--kb", demo_kb, *words).exit_code == 0
        columns.append(pq.read_table(out)["organizations"].to_pylist())
    assert columns[0] == columns[1]
    assert sum(columns[0][row][0]["related"] == made[row][1] for row in range(3000)) > 2800


def test_users_seeds_outweigh_the_knowledge_base(demo_kb, tmp_path, orgs):
    def opposite(made):
        return [(text, not related) for text, related in made]

    seeds = write_seeds(tmp_path, opposite(apple_tweets(10, seed=1)))
    assert accuracy(demo_kb, apple_tweets(100), orgs) > 0.8
    assert accuracy(demo_kb, opposite(apple_tweets(100)), orgs, seeds) > 0.9


def test_a_few_seeds_of_one_class_mend_their_like_and_many_decide_all(demo_kb, tmp_path, orgs):
    def verdicts(texts, seeds):
        given = labels(demo_kb, texts, orgs, write_seeds(tmp_path, [(s, False) for s in seeds]))
        return [label["related"] for (label,) in given]

    firm = [text for text, related in apple_tweets(160) if related]
    band = [f"Apple music night with Fiona on piano, {end}" for end in ("yes", "at nine", "encore")]
    assert verdicts([band[0], *firm], [])[0]
    mended, *others = verdicts([band[0], *firm], ["Fiona on piano: Apple music", *band[1:]])
    assert not mended and sum(others) > 0.8 * len(firm)
    assert not any(verdicts(firm[:30], firm[30:]))


@pytest.mark.parametrize("method", METHODS)
def test_a_seed_and_its_retweets_keep_its_label(demo_kb, tmp_path, orgs, method):
    odd = "The new Apple iPhone has a much better battery and screen than the last one"
    seeds = write_seeds(tmp_path, [*apple_tweets(10), (odd, False)])
    copies = [odd, f"RT @someone: {odd}", f"{odd.upper()} https://example.org/1", f"Wow! {odd}"]
    given = labels(demo_kb, copies, orgs, seeds, org_method=method)
    assert given == [[{"org": "Apple", "related": False, "score": 0, "basis": "seed"}]] * 4


@pytest.mark.parametrize("method", METHODS)
def test_a_flood_of_retweets_gets_one_label_and_changes_no_other(demo_kb, orgs, seeds, method):
    texts = [text for text, _ in apple_tweets(60)]
    viral = "Somebody balanced an apple on a laptop for nine hours in the rain"
    flood = [f"RT @fan{number}: {viral} https://example.org/{number}" for number in range(3000)]
    calm = labels(demo_kb, [*texts, viral], orgs, seeds, org_method=method)
    flooded = labels(demo_kb, [*texts, viral, *flood], orgs, seeds, org_method=method)
    assert flooded == calm + calm[-1:] * len(flood)


@pytest.mark.parametrize("method", ["lp", "tsvm"])
def test_the_papers_methods_with_one_class_of_seeds_or_none(
    demo_kb, tmp_path, orgs, method, caplog
):
    seeds = write_seeds(tmp_path, [("apple phone", True)])
    [[label]] = labels(demo_kb, ["apple pie"], orgs, seeds, org_method=method)
    assert (label["related"], label["basis"]) == (True, "seed majority")
    [[label]] = labels(demo_kb, ["apple pie"], orgs, org_method=method)
    assert label == {"org": "Apple", "related": None, "score": None, "basis": "no evidence"}
    assert "'Apple' has no seeds" in caplog.text


def test_an_unknown_organization_is_judged_by_its_name_with_a_warning(demo_kb, tmp_path, caplog):
    orgs = write_orgs(tmp_path, ("Quillomatic", "quillomatic"), ("Table Holdings", "table"))
    [[coined], [everyday]] = labels(demo_kb, ["I like Quillomatic", "put it on the table"], orgs)
    assert (coined["related"], everyday["related"]) == (True, False)
    assert "'Quillomatic' has no article in the knowledge base and no seeds" in caplog.text


def test_a_homepage_counts_unless_it_is_a_page_of_someone_elses_site(demo_kb, tmp_path):
    def gain(homepage):
        orgs = write_orgs(tmp_path, ("Table Holdings", "table", "", homepage))
        texts = [f"a table https://{host}.example/1" for host in ("th", "other")]
        [[own]], [[other]] = (labels(demo_kb, [text], orgs) for text in texts)
        return own["score"] - other["score"]

    assert gain("https://www.th.example/home") > 0.01
    assert gain("https://th.example/table") == pytest.approx(0)


def test_which_tweets_name_an_organization(demo_kb, tmp_path):
    orgs = write_orgs(
        tmp_path,
        ("Elf Oil", "elf"),
        ("Elf Toys", "elf"),
        ("Elf Toys", "Little Helper"),
        ("Academy", "Academy Awards", "Academy Awards"),
        ("Harwick University", "Harwick University", "", "https://www.harwick.edu"),
    )
    elves = ["Elf Oil", "Elf Toys"]
    expected = {
        "An ELF, and the elf's hat": elves,
        "#elf": elves,
        "thanks @Elf": elves,
        "#ElfOnTheRoof": elves,
        "all by myself #myself @shelf https://example.org/elf": [],
        "my little-helper": ["Elf Toys"],
        "#littlehelper": ["Elf Toys"],
        "Staying up for the Oscars": ["Academy"],
        "She got into Harwick": ["Harwick University"],
        "Back to university": [],
        "": [],
        None: [],
    }
    given = labels(demo_kb, expected, orgs)
    assert [[label["org"] for label in each] for each in given] == list(expected.values())


def test_the_org_column_decides_who_a_tweet_is_judged_for(demo_kb, demo_data, caplog):
    table = pa.table(
        {
            "text": ["Apple and Amazon", "no name at all", None, "apple", "apple"],
            "Brand": [" amazon", "Apple", "Jaguar", "Pear", None],
        }
    )
    given = labels(demo_kb, table, demo_data / "orgs.csv", org_column="brand")
    found = [[label["org"] for label in each] for each in given]
    assert found == [["Amazon"], ["Apple"], ["Jaguar"], [], []]
    assert all(0 < label["score"] < 1 for each in given for label in each)
    assert "such as 'Pear'" in caplog.text


@pytest.mark.parametrize("method", METHODS)
def test_eval_scores_the_method_beside_the_majority(demo_kb, tmp_path, orgs, twikify, method):
    rows = [("Apple", *each) for each in apple_tweets(120)]
    gold = write_csv(tmp_path / "gold.csv", "Org,text,Related", rows)
    words = ["--orgs", orgs, "--org-method", method, "--seed-count", 20, "--draws", 2, "--json"]
    ours, majority, *ambiguous = json.loads(twikify("eval", gold, "--kb", demo_kb, *words).stdout)[
        "organizations"
    ]
    assert (ours["method"], majority["method"]) == (method, "majority of seeds")
    assert min(ours["accuracy"], ours["related_f"], ours["unrelated_f"]) > 0.9
    assert 0.4 < majority["accuracy"] <= 0.5
    assert [row["names"] for row in ambiguous] == ["ambiguous"] * 2


@pytest.mark.parametrize(
    ("header", "cause"), [("org,text,related", "lower --seed-count"), ("a,text,related", "`org`")]
)
def test_eval_says_why_it_cannot_score(demo_kb, tmp_path, twikify, header, cause):
    gold = write_csv(tmp_path / "gold.csv", header, [("Apple", "apple pie", "no")])
    result = twikify("eval", gold, "--kb", demo_kb)
    assert result.exit_code == 1
    assert cause in result.stderr
