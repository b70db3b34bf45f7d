import pytest

from kb import TwikifyError
from tagger import Tagger

RULES = """phrase,title,type
Zorbo Cola,,ORG
big smoke,London,
Paris,"Paris, Texas",
Tate,,never
"""


@pytest.fixture(params=["best", "nertuw"])
def corrected(names_in, tmp_path, request):
    path = tmp_path / "overrides.csv"
    path.write_text(RULES)
    return lambda text: names_in(text, overrides=path, method=request.param)


def test_a_brand_is_added(corrected):
    assert corrected("more zorbo cola please #ZorboCola") == [
        ("zorbo cola", "ORG", None),
        ("ZorboCola", "ORG", None),
    ]


def test_a_title_brings_its_type(corrected):
    assert corrected("back in the big smoke") == [("big smoke", "LOC", "London")]


def test_a_link_is_corrected_but_not_inside_a_longer_name(corrected):
    assert corrected("Paris Hilton is in Paris") == [
        ("Paris Hilton", "PER", "Paris Hilton"),
        ("Paris", "LOC", "Paris, Texas"),
    ]


def test_a_phrase_is_never_tagged(corrected):
    assert corrected("A day at the Tate in London") == [("London", "LOC", "London")]


def test_a_title_may_be_pasted_from_a_page_or_an_address(names_in, tmp_path):
    path = tmp_path / "overrides.csv"
    path.write_text(
        "\ufeffPhrase;Title\r\nmeryl;Meryl\u00a0Streep\r\ngotham;big_Apple\r\n", "utf-8"
    )
    found = names_in("meryl in gotham", overrides=path)
    assert [title for *_, title in found] == ["Meryl Streep", "New York City"]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("Zorbo,,", "no type"),
        ("Zorbo,,brandish", "the type 'brandish'"),
        (",London,LOC", "without a phrase"),
        ("!!!,,ORG", "can never match"),
        ("Zorbo,,ORG\nzorbo,,PER", "different things"),
    ],
)
def test_a_bad_rule_is_named(demo_kb, tmp_path, rows, cause):
    path = tmp_path / "overrides.csv"
    path.write_text(f"phrase,title,type\n{rows}\n")
    with pytest.raises(TwikifyError, match=cause):
        Tagger(demo_kb, overrides=path)
