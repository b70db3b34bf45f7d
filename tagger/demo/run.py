"""`twikify demo`: both stages on the bundled data, and what to try next."""

import shlex
from importlib import resources
from pathlib import Path

import pyarrow.parquet as pq
from rich.console import Console
from rich.text import Text

import kb
from kb.errors import TwikifyError
from kb.inspect.queries import Row
from kb.store import connect, provenance
from kb.terminal import log, printable
from tagger.batch.job import tag_files
from tagger.settings import OrgSettings

_FILES = ("wiki.xml", "tweets.csv", "orgs.csv", "seeds.csv")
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
    kb_path, tagged = folder / "kb.duckdb", folder / "tagged.parquet"
    _check_folder(folder, kb_path)
    folder.mkdir(parents=True, exist_ok=True)
    for name in _FILES:
        if not (folder / name).exists():
            (folder / name).write_bytes((resources.files(__package__) / "data" / name).read_bytes())
    wiki, tweets, orgs, seeds = (folder / name for name in _FILES)

    log.info("Building a knowledge base from %s.", wiki)
    kb.build([wiki], kb_path, tweets=[str(tweets)], workers=1)
    log.info("Tagging %s.", tweets)
    tag_files([tweets], tagged, kb_path, orgs=OrgSettings(orgs, seeds), retag=True, workers=1)

    rows = pq.read_table(tagged).to_pylist()
    console = Console(soft_wrap=True)
    for row in rows[:_TWEETS_SHOWN]:
        console.print(_described(row), end="\n\n")
    print(f"All {len(rows)} tagged tweets are in {printable(str(tagged))}. Next, try:\n")
    print(f"  cd {printable(shlex.quote(str(folder)))}\n{_NEXT_STEPS}")


def _check_folder(folder: Path, kb_path: Path) -> None:
    if folder.is_file():
        raise TwikifyError(f"{folder} is a file; name a new folder for the demo.")
    if kb_path.exists():
        with connect(kb_path) as con:
            is_ours = provenance(con).get("wiki") == _WIKI_NAME
    else:
        bundled = resources.files(__package__) / "data"
        present = [name for name in _FILES if (folder / name).exists()]
        is_ours = not (folder / "tagged.parquet").exists() and all(
            (folder / name).read_bytes() == (bundled / name).read_bytes() for name in present
        )
    if not is_ours:
        raise TwikifyError(f"{folder} holds files of your own; name a new folder for the demo.")


def _described(row: Row) -> Text:
    text = Text(printable(row["text"] or ""))
    for mention in row["mentions"] or []:
        text.stylize("bold cyan", mention["start_char"], mention["end_char"])
        line = f"{mention['type']:4}  {mention['text']} -> {mention['title'] or '(no article)'}"
        text.append("\n    " + printable(line))
    for label in row["organizations"] or []:
        verdict = {True: "about", False: "not about", None: "maybe about"}[label["related"]]
        line = f"{verdict} the organization {label['org']}"
        text.append("\n    " + printable(line), "green" if label["related"] else "yellow")
    return text
