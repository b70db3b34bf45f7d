"""`twikify demo`: both stages on the bundled data, and what to try next."""

import shlex
from contextlib import suppress
from importlib import resources
from pathlib import Path

import pyarrow.parquet as pq
from rich.console import Console
from rich.text import Text

import kb
from kb.errors import TwikifyError
from kb.inspect.queries import Row
from kb.store import ForeignFileError, connect, provenance
from kb.terminal import log, printable
from kb.tweets.text import find_text_column
from tagger.batch.job import tag_files
from tagger.settings import OrgSettings

_FILES = ("wiki.xml", "tweets.csv", "orgs.csv", "seeds.csv")
_KB, _TAGGED = "kb.duckdb", "tagged.parquet"
_WIKI_NAME = "demowiki"
_TWEETS_SHOWN = 11  # the first tweets come in groups that share an ambiguous name
_NEXT_STEPS = """\
  twikify explain "Meryl Streep and The Artist both won at the Oscars" --html why.html
  twikify lookup paris
  twikify sql --tagged tagged.parquet --example top_entities_per_day
  twikify report tagged.parquet -o report.html
  twikify label tweets.csv --orgs orgs.csv --seeds seeds.csv

For real tweets, build from a real wiki in another folder: twikify build simplewiki"""


def run_demo(folder: Path) -> None:
    """Files that an earlier demo left in `folder`, and that may have been edited, are kept."""
    if not _is_free(folder):
        raise TwikifyError(f"{folder} holds data of your own; name a new folder for the demo.")
    kb_path, tagged = folder / _KB, folder / _TAGGED
    folder.mkdir(parents=True, exist_ok=True)
    for name in _FILES:
        if not (folder / name).exists():
            (folder / name).write_bytes(_bundled(name))
    wiki, tweets, orgs, seeds = (folder / name for name in _FILES)

    log.info("Building a knowledge base from %s.", wiki)
    kb.build([wiki], kb_path, tweets=[str(tweets)], workers=1)
    log.info("Tagging %s.", tweets)
    tag_files([tweets], tagged, kb_path, orgs=OrgSettings(orgs, seeds), retag=True, workers=1)

    table = pq.read_table(tagged)
    text_column = find_text_column(table.schema)  # the tweets may have been replaced
    console = Console(soft_wrap=True)
    for row in table.slice(0, _TWEETS_SHOWN).to_pylist():
        console.print(_described(row, text_column), end="\n\n")
    print(f"All {len(table)} tagged tweets are in {printable(str(tagged))}. Next, try:\n")
    print(f"  cd {printable(shlex.quote(str(folder)))}\n{_NEXT_STEPS}")


def _is_free(folder: Path) -> bool:
    """Whether the demo's names in `folder` are unused, or were used by an earlier demo."""
    if (folder / _KB).exists():
        with suppress(ForeignFileError), connect(folder / _KB) as con:
            return provenance(con).get("wiki") == _WIKI_NAME
        return False
    present = (name for name in _FILES if (folder / name).exists())
    unchanged = all((folder / name).read_bytes() == _bundled(name) for name in present)
    return unchanged and not folder.is_file() and not (folder / _TAGGED).exists()


def _bundled(name: str) -> bytes:
    return (resources.files("tagger.demo") / "data" / name).read_bytes()


def _described(row: Row, text_column: str) -> Text:
    text = Text(printable(row[text_column] or ""))
    for mention in row["mentions"] or []:
        text.stylize("bold cyan", mention["start_char"], mention["end_char"])
        line = f"{mention['type']:4}  {mention['text']} -> {mention['title'] or '(no article)'}"
        text.append("\n    " + printable(line))
    for label in row["organizations"] or []:
        verdict = {True: "about", False: "not about", None: "maybe about"}[label["related"]]
        line = f"{verdict} the organization {label['org']}"
        text.append("\n    " + printable(line), "green" if label["related"] else "yellow")
    return text
