"""Times `twikify lookup` as a whole process, beside one that only opens the knowledge base."""

import argparse
import sys
from pathlib import Path
from statistics import median

from timing import measure

from kb.store import connect

RUNS = 3
HARD_PHRASES = {
    "most senses": "SELECT mode(phrase) FROM senses USING SAMPLE 5 PERCENT (bernoulli, 1)",
    "most links": "SELECT arg_max(phrase, links) FROM senses",
    "commonest first letter": """
        SELECT any_value(phrase) FROM senses GROUP BY phrase[1], length(phrase)
        ORDER BY count(*) DESC LIMIT 1""",
}
OPEN_ONLY = "import duckdb, sys; duckdb.connect(sys.argv[1], read_only=True).execute('SELECT 1')"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kb", type=Path)
    kb = parser.parse_args().kb
    with connect(kb) as con:
        print(f"{con.sql('SELECT count(*) FROM senses').fetchall()[0][0]:,} senses")
        names = {case: con.sql(query).fetchall()[0][0] for case, query in HARD_PHRASES.items()}
    common = names["commonest first letter"]
    names["misspelt"] = common[:-2] + "q" + common[-1]
    names["misspelt first letter"] = "q" + common[1:]
    commands = {"open the file": [sys.executable, "-c", OPEN_ONLY, kb]} | {
        case: [sys.executable, "-m", "cli", "lookup", "--kb", kb, "--", name]
        for case, name in names.items()
    }
    baseline = 0.0
    for case, command in commands.items():
        runs = [measure(command) for _ in range(RUNS)]
        wall, cpu = median(run.wall for run in runs), median(run.cpu for run in runs)
        baseline = baseline or wall
        print(f"{case:24}{wall:6.2f} s wall {cpu:6.2f} s CPU {wall / baseline:6.1f}x")


if __name__ == "__main__":
    main()
