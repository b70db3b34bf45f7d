"""Writes the report: a batch's figures and its trend charts."""

from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter
from pathlib import Path

import numpy as np
from matplotlib import ticker
from matplotlib.figure import Figure

from kb.inspect.queries import Row, plain_errors
from kb.store import memory_connection
from tagger.pages.render import write_page
from tagger.pages.target import check_target
from tagger.query.tagged import add_tagged_views
from tagger.report.batch import sum_up

# Okabe and Ito's colours, which colour-blind readers can tell apart. The tables are the legend.
_COLOURS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7"]
_GREY = "#5a6573"
_TICK_FORMATS = {
    "minute": "%H:%M",
    "hour": "%a %Hh",
    "day": "%b %d",
    "week": "%Y-%m-%d",
    "month": "%b %Y",
    "year": "%Y",
}


def write_report(tagged: Sequence[str | Path], out: Path, *, force: bool = False) -> None:
    """Sums up the tagged Parquet files, folders or globs in the page `out`."""
    check_target(out, force)
    with memory_connection() as con, plain_errors():
        files = add_tagged_views(con, tagged)
        batch = sum_up(con)
    charts = {
        type_: _trend_chart(list(trends), batch.trend_unit)
        for type_, trends in groupby(batch.trends, itemgetter("type"))
    }
    write_page("report.html", out, files=files, batch=batch, charts=charts, colours=_COLOURS)


def _trend_chart(trends: list[Row], unit: str) -> Figure:
    """Stacked bars, with the leading entity at the foot."""
    figure = Figure(figsize=(3.2, 1.8))
    axes = figure.add_axes((0.13, 0.15, 0.8, 0.72))
    periods = trends[0]["periods"]
    foot = np.zeros(len(periods))
    for trend, colour in zip(trends, _COLOURS, strict=False):
        axes.bar(range(len(periods)), trend["mentions"], bottom=foot, color=colour)
        foot += trend["mentions"]
    axes.set_title(f"Mentions per {unit}", fontsize=10, loc="left", color=_GREY)
    axes.set_ylim(0, max(foot.max(), 1))
    axes.yaxis.set_major_locator(ticker.MaxNLocator(4, integer=True))
    axes.yaxis.set_major_formatter(ticker.EngFormatter(sep=""))
    ticks = range(0, len(periods), (len(periods) + 2) // 3)
    axes.set_xticks(ticks, [periods[tick].strftime(_TICK_FORMATS[unit]) for tick in ticks])
    axes.spines[["top", "right"]].set_visible(False)
    axes.spines[:].set_color(_GREY)
    axes.tick_params(labelsize=9, colors=_GREY)
    return figure
