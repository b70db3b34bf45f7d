"""Downloads a wiki's newest complete dump, with resume and checksums."""

import hashlib
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path

import filelock
import httpx

from kb.errors import TwikifyError
from kb.mirrors import Part, newest_dump
from kb.progress import Advance, progress
from kb.terminal import log

WIKIMEDIA = "https://dumps.wikimedia.org"
RETRY_DELAYS = (1, 4, 15, 60)  # seconds
BUSY_STATUSES = {429, 500, 502, 503, 504}


def is_wiki_name(text: str) -> bool:
    """Whether `text` is spelled like a wiki's database name: enwiki, zh_yuewiki, enwikinews."""
    sites = "wiki(books|news|quote|source|versity|voyage)?|wiktionary"
    return re.fullmatch(rf"[a-z][a-z0-9_]+({sites})", text) is not None


def fetch_dump(wiki: str, folder: Path, mirror: str | None = None) -> list[Path]:
    """Download the newest complete dump of `wiki` under `folder` and return its files.

    The dump's own folder gets its name only once every part has matched its checksum, so that
    half a download is never taken for a wiki.
    """
    mirror = (mirror or WIKIMEDIA).rstrip("/")
    agent = f"twikify/{version('twikify')} (offline knowledge-base builder) httpx"
    with (
        explained_failures(wiki, mirror, folder),
        httpx.Client(headers={"User-Agent": agent}, follow_redirects=True, timeout=60) as client,
    ):
        date, parts = newest_dump(client, mirror, wiki)
        finished = folder / f"{wiki}-{date}"
        unfinished = finished.with_suffix(".unfinished")
        folder.mkdir(parents=True, exist_ok=True)
        with filelock.FileLock(folder / f".{wiki}.lock", blocking=False):
            if finished.exists() and not all((finished / part.name).exists() for part in parts):
                finished.rename(unfinished)
            if not finished.exists():
                log.info("Downloading %s of %s from %s into %s.", wiki, date, mirror, finished)
                unfinished.mkdir(exist_ok=True)
                for part in parts:
                    download_part(client, part, unfinished / part.name)
                unfinished.rename(finished)
    return [finished / part.name for part in parts]


@contextmanager
def explained_failures(wiki: str, mirror: str, folder: Path) -> Iterator[None]:
    try:
        yield
    except filelock.Timeout as error:
        raise TwikifyError(
            f"Another build is downloading {wiki} into {folder}; wait for it to finish."
        ) from error
    except (httpx.UnsupportedProtocol, httpx.InvalidURL) as error:
        raise TwikifyError(
            f"{mirror} is not a web address; give --mirror one that starts with https://."
        ) from error
    except httpx.HTTPError as error:
        cause = str(error) or type(error).__name__
        if isinstance(error, httpx.HTTPStatusError):
            cause = f"HTTP {error.response.status_code} for {error.request.url}"
        raise TwikifyError(
            f"Could not download {wiki} from {mirror} ({cause}); run the same command to "
            "resume, try another --mirror, or give the path of a dump that you have."
        ) from error
    except OSError as error:
        raise TwikifyError(
            f"Could not save {wiki} in {folder} ({error.strerror}); make room or make it "
            "writable, then run the same command to resume."
        ) from error


def download_part(client: httpx.Client, part: Part, path: Path) -> None:
    """Bring `path` to the part's checksum, keeping what an earlier run fetched."""
    resumed = path.exists()
    if resumed and matches_checksum(part, path):
        return
    path.touch()
    with progress(part.name, part.size) as advance:
        advance(path.stat().st_size)
        append_with_retries(client, part, path, advance)
    if matches_checksum(part, path):
        return
    path.unlink()
    if not resumed:
        raise TwikifyError(
            f"{part.url} does not match its published checksum and was discarded; "
            "run the same command again, or try another --mirror."
        )
    download_part(client, part, path)  # the damage may have been in the bytes we kept


def matches_checksum(part: Part, path: Path) -> bool:
    with path.open("rb") as file:
        return hashlib.file_digest(file, part.algorithm).hexdigest() == part.checksum.lower()


def append_with_retries(client: httpx.Client, part: Part, path: Path, advance: Advance) -> None:
    """Retry after a dropped connection or a busy server for as long as the file keeps growing."""
    delays, longest = iter(RETRY_DELAYS), path.stat().st_size
    while True:
        try:
            return append_rest(client, part.url, path, advance)
        except (httpx.TransportError, httpx.HTTPStatusError) as error:
            if path.stat().st_size > longest:
                delays, longest = iter(RETRY_DELAYS), path.stat().st_size
            delay = next(delays, None)
            refused = isinstance(error, httpx.HTTPStatusError) and (
                error.response.status_code not in BUSY_STATUSES
            )
            if refused or delay is None:
                raise
            log.info("%s was interrupted; trying again in %d s.", part.name, delay)
            time.sleep(delay)


def append_rest(client: httpx.Client, url: str, path: Path, advance: Advance) -> None:
    """Ask for the bytes that `path` lacks. A server that ignores ranges sends them all."""
    size = path.stat().st_size
    headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={size}-"} if size else {})
    with client.stream("GET", url, headers=headers) as response:
        if response.status_code == httpx.codes.REQUESTED_RANGE_NOT_SATISFIABLE:
            return  # we have as many bytes as the server; the checksum judges them
        response.raise_for_status()
        continued = response.status_code == httpx.codes.PARTIAL_CONTENT
        with path.open("ab" if continued else "wb") as file:
            for chunk in response.iter_bytes():
                file.write(chunk)
                advance(len(chunk))
