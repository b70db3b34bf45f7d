"""Parses a dump's shards on all cores, except those that an earlier run finished."""

import hashlib
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib import resources
from pathlib import Path

from kb.building.parts import Parsed, Task, parse_shard
from kb.building.workspace import Workspace
from kb.dump.files import BadDumpError, DumpFile
from kb.dump.site import Site
from kb.errors import TwikifyError
from kb.shards import run_shards
from kb.terminal import log


@dataclass(frozen=True)
class Input:
    file: DumpFile
    site: Site
    sha256: str


def checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def identify_inputs(files: list[DumpFile], sites: list[Site], workers: int) -> list[Input]:
    """Files of the same content count once."""
    paths = [file.path for file in files]
    sums = run_shards(checksum, paths, pool="threads", workers=workers, label="Taking checksums")
    inputs: dict[str, Input] = {}
    for file, site, sha256 in zip(files, sites, sums, strict=True):
        if sha256 in inputs:
            log.info("Leaving out %s: it is the same as %s.", file.path, inputs[sha256].file.path)
        inputs.setdefault(sha256, Input(file, site, sha256))
    return list(inputs.values())


def parse_inputs(inputs: list[Input], workspace: Workspace, scheduler: str | None) -> list[Parsed]:
    folders = {each.file.path: workspace.parts / _parts_name(each) for each in inputs}
    for stale in set(workspace.parts.glob("*")) - set(folders.values()):
        shutil.rmtree(stale)
    try:
        parsed = list(
            run_shards(
                parse_shard,
                _tasks(inputs, folders),
                total=sum(len(each.file.shard_starts()) for each in inputs),
                pool="threads",
                workers=workspace.budget.parsers,
                scheduler=scheduler,
                label="Parsing the dump",
            )
        )
    except BadDumpError as error:
        shutil.rmtree(folders[error.path], ignore_errors=True)  # a mended file has other parts
        raise
    except FileNotFoundError as error:
        if not scheduler:
            raise
        raise _not_shared(Path(error.filename)) from None
    if scheduler and not all(shard.has_parts() for shard in parsed):
        raise _not_shared(workspace.target.parent)
    if resumed := sum(shard.was_done_before for shard in parsed):
        log.info("Resumed: %d of %d shards were already parsed.", resumed, len(parsed))
    return parsed


def _not_shared(path: Path) -> TwikifyError:
    return TwikifyError(
        f"The cluster's workers do not share {path} with this machine; keep the dump and the "
        "knowledge base on a file system that all of them mount at the same path."
    )


def _tasks(inputs: list[Input], folders: dict[Path, Path]) -> Iterator[Task]:
    for each in inputs:
        for shard in each.file.shards():
            digest = hashlib.sha256(f"{each.sha256} {shard.start}".encode()).digest()
            first_key = int.from_bytes(digest[:8]) >> 1
            yield Task(shard, each.site, folders[each.file.path], first_key)


def _parts_name(each: Input) -> str:
    return f"{each.sha256[:20]}-{_parser_digest()}"


@cache
def _parser_digest() -> str:
    """Parts that another version of the parser left behind are not resumed from."""
    digest = hashlib.sha256()
    for package in "kb.dump", "kb.wikitext", "kb.building":
        for file in sorted(resources.files(package).iterdir(), key=lambda file: file.name):
            if file.name.endswith(".py"):
                digest.update(file.read_bytes())
    return digest.hexdigest()[:8]
