"""`build --yago` and `build --wordnet`."""

import gzip

import pytest
import wikis
from wikis import page, redirect

PAGES = [
    page("Tessin", "Tessin is a town in Mecklenburg."),
    page('Ivo "Sly" Marš'),
    page("Holt Wanderers"),
    redirect("Holt FC", "Holt Wanderers"),
    page("Kodo", "Kodo is a company."),
]
TYPES = [
    ("Tessin", "wordnet_city_108524735"),
    ("Ivo_\\u0022Sly\\u0022_Marš", "wikicat_Czech_tenors"),
    ("Holt_FC", "wordnet_club_108227214"),
    ("Not_in_the_dump", "wordnet_city_108524735"),
]
TAXONOMY = [
    ("wikicat_Czech_tenors", "wikicat_Czech_singers"),
    ("wikicat_Czech_singers", "wordnet_singer_110599806"),
    ("wordnet_singer_110599806", "wordnet_musician_110340312"),
]
TSV = "<id_1>\t<{}>\t{}\t<{}>\t\r\n"
TURTLE = "<{}> {} <{}> .\n"


def facts(pairs, relation, layout=TSV):
    return "".join(layout.format(subject, relation, value) for subject, value in pairs).encode()


@pytest.fixture
def build(tmp_path, twikify):
    dump = wikis.write(tmp_path / "wiki.xml", wikis.dump(PAGES))
    return lambda *options: twikify("build", dump, "--kb", tmp_path / "kb.duckdb", *options)


def classes(folder):
    query = "SELECT title, type, synset FROM entities JOIN title_synsets USING (title)"
    return set(wikis.rows(folder / "kb.duckdb", query))


def test_yago_replaces_the_derived_classes_of_the_entities_it_knows(tmp_path, build):
    types = wikis.write(tmp_path / "types[1].tsv.gz", gzip.compress(facts(TYPES, "rdf:type")))
    taxonomy = wikis.write(tmp_path / "taxonomy.ttl", facts(TAXONOMY, "rdfs:subClassOf", TURTLE))
    assert build("--yago", types, "--yago", taxonomy).exit_code == 0
    assert classes(tmp_path) == {
        ("Tessin", "LOC", "city.n.01"),
        ('Ivo "Sly" Marš', "PER", "singer.n.01"),
        ("Holt Wanderers", "ORG", "club.n.02"),
        ("Kodo", "ORG", "company.n.01"),
    }


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (None, "There is no file"),
        (b"", "has no rdf:type"),
        (b"title,type\nTessin,LOC\n", "has no rdf:type"),
        (b"7z\xbc\xaf\x27\x1c\n" + bytes(range(256)), "unpack .7z first"),
        (facts([("Tessin", "wikicat_Towns")], "rdf:type"), "add --yago yagoTaxonomy.tsv"),
    ],
)
def test_a_wrong_yago_file_is_refused(tmp_path, build, content, complaint):
    if content is not None:
        wikis.write(tmp_path / "yago.tsv", content)
    result = build("--yago", tmp_path / "yago.tsv")
    assert result.exit_code != 0
    assert complaint in " ".join(result.stderr.split())
    assert not (tmp_path / "kb.duckdb").exists()


@pytest.fixture
def tiny_wordnet(tmp_path):
    """Three nouns in WordNet's database format, where a synset's id is its byte offset."""
    folder = tmp_path / "wordnet"
    folder.mkdir()
    for part in ("noun", "verb", "adj", "adv"):
        for name in (f"data.{part}", f"index.{part}", f"{part}.exc", "cntlist.rev"):
            (folder / name).touch()
    data, index = "", ""
    for number, word in enumerate(["location", "town", "city"]):
        pointers = "001 @ 00000000 n 0000" if number else "000"
        index += f"{word} n 1 0 1 0 {len(data):08}\n"
        data += f"{len(data):08} 03 n 01 {word} 0 {pointers} | a gloss\n"
    wikis.write(folder / "data.noun", data.encode())
    wikis.write(folder / "index.noun", index.encode())
    return folder


def test_another_wordnet_replaces_the_shipped_one(tmp_path, build, tiny_wordnet):
    assert build("--wordnet", tiny_wordnet).exit_code == 0
    assert ("Tessin", "LOC", "town.n.01") in classes(tmp_path)
    graph = wikis.rows(tmp_path / "kb.duckdb", "SELECT name, neighbours FROM synsets ORDER BY ALL")
    assert graph == [("city.n.01", [0]), ("location.n.01", [1, 2]), ("town.n.01", [0])]


def test_yago_is_refused_with_another_version_of_wordnet(tmp_path, build, tiny_wordnet):
    types = wikis.write(tmp_path / "types.tsv", facts(TYPES, "rdf:type"))
    result = build("--wordnet", tiny_wordnet, "--yago", types)
    assert result.exit_code != 0
    assert "another version" in " ".join(result.stderr.split())


def test_a_folder_that_is_not_wordnet_is_refused(tmp_path, build):
    result = build("--wordnet", tmp_path)
    assert result.exit_code != 0
    assert "not a readable WordNet database" in " ".join(result.stderr.split())
