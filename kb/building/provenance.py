"""Records where a knowledge base came from."""

import json
import secrets
from collections.abc import Sequence
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import Any

from kb import store
from kb.building.parsing import Input, checksum
from kb.building.tables import Account


def record(con: store.Connection, **facts: Any) -> None:
    values = [
        value if value is None or isinstance(value, str) else json.dumps(value, default=str)
        for value in facts.values()
    ]
    store.run_sql(con, "build/provenance", keys=list(facts), values=values)


def record_origin(
    con: store.Connection, inputs: list[Input], account: Account, yago: Sequence[Path]
) -> None:
    site = inputs[0].site
    record(
        con,
        format_version=store.FORMAT_VERSION,
        twikify_version=version("twikify"),
        built_at=_now(),
        wiki=site.name,
        language="en" if site.is_english else site.language,
        dump_kind=account.dump_kind,
        live_link_share=round(account.live_link_share, 3),
        dumps=[_describe(each.file.path, each.sha256) for each in inputs],
        yago=[_describe(path, checksum(path)) for path in yago],
        pages_read=account.pages_read,
        pages_kept=sum(account.kept.values()),
        pages_kept_by_kind=account.kept,
        pages_skipped=sum(account.skipped.values()),
        pages_skipped_by_reason=account.skipped,
    )


def record_tweets(con: store.Connection, tweets: Sequence[str], tweet_count: int) -> str:
    """Returns the new build id, since other counts make for other tags."""
    build_id = secrets.token_hex(8)
    record(con, build_id=build_id, tweets=tweets, tweets_counted=tweet_count, counted_at=_now())
    return build_id


def _describe(path: Path, sha256: str) -> dict[str, Any]:
    return {"path": path.absolute(), "bytes": path.stat().st_size, "sha256": sha256}


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")
