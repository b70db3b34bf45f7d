"""`twikify orgs`: what an orgs file comes to."""

from collections.abc import Sequence
from pathlib import Path

import pyarrow as pa

from tagger.orgs.labeller import OrgLabeller
from tagger.orgs.words import words_of
from tagger.settings import OrgSettings


def check_orgs(
    kb_path: Path, settings: OrgSettings, inputs: Sequence[str] = (), text_column: str | None = None
) -> pa.Table:
    """A row per organization: its article, the names looked for, its tweets and its seeds."""
    labeller = OrgLabeller(kb_path, settings)
    found = labeller.read_and_find(inputs, text_column)[1] if inputs else None
    rows = []
    for org, (judge, seeds) in enumerate(zip(labeller.judges, labeller.seeds, strict=True)):
        profile, related = judge.profile, sum(bool(seed.related) for seed in seeds)
        rows.append(
            {
                "org": judge.name,
                "article": profile.article and profile.article.title,
                "names": _shortest([name.text for name in profile.names if name.finds]),
                "rivals": [rival.title for rival in profile.rivals],
                **({"tweets": len(found[org])} if found else {}),
                "related_seeds": related,
                "unrelated_seeds": len(seeds) - related,
            }
        )
    return pa.Table.from_pylist(rows)


def _shortest(names: list[str]) -> list[str]:
    """Leaves out "Apple Inc.", which finds no tweet that "Apple" does not."""
    spaced = [f" {' '.join(words_of(name))} " for name in names]
    return [
        name
        for at, name in enumerate(names)
        if spaced.index(spaced[at]) == at
        and not any(other in spaced[at] and other != spaced[at] for other in spaced)
    ]
