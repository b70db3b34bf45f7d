"""What a batch of tagged tweets holds. DuckDB aggregates it; only a page's worth reaches Python."""

from dataclasses import dataclass
from datetime import timedelta

from kb.inspect.queries import Row, fetch_rows
from kb.store import Connection

ENTITIES_PER_TYPE = 10
TRENDS_PER_TYPE = 4
UNLINKED_NAMES = 25
EXAMPLES_PER_SIDE = 3
SAMPLE_TWEETS = 12
# A trend is counted in the finest unit that suits the time it spans.
_LONGEST_SPAN_IN_DAYS = {"minute": 0.05, "hour": 3, "day": 70, "week": 400, "month": 2000}


@dataclass(frozen=True)
class Batch:
    totals: Row
    entities: list[Row]
    trend_unit: str
    trends: list[Row]
    unlinked: list[Row]
    organizations: list[Row]
    samples: list[Row]


def sum_up(con: Connection) -> Batch:
    """Reads the views that `add_tagged_views` made on `con`."""
    entities = fetch_rows(con, "report/names", limit=ENTITIES_PER_TYPE)
    [totals] = fetch_rows(con, "report/totals")
    unit, trends = "", []
    if totals["dated"]:
        unit = _unit_for(totals["last"] - totals["first"])
        trends = fetch_rows(con, "report/trends", limit=TRENDS_PER_TYPE, unit=unit, **totals)
    return Batch(
        totals,
        entities,
        unit,
        trends,
        unlinked=fetch_rows(con, "report/unlinked", limit=UNLINKED_NAMES),
        organizations=fetch_rows(con, "report/organizations", limit=EXAMPLES_PER_SIDE),
        samples=fetch_rows(con, "report/samples", limit=SAMPLE_TWEETS),
    )


def _unit_for(span: timedelta) -> str:
    fitting = (unit for unit, days in _LONGEST_SPAN_IN_DAYS.items() if span <= timedelta(days))
    return next(fitting, "year")
