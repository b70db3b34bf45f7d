"""Scores a knowledge base's types against types.csv, and its synsets against YAGO's classes."""

import argparse
from pathlib import Path

from kb.store import Connection, connect, provenance, run_sql

TYPES = """
SELECT coalesce(labels.type, 'all'), count(*), count_if(titles.type = labels.type),
    count_if(titles.type IS NULL)
FROM read_csv($labels, header = true, all_varchar = true) AS labels
LEFT JOIN titles USING (title)
GROUP BY ROLLUP (labels.type)
ORDER BY labels.type NULLS LAST
"""

SYNSETS = """
WITH RECURSIVE ancestors AS (
    SELECT synset_id, synset_id AS ancestor FROM synsets WHERE pos = 'n'
    UNION
    SELECT ancestors.synset_id, unnest(hypernyms)
    FROM ancestors JOIN synsets ON synsets.synset_id = ancestor
),
on_one_path AS (
    SELECT synset_id AS ours, ancestor AS theirs FROM ancestors
    UNION
    SELECT ancestor, synset_id FROM ancestors
),
known AS (
    SELECT entity_id, kind, synset_id AS theirs, synsets.type AS their_type
    FROM yago_facts
    JOIN entities ON title = replace(subject, '_', ' ')
    JOIN synsets ON pos = 'n' AND "offset" = try_cast(object[-8:] AS INTEGER)
),
derived AS (
    SELECT entity_id, synset_id AS ours, type AS our_type
    FROM entity_synsets JOIN synsets USING (synset_id)
),
compared AS (
    SELECT kind, count(derived.ours) > 0 AS has_synset,
        bool_or(derived.ours = known.theirs) AS same_synset,
        count(on_one_path.ours) > 0 AS same_path,
        bool_or(our_type = their_type) AS same_type
    FROM known
    LEFT JOIN derived USING (entity_id)
    LEFT JOIN on_one_path ON on_one_path.ours = derived.ours AND on_one_path.theirs = known.theirs
    GROUP BY entity_id, kind
)
SELECT kind, count(*), count_if(has_synset), count(*) FILTER (same_synset), count_if(same_path),
    count(*) FILTER (same_type)
FROM compared
GROUP BY kind
ORDER BY kind
"""


def print_types(con: Connection, labels: Path) -> None:
    print("Types; an untyped or absent page counts as wrong")
    for name, pages, right, untyped in con.execute(TYPES, {"labels": str(labels)}).fetchall():
        print(f"  {name:4} {right / pages:7.2%} of {pages:,} pages ({untyped or 0} untyped)")


def print_synsets(con: Connection, yago: Path) -> None:
    run_sql(con, "classes/yago_facts", paths=[str(yago)], most=None)
    print("Derived synsets against YAGO's classes; any one of an entity's may agree")
    for kind, entities, derived, *agreeing in con.execute(SYNSETS).fetchall():
        synset, path, coarse = (f"{count / max(derived, 1):.1%}" for count in agreeing)
        print(
            f"  {kind}: {derived:,} of {entities:,} have a synset; of those, the same synset "
            f"{synset}, or one above or below it {path}, one of the same type {coarse}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds wikipedia/types.csv and yago-types.tsv.gz")
    parser.add_argument("kb", type=Path, help="the sample wiki, built without --yago")
    arguments = parser.parse_args()
    with connect(arguments.kb) as con:
        if provenance(con)["yago"] != "[]":
            parser.error(f"{arguments.kb} took its classes from YAGO; build it without --yago")
        print_types(con, arguments.data / "wikipedia" / "types.csv")
        print_synsets(con, arguments.data / "wikipedia" / "yago-types.tsv.gz")


if __name__ == "__main__":
    main()
