"""Decides which output each input has, and which outputs need writing."""

import hashlib
import posixpath
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from pyarrow import fs

from kb.errors import TwikifyError
from kb.shards import open_pool
from kb.terminal import log
from kb.tweets import locations
from kb.tweets.locations import shown
from kb.tweets.sources import (
    SPREADSHEETS,
    STANDARD_INPUT,
    Source,
    format_of,
    real_location,
    without_suffixes,
)
from tagger.batch.stamp import Input, Stamp, read_stamp

State = Literal["new", "changed", "up to date", "other settings", "replace", "not ours"]

THREADS_FOR_REMOTE_STAMPS = 16


@dataclass(frozen=True)
class Output:
    location: str
    sources: tuple[Source, ...]
    state: State
    place: str | None = None  # within the output folder

    @property
    def size(self) -> int:
        return sum(source.size for source in self.sources)


def is_one_file(out: str) -> bool:
    return out.lower().endswith(".parquet")


def plan_outputs(sources: list[Source], out: str, settings: dict[str, str]) -> list[Output]:
    _check_destination(sources, out)
    if is_one_file(out):
        exists = locations.file_info(out).is_file
        state: State = "new" if not exists else "replace" if read_stamp(out) else "not ours"
        outputs = [Output(out, tuple(sources), state)]
    else:
        outputs = list(_mirror(sources, out, settings))
    inputs = {real_location(source.location) for source in sources}
    for output in outputs:
        if real_location(output.location) in inputs:
            raise TwikifyError(
                f"{shown(output.location)} is an input and would be overwritten; "
                "choose another place with -o."
            )
    return outputs


def without_outputs(sources: list[Source], out: str) -> list[Source]:
    """Leaves out earlier results that a folder or glob has swept up along with their inputs."""
    given = {source.location for source in sources}
    stamps = _read_stamps(given)

    def is_output(source: Source) -> bool:
        if not (stamp := stamps.get(source.location)):
            return False
        made_from_given = [each.location in given for each in stamp.inputs]
        if source.named:
            return all(made_from_given)
        in_out = locations.is_within(real_location(source.location), real_location(out))
        return in_out or any(made_from_given)

    kept = [source for source in sources if not is_output(source)]
    if kept and len(kept) < len(sources):
        log.info("Left out %d earlier output(s) among the inputs.", len(sources) - len(kept))
    return kept or sources


def _check_destination(sources: list[Source], out: str) -> None:
    kind = locations.file_info(out).type
    if is_one_file(out):
        if kind == fs.FileType.Directory:
            raise TwikifyError(f"{shown(out)} is a folder; only a file's name may end in .parquet.")
    elif kind != fs.FileType.Directory and (kind != fs.FileType.NotFound or _names_a_file(out)):
        raise TwikifyError(
            f"Cannot write to {shown(out)}; give -o a folder, or a name that ends in .parquet."
        )
    elif any(source.location == STANDARD_INPUT for source in sources):
        raise TwikifyError("Standard input has no name to mirror; end -o in .parquet.")


def _names_a_file(out: str) -> bool:
    is_dash = posixpath.basename(out) == STANDARD_INPUT
    return is_dash or bool(format_of(out)) or locations.suffix_of(out) in SPREADSHEETS


def _mirror(sources: list[Source], out: str, settings: dict[str, str]) -> Iterator[Output]:
    """An input keeps the output that it has, even when it is named in another way today."""
    existing = locations.files_under(out)
    stamps = _read_stamps(existing)
    ours = {
        stamp.place: stamp
        for location, stamp in stamps.items()
        if stamp.place and location == posixpath.join(out, stamp.place)
    }
    places = {stamp.inputs[0].location: place for place, stamp in ours.items()}
    taken = set(ours)
    root = _common_folder(sources)
    for source in sources:
        place = places.get(source.location)
        if place is None:
            stem = without_suffixes(_bare(source.location).removeprefix(root).lstrip("/"))
            place = f"{stem}.parquet"
            if place in taken and not (place in ours and _was_moved(ours[place], source)):
                place = f"{stem}-{hashlib.sha256(source.location.encode()).hexdigest()[:8]}.parquet"
                log.info(
                    "%s goes to %s, as another input has its name.", shown(source.location), place
                )
            taken.add(place)
        location = posixpath.join(out, place)
        state: State = "not ours" if location in existing and location not in stamps else "new"
        if place in ours:
            state = _compare(ours[place], source, settings)
        yield Output(location, (source,), state, place)


def _compare(stamp: Stamp, source: Source, settings: dict[str, str]) -> State:
    if not _has_same_content(stamp.inputs[0], source):
        return "changed"
    return "up to date" if stamp.settings == settings else "other settings"


def _has_same_content(recorded: Input, source: Source) -> bool:
    return (recorded.size, recorded.modified_ns) == (source.size, source.modified_ns)


def _was_moved(stamp: Stamp, source: Source) -> bool:
    recorded = stamp.inputs[0]
    if not _has_same_content(recorded, source) or locations.scheme(recorded.location):
        return False
    gone = not locations.file_info(recorded.location).is_file
    return gone or real_location(recorded.location) == real_location(source.location)


def _common_folder(sources: list[Source]) -> str:
    return posixpath.commonpath({_bare(source.root) for source in sources})


def _bare(location: str) -> str:
    return "/" + location.removeprefix(locations.S3).lstrip("/")


def _read_stamps(files: Iterable[str]) -> dict[str, Stamp]:
    names = [name for name in files if is_one_file(name)]
    remote = any(map(locations.scheme, names))
    with open_pool("threads", THREADS_FOR_REMOTE_STAMPS if remote else 1) as pool:
        stamps = zip(names, pool.map(read_stamp, names), strict=True)
        return {name: stamp for name, stamp in stamps if stamp}
