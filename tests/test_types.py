"""Types and derived synsets, on a wiki of invented pages."""

import pytest
import wikis
from wikis import page

from kb.classes.lexicon import listed_nouns, read_lexicon
from kb.wordnet import load_wordnet


def article(title, sentence="", categories=(), infobox=None, fields=()):
    box = f"{{{{{infobox}{''.join(f'|{field}=x' for field in fields)}}}}}\n" if infobox else ""
    return page(title, box + sentence + "".join(f"\n[[Category:{name}]]" for name in categories))


def clear_cases():
    """Articles whose words give their type, from which keywords and titles are learned."""
    for name in ("Alder", "Birch", "Cedar", "Damson", "Elder", "Fir", "Gorse", "Hazel"):
        singer = ["1970 births", "Welsh singers"]
        yield article(f"Nia {name}", "", singer, "Infobox act", ["genre", "birth_date"])
        band = ["Welsh rock bands", "Musical quartets"]
        yield article(f"{name} Riot", "", band, "Infobox act", ["genre", "current_members"])
        yield article(f"{name}by", "It is a village in Fife.", [], "Infobox UKP", ["osgrid"])
        yield article(f"{name} River", "It is a river in Fife.")
        yield article(f"{name}itis", "It is a disease of the ear.", [], "Infobox ICD")


# A title, its type, then its sentence, categories, infobox and fields.
BY_WORDS = [
    ("Ivo Marsh", "PER", "Ivo Marsh is a Czech singer, poet and film actor."),
    ("Lena Voss", "PER", "Lena Voss (born 3 May 1961) came second in 1984."),
    ("Tom Ridge", "PER", "", ["1950 births", "Italian racing drivers"]),
    ("Orsa", "PER", "Orsa is one of the principal deities of the north."),
    ("Brightwell", "ORG", "Brightwell is a food and drink company based in Leeds."),
    ("Kodo", "ORG", "Kodo Co., Ltd. is a Japanese toy maker."),
    ("Holt Wanderers", "ORG", "", ["Football clubs in England"]),
    (
        "Tessin",
        "LOC",
        "Tessin (/ˈtɛsɪn/; it is Slavic) is one of the smallest towns in Mecklenburg.",
    ),
    ("Slow Tide", "MISC", "Slow Tide is a 2004 drama film directed by Ivo Marsh."),
    ("Fizz-Cola", "MISC", "Fizz-Cola is a carbonated soft drink."),
    ("Paris (band)", "ORG", "Some text."),
    ("Ivo (Men at Work song)", "MISC", "Some text."),
    ("Knox Lyceum (Illinois)", "ORG", "Knox Lyceum is a private college."),
    ("Zeus", "PER", "Some text."),
]
CONCEPTS = [
    ("Actor", None, "An actor is a person who plays a part.", ["Entertainment occupations"]),
    ("Lemonade", None, "Lemonade is a sweet soft drink."),
    ("Warship", None, "It is a naval ship.", ["Naval ships"]),
    ("Cola", None, "Cola is a carbonated soft drink.", ["Kodo"]),
    ("List of Welsh singers", None, "", ["Welsh singers", "Welsh musicians"]),
    ("1984", None, "", ["1984 births", "1984 deaths"]),
    ("Monday", None, "Some text."),
    ("3 May", None, "Some text."),
    ("Marsh Warbler", None, "It is a singer.", ["Birds of Europe"], "Speciesbox", ["genus"]),
    ("Tessish language", None, "Tessish is a Slavic language.", ["Languages of Germany"]),
    ("Tessians", None, "Tessians are people who live in Tessin."),
    ("Mayor of Tessin", None, "The Mayor of Tessin is the head of its council.", ["Mayors"]),
    ("Rivers of Fife", None, "", ["Rivers of Scotland"]),
]
BY_KEYWORDS = [
    ("Quorn", "LOC", "", [], "Infobox UKP"),
    ("Zyx", "LOC", "", [], "Infobox never seen", ["osgrid"]),
    ("Vex", "PER", "", [], "Infobox act", ["genre", "birth_date"]),
    ("Wex", "ORG", "", [], "Infobox act", ["genre", "current_members"]),
    ("Skerry Light", "LOC", "", [], "Infobox lighthouse"),
    ("Morbus Holt", None, "", [], "Infobox ICD"),
    ("Tide Pact", "ORG", "It is a political union.", ["Alliances", "Organizations"], "Infobox UKP"),
]
CASES = BY_WORDS + CONCEPTS + BY_KEYWORDS
LINKS = page("Links", "A [[warship]], a [[warship]], [[Nia Oak]], [[Oak River]], [[oak gall]].")


@pytest.fixture(scope="module")
def typed_kb(tmp_path_factory):
    pages = [article(title, *parts) for title, _, *parts in CASES]
    pages += [*clear_cases(), LINKS, wikis.redirect("I. Marsh", "Ivo Marsh")]
    return wikis.build(tmp_path_factory.mktemp("types"), pages, dump_kind="partial")


@pytest.fixture(scope="module")
def types(typed_kb):
    return dict(wikis.rows(typed_kb, "SELECT title, type FROM titles"))


@pytest.mark.parametrize(("title", "expected"), [case[:2] for case in CASES])
def test_type(types, title, expected):
    assert types[title] == expected


def test_a_redirect_has_its_targets_type(types):
    assert types["I. Marsh"] == "PER"


def test_a_missing_page_is_typed_by_its_title(types):
    assert [types["Nia Oak"], types["Oak River"], types["Oak gall"]] == ["PER", "LOC", None]


def test_keyword_weights_are_learned_from_the_dump(typed_kb):
    rows = wikis.rows(typed_kb, "SELECT keyword, type, weight FROM keyword_weights")
    weights = {(keyword, type_name): weight for keyword, type_name, weight in rows}
    assert weights["birth_date", "PER"] == pytest.approx(8 / 9)
    assert weights["genre", "PER"] == weights["genre", "ORG"] == pytest.approx(8 / 17)
    assert weights["infobox icd", None] == pytest.approx(8 / 9)


@pytest.mark.parametrize(
    ("title", "expected"),
    [
        ("Ivo Marsh", {"singer.n.01", "poet.n.01", "actor.n.01"}),
        ("Brightwell", {"company.n.01"}),
        ("Oak River", {"river.n.01"}),
        ("Lemonade", {"lemonade.n.01", "soft_drink.n.01"}),
    ],
)
def test_derived_synsets(typed_kb, title, expected):
    query = f"SELECT synset FROM title_synsets WHERE title = '{title}'"
    assert {name for (name,) in wikis.rows(typed_kb, query)} == expected


def test_another_language_gets_no_english_types(tmp_path):
    path = wikis.build(tmp_path, [article("Gift (Band)", "", ["Singers"])], language="de")
    assert wikis.rows(path, "SELECT type FROM entities") == [(None,)]
    assert wikis.rows(path, "FROM entity_synsets") == []


def test_the_lexicon_names_real_synsets_and_gives_each_word_one_meaning():
    lexicon = read_lexicon()
    named = {*lexicon["synonyms"], *(name for names in lexicon["roots"].values() for name in names)}
    assert named <= set(load_wordnet().synsets["name"].to_pylist())
    meanings = {(row["lemma"], row["type"], row["name"]) for row in listed_nouns().to_pylist()}
    lemmas = [lemma for lemma, _, _ in meanings]
    assert [lemma for lemma in lemmas if lemmas.count(lemma) > 1] == []
