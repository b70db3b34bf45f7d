"""Small tagged files whose every figure is known."""

import pyarrow as pa
import pyarrow.parquet as pq

from tagger.columns import MENTIONS, ORGANIZATIONS


def tweet(text, *names, labels=(), **columns):
    """`names` are (text, type, title), and `labels` are (org, related)."""
    mentions = [
        {
            "start_char": text.index(name),
            "end_char": text.index(name) + len(name),
            "text": name,
            "type": type_,
            "title": title,
        }
        for name, type_, title in names
    ]
    organizations = [{"org": org, "related": related} for org, related in labels]
    return {"text": text, "mentions": mentions, "organizations": organizations, **columns}


def write_tagged(path, tweets):
    ours = {"text": pa.string(), "mentions": MENTIONS, "organizations": ORGANIZATIONS}
    names = tweets[0] if tweets else ours
    columns = {name: pa.array([row[name] for row in tweets], ours.get(name)) for name in names}
    path.parent.mkdir(parents=True, exist_ok=True)
    pq.write_table(pa.table(columns), path)
    return path
