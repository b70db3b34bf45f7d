"""`twikify orgs`: what an orgs file comes to."""

from collections.abc import Sequence
from pathlib import Path

import pyarrow as pa

from tagger.orgs.labeller import OrgLabeller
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
                "names": [name.text for name in profile.names if name.finds],
                "rivals": [rival.title for rival in profile.rivals],
                **({"tweets": len(found[org])} if found else {}),
                "related_seeds": related,
                "unrelated_seeds": len(seeds) - related,
            }
        )
    return pa.Table.from_pylist(rows)
