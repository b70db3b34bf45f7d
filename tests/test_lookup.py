"""`twikify lookup` and `twikify info`."""

import json
import shutil

import duckdb
import pytest


@pytest.fixture
def lookup(twikify, demo_kb):
    return lambda name: json.loads(twikify("lookup", name, "--kb", demo_kb, "--json").stdout)


def test_senses_come_with_shares_types_and_aliases(lookup):
    found = lookup("  APPLE ")
    firm, fruit = found["senses"]
    assert (firm["title"], firm["type"]) == ("Apple Inc.", "ORG")
    assert (fruit["title"], fruit["type"]) == ("Apple", None)
    assert firm["share"] == pytest.approx(firm["links"] / found["usage"]["links"])
    assert firm["aliases"] == ["apple inc.", "apple computer"]
    assert 0 < found["usage"]["link_probability"] < 1


@pytest.mark.parametrize("typed", ["Steve_Wozniak", "#woz"])
def test_a_name_may_be_pasted_from_an_address_or_a_tweet(lookup, typed):
    assert [sense["title"] for sense in lookup(typed)["senses"]] == ["Steve Wozniak"]


def test_a_redirect_leads_to_its_article(lookup):
    [sense] = lookup("Woz")["senses"]
    assert (sense["title"], sense["known_from"]) == ("Steve Wozniak", "redirect")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Merryl Streap", "meryl streep"),
        ("berenice bejo", "bérénice bejo"),
        ("Lodnon", "london"),
        ("Baris", "paris"),
        ("icrosoft", "microsoft"),
        ("mAazon", "amazon"),
        ("xseattle", "seattle"),
        ("ÿexas", "texas"),
        ("uj", "uk"),
    ],
)
def test_near_spellings(lookup, typed, meant):
    found = lookup(typed)
    assert found["senses"] == []
    assert found["near_spellings"][0]["phrase"] == meant


@pytest.mark.parametrize("name", ["'; DROP TABLE senses; --", "%", "[bold]", "😀"])
def test_an_unknown_name_is_no_error(twikify, demo_kb, name):
    result = twikify("lookup", name, "--kb", demo_kb)
    assert (result.exit_code, result.stdout) == (0, "")
    assert name.lower() in result.stderr


@pytest.mark.parametrize(
    ("name", "cause"), [(" ", "empty"), ("a" * 300, "at most 255"), ("caf\udce9", "not UTF-8")]
)
def test_what_is_no_name_is_refused(twikify, demo_kb, name, cause):
    result = twikify("lookup", name, "--kb", demo_kb)
    assert result.exit_code == 1
    assert cause in result.stderr


def test_info_has_provenance_sizes_and_coverage(twikify, demo_kb, demo_data):
    info = json.loads(twikify("info", "--kb", demo_kb, "--json").stdout)
    wiki = (demo_data / "wiki.xml").read_text("utf-8")
    sizes = {row["table"]: row["rows"] for row in info["sizes"]}
    coverage = {row["what"]: row["count"] for row in info["coverage"]}
    assert info["provenance"]["wiki"] == "demowiki"
    assert info["provenance"]["dumps"][0]["bytes"] == len(wiki.encode())
    assert sizes["redirects"] == wiki.count("<redirect ")
    assert sum(row["entities"] for row in info["types"]) == sizes["entities"]
    assert coverage["articles with a Twitter handle"] == wiki.count("{{Twitter|")
    assert info["provenance"]["build_id"] in twikify("info", "--kb", demo_kb).stdout


@pytest.mark.parametrize(
    "command", [["info"], ["lookup", "x"], ["sql", "SELECT 1"], ["explain", "x"]]
)
def test_a_newer_format_is_refused(twikify, demo_kb, tmp_path, command):
    newer = shutil.copyfile(demo_kb, tmp_path / "newer.duckdb")
    with duckdb.connect(newer) as con:
        con.execute("UPDATE provenance SET value = '99' WHERE key = 'format_version'")
    result = twikify(*command, "--kb", newer)
    assert result.exit_code == 1
    assert "upgrade twikify" in result.stderr
