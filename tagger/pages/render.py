"""Fills a template and saves the page. Every value is escaped, except our own charts."""

import io
import re
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import jinja2
import matplotlib
from markupsafe import Markup
from matplotlib.figure import Figure

from kb.atomic import atomic_path
from kb.terminal import log, printable, table_cell


def write_page(template: str, path: Path, **values: Any) -> None:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("tagger.pages"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        finalize=lambda value: printable(value) if type(value) is str else value,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        count="{:,}".format, percent="{:.0%}".format, cell=table_cell, pieces=_pieces, svg=_svg
    )
    page = environment.get_template(template).render(values)
    with atomic_path(path) as temporary:
        temporary.write_text(page, encoding="utf-8")
    log.info("Wrote %s.", path)


def _pieces(text: str, mentions: list[dict]) -> Iterator[tuple[str, dict | None]]:
    """Cuts `text` into its mentions and what lies between them."""
    done = 0
    for mention in mentions:
        yield text[done : mention["start_char"]], None
        done = mention["end_char"]
        yield text[mention["start_char"] : done], mention
    yield text[done:], None


def _svg(figure: Figure) -> Markup:
    """Labels stay text, which Matplotlib escapes and the browser draws in its own fonts."""
    drawing = io.StringIO()
    settings: Any = {"svg.fonttype": "none", "svg.hashsalt": "twikify"}
    with matplotlib.rc_context(settings), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing from font")
        no_metadata = dict.fromkeys(["Creator", "Date", "Format", "Type"])
        figure.savefig(drawing, format="svg", metadata=no_metadata, transparent=True)
    return Markup(re.sub(r"^.*?(?=<svg)", "", drawing.getvalue(), count=1, flags=re.DOTALL))
