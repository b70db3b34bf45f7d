import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from kb import TwikifyError
from kb.user_tables import read_user_table

EXPECTED = [
    {"org": "Apple", "query": "apple", "title": "Apple Inc."},
    {"org": "Café 21", "query": "21", "title": None},
]


def read(path):
    return read_user_table(path, ["org", "query"], ["title"]).to_pylist()


@pytest.mark.parametrize(
    "content",
    [
        "org,query,title\nApple,apple,Apple Inc.\nCafé 21,21,\n",
        "\ufeffOrg;QUERY;Title\r\nApple;apple;Apple Inc.\r\nCafé 21;21;\n",
        "Our brands,,\n,,\norg,query,title\nApple,apple,Apple Inc.\n\n,,\nCafé 21,21",
        "sep=;\nnote;query;org;title\nmain;apple;Apple;Apple Inc.\n;21;Café 21;\n",
        'org, query, title\nApple, apple, "Apple Inc."\n Café 21 , 21 , \n',
    ],
)
def test_a_table_as_people_save_it(tmp_path, content):
    (tmp_path / "orgs.csv").write_bytes(content.encode())
    assert read(tmp_path / "orgs.csv") == EXPECTED


def test_parquet_values_become_text_and_optional_columns_null(tmp_path):
    pq.write_table(pa.table({"ORG": ["Café 21"], "query": [21]}), tmp_path / "orgs.parquet")
    assert read(tmp_path / "orgs.parquet") == EXPECTED[1:]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("org,name\nApple,apple\n", "no column 'query' among 'org', 'name'"),
        ("org,query\nApple, Inc.,apple\n", "line 2 has 3 cell"),
        ("org,query,Org\n", "one name"),
    ],
)
def test_an_unclear_table_is_refused_with_its_cause(tmp_path, content, cause):
    (tmp_path / "orgs.csv").write_text(content)
    with pytest.raises(TwikifyError, match=cause):
        read(tmp_path / "orgs.csv")
