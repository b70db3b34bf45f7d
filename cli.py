"""The `twikify` command: parses arguments, calls the library, prints.

Commands import what they need when they run, so that `--help` answers at once.
"""

import atexit
import functools
import gc
import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Literal

import typer
from typer import Argument, Option

from kb.errors import TwikifyError
from kb.terminal import Style, log, print_json, print_rows, show_messages
from tagger.settings import NameMethod, NameSettings, OrgMethod, OrgSettings

EXIT_REFUSED = 1
EXIT_SOME_INPUTS_FAILED = 3
DEFAULT_KB = Path("kb.duckdb")

app = typer.Typer(
    help="Build a knowledge base from Wikipedia, and tag tweets with it.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)

Kb = Annotated[Path, Option("--kb", envvar="TWIKIFY_KB", help="The knowledge base.")]
Inputs = Annotated[
    list[str], Argument(help="Tweet files, folders or globs; - reads lines from standard input.")
]
TextColumn = Annotated[str | None, Option(help="The column with the text, if its name is unusual.")]
Workers = Annotated[int | None, Option(min=1, help="How many cores to use. Default: all.")]
Scheduler = Annotated[str | None, Option(help="The address of a Dask scheduler to work on.")]
MemoryLimit = Annotated[str | None, Option(help="Spill to disk above this, such as 4GB.")]
Json = Annotated[bool, Option("--json", help="Print JSON.")]
Force = Annotated[bool, Option("--force", help="Replace a file that holds someone else's data.")]
Method = Annotated[NameMethod, Option(help="How to find names.")]
Model = Annotated[Path | None, Option(help="A model from `twikify train`.")]
Overrides = Annotated[Path | None, Option(help="Your corrections: phrase, title, type.")]
MinScore = Annotated[float, Option(help="Leave out names that score less.")]
ORGS_HELP = "Organizations: org, query, and optionally title and homepage."
SEEDS_HELP = "Labelled examples: org, text, related."
Orgs = Annotated[Path | None, Option(help=ORGS_HELP)]
Seeds = Annotated[Path | None, Option(help=SEEDS_HELP)]
OrgColumn = Annotated[str | None, Option(help="The column that names each tweet's organization.")]
OrgMethodOption = Annotated[OrgMethod, Option(help="How to label organizations.")]


def command(function: Callable[..., None]) -> Callable[..., None]:
    """Registers a command whose user's mistakes end in a sentence, not a traceback."""

    @functools.wraps(function)
    def run(*args: Any, **options: Any) -> None:
        show_messages()
        try:
            function(*args, **options)
        except BrokenPipeError:
            raise  # the reader has had enough, and Typer ends quietly
        except (TwikifyError, OSError) as error:
            log.error("Error: %s", error)
            raise typer.Exit(EXIT_REFUSED) from None
        except RuntimeError as error:
            if str(error) == "Query interrupted":  # what DuckDB makes of Ctrl-C or a signal
                raise KeyboardInterrupt from None
            raise

    return app.command(function.__name__.removesuffix("_"))(run)


def table_style(json: bool, csv: bool = False) -> Style:
    if json and csv:
        raise TwikifyError("Give --json or --csv, not both.")
    return "json" if json else "csv" if csv else "table"


@command
def demo(
    folder: Annotated[Path, Argument(help="Where to put the demo's files.")] = Path("twikify-demo"),
) -> None:
    """Build a miniature wiki, tag some tweets and show the result."""
    from tagger.demo.run import run_demo

    run_demo(folder)


@command
def build(
    dumps: Annotated[
        list[str], Argument(help="Dump files, folders of parts, or a wiki's name to download.")
    ],
    kb: Kb = DEFAULT_KB,
    tweets: Annotated[list[str] | None, Option(help="Tweets to count phrases in.")] = None,
    yago: Annotated[list[Path] | None, Option(help="YAGO 3 types or taxonomy, as TSV.")] = None,
    wordnet: Annotated[Path | None, Option(help="A WordNet folder, in place of ours.")] = None,
    mirror: Annotated[str | None, Option(help="Where to download dumps from.")] = None,
    dump_kind: Annotated[
        Literal["whole", "partial"] | None,
        Option(help="Whether absent pages are red links (whole). Default: judged from the dump."),
    ] = None,
    text_column: TextColumn = None,
    memory_limit: MemoryLimit = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    force: Force = False,
    json: Json = False,
) -> None:
    """Build the knowledge base from a Wikipedia dump."""
    from kb import build

    summary = build(
        dumps,
        kb,
        tweets=tweets or (),
        yago=yago or (),
        wordnet=wordnet,
        mirror=mirror,
        dump_kind=dump_kind,
        text_column=text_column,
        memory_limit=memory_limit,
        workers=workers,
        scheduler=scheduler,
        force=force,
    )
    summary.show(json)


@command
def count(
    tweets: Inputs,
    kb: Kb = DEFAULT_KB,
    text_column: TextColumn = None,
    memory_limit: MemoryLimit = None,
    workers: Workers = None,
    json: Json = False,
) -> None:
    """Replace the tweet n-gram counts, without reading the dump again."""
    from kb import count

    summary = count(tweets, kb, text_column=text_column, memory_limit=memory_limit, workers=workers)
    summary.show(json)


@command
def tag(
    inputs: Inputs,
    out: Annotated[str, Option("--out", "-o", help="One .parquet file, or a folder.")],
    kb: Kb = DEFAULT_KB,
    method: Method = "best",
    model: Model = None,
    overrides: Overrides = None,
    min_score: MinScore = 0.0,
    orgs: Orgs = None,
    seeds: Seeds = None,
    org_column: OrgColumn = None,
    org_method: OrgMethodOption = "best",
    text_column: TextColumn = None,
    prefix: Annotated[str, Option(help="Put this before the names of our columns.")] = "",
    retag: Annotated[
        bool, Option("--retag", help="Redo outputs made with other settings.")
    ] = False,
    dry_run: Annotated[bool, Option("--dry-run", help="Show the plan and write nothing.")] = False,
    force: Force = False,
    workers: Workers = None,
    scheduler: Scheduler = None,
    json: Json = False,
) -> None:
    """Tag tweets with typed, linked names and organization labels."""
    from tagger.batch.job import tag_files

    summary = tag_files(
        inputs,
        out,
        kb,
        names=NameSettings(method, model, overrides, min_score),
        orgs=OrgSettings.if_given(orgs, seeds, org_method, org_column),
        text_column=text_column,
        prefix=prefix,
        retag=retag,
        dry_run=dry_run,
        force=force,
        workers=workers,
        scheduler=scheduler,
    )
    summary.show(json)
    if summary.failed:
        raise typer.Exit(EXIT_SOME_INPUTS_FAILED)


@command
def orgs(
    file: Annotated[Path, Argument(help=ORGS_HELP)],
    inputs: Annotated[list[str] | None, Argument(help="Tweets to look for them in.")] = None,
    kb: Kb = DEFAULT_KB,
    seeds: Seeds = None,
    org_column: OrgColumn = None,
    text_column: TextColumn = None,
    json: Json = False,
) -> None:
    """Check an orgs file: each organization's article, matching tweets and seeds."""
    from tagger.orgs.check import check_orgs

    settings = OrgSettings(file, seeds, column=org_column)
    print_rows(check_orgs(kb, settings, inputs or (), text_column), table_style(json))


@command
def label(
    orgs: Annotated[Path, Option(help=ORGS_HELP)],
    seeds: Annotated[Path, Option(help="The CSV file that answers are added to.")],
    inputs: Annotated[list[str] | None, Argument(help="Tweets to ask about.")] = None,
    kb: Kb = DEFAULT_KB,
    org: Annotated[list[str] | None, Option(help="Ask about this organization only.")] = None,
    count: Annotated[int, Option(min=1, help="Tweets to ask about, per organization.")] = 40,
    export: Annotated[Path | None, Option(help="Write them to a CSV to fill in instead.")] = None,
    answers: Annotated[
        Path | None, Option("--import", help="Add a filled-in CSV to the seeds instead.")
    ] = None,
    org_column: OrgColumn = None,
    text_column: TextColumn = None,
) -> None:
    """Label the most useful tweets for each organization, one key each."""
    from tagger.orgs.asking import label_tweets

    settings = OrgSettings(orgs, seeds, column=org_column)
    label_tweets(
        kb,
        settings,
        inputs or (),
        only=org or (),
        count=count,
        export=export,
        answers=answers,
        text_column=text_column,
    )


@command
def train(
    gold: Annotated[list[str], Argument(help="Labelled tweets, as Parquet or CoNLL.")],
    out: Annotated[Path, Option("--out", "-o", help="The model file to write.")],
    kb: Kb = DEFAULT_KB,
    start_from: Annotated[
        str, Option(help="The model to go on from: shipped, scratch or a file.")
    ] = "shipped",
    text_column: TextColumn = None,
    force: Force = False,
) -> None:
    """Fit the name model to labelled tweets."""
    from tagger.training.train import train

    train(gold, out, kb, start_from=start_from, text_column=text_column, force=force)


@command
def eval_(
    gold: Annotated[list[str], Argument(help="Tweets labelled with names, links or `related`.")],
    kb: Kb = DEFAULT_KB,
    method: Method = "best",
    model: Model = None,
    overrides: Overrides = None,
    min_score: MinScore = 0.0,
    orgs: Orgs = None,
    org_method: OrgMethodOption = "best",
    seed_count: Annotated[int, Option(min=0, help="Random seeds per organization.")] = 100,
    draws: Annotated[int, Option(min=1, help="How often to draw the seeds.")] = 5,
    text_column: TextColumn = None,
    json: Json = False,
) -> None:
    """Score names, links or organization labels against labelled tweets."""
    from tagger.evaluate import evaluate

    scores = evaluate(
        gold,
        kb,
        names=NameSettings(method, model, overrides, min_score),
        orgs=orgs,
        org_method=org_method,
        seed_count=seed_count,
        draws=draws,
        text_column=text_column,
    )
    if json:
        print_json({subject: table.to_pylist() for subject, table in scores.items()})
        return
    for subject, table in scores.items():
        print_rows(table, title=subject.capitalize())


@command
def sql(
    query: Annotated[str | None, Argument(help="Left out, a prompt opens.")] = None,
    kb: Kb = DEFAULT_KB,
    tagged: Annotated[
        list[str] | None, Option(help="Tagged Parquet, seen as `mentions` and `org_labels`.")
    ] = None,
    previous: Annotated[Path | None, Option(help="An earlier build, seen as `previous`.")] = None,
    example: Annotated[str | None, Option(help="Run a bundled query; `list` names them.")] = None,
    show: Annotated[bool, Option("--show", help="Print the example's SQL instead.")] = False,
    csv: Annotated[bool, Option("--csv", help="Print CSV.")] = False,
    json: Json = False,
) -> None:
    """Query the knowledge base, read-only."""
    from tagger.query.shell import run_queries

    run_queries(kb, query, table_style(json, csv), tagged or (), previous, example, show=show)


@command
def info(kb: Kb = DEFAULT_KB, json: Json = False) -> None:
    """Show where the knowledge base came from, its sizes and its coverage."""
    from kb.inspect.info import show_info

    show_info(kb, json)


@command
def lookup(
    name: Annotated[str, Argument(help="A phrase or a title.")],
    kb: Kb = DEFAULT_KB,
    json: Json = False,
) -> None:
    """Show a name's senses, probabilities, types and aliases."""
    from kb.inspect.lookup import show_lookup

    show_lookup(kb, name, json)


@command
def explain(
    text: Annotated[str, Argument(help="One tweet.")],
    kb: Kb = DEFAULT_KB,
    method: Method = "best",
    model: Model = None,
    overrides: Overrides = None,
    min_score: MinScore = 0.0,
    html: Annotated[Path | None, Option(help="Also draw its graphs in this page.")] = None,
    force: Force = False,
    json: Json = False,
) -> None:
    """Show why a tweet gets its tags."""
    from tagger.explain.show import show_explanation

    settings = NameSettings(method, model, overrides, min_score)
    show_explanation(text, kb, settings, html, json, force=force)


@command
def report(
    tagged: Annotated[list[str], Argument(help="Tagged Parquet files or folders.")],
    out: Annotated[Path, Option("--out", "-o", help="The page to write.")] = Path("report.html"),
    force: Force = False,
) -> None:
    """Sum up tagged tweets in one offline page."""
    from tagger.report.page import write_report

    write_report(tagged, out, force=force)


def main() -> None:
    # SIGTERM unwinds like Ctrl-C, so that workers stop and temporary files go.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    # Imports make many objects and little garbage; collecting it took a sixth of a short run.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    # Our own threads fill the cores, and our matrices are small.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    sys.setswitchinterval(0.0002)  # a thread that leaves a kernel gets the interpreter back sooner
    app()


if __name__ == "__main__":
    main()
