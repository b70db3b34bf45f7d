"""What a Wikimedia dump server offers: the newest complete dump and its files' checksums."""

import json
import re
from dataclasses import dataclass

import httpx

from kb.errors import TwikifyError

# The jobs of dumpstatus.json that hold all current articles, the quickest to read first.
ARTICLE_JOBS = (
    "articlesmultistreamdump",
    "articlesmultistreamdumprecombine",
    "articlesdump",
    "articlesdumprecombine",
)
# Names come from the server and become paths, so they may hold no slash.
PART_NAME = r"\w[\w.-]*\.xml[\w-]*\.bz2"


@dataclass(frozen=True)
class Part:
    """One file of a dump, as its server lists it."""

    url: str
    algorithm: str
    checksum: str
    size: int | None = None

    @property
    def name(self) -> str:
        return self.url.rpartition("/")[2]


def newest_dump(client: httpx.Client, mirror: str, wiki: str) -> tuple[str, list[Part]]:
    """Return the date and parts of the newest finished dump, in either of Wikimedia's layouts."""
    # On equal dates the first layout wins: it leaves out talk pages, so it is far smaller.
    layouts = {
        f"{mirror}/{wiki}": article_dump_parts,
        f"{mirror}/other/mediawiki_content_current/{wiki}": content_export_parts,
    }
    runs = [
        (date.replace("-", ""), f"{listing}/{date}", list_parts)
        for listing, list_parts in layouts.items()
        for date in set(re.findall(r"\b(\d{4}-?\d\d-?\d\d)/", fetch_text(client, f"{listing}/")))
    ]
    for date, url, list_parts in sorted(runs, key=lambda run: run[0], reverse=True):
        if parts := list_parts(client, url):
            return date, parts
    raise TwikifyError(
        f"{mirror} has no complete dump of {wiki}; check the name, or give --mirror the "
        "address that lists one folder per wiki."
    )


def article_dump_parts(client: httpx.Client, url: str) -> list[Part]:
    """List a `pages-articles` dump, or nothing while its job is unfinished."""
    try:
        jobs = json.loads(fetch_text(client, f"{url}/dumpstatus.json"))["jobs"]
        done = [jobs[job] for job in ARTICLE_JOBS if jobs.get(job, {}).get("status") == "done"]
        return [
            Part(f"{url}/{name}", "sha1", file["sha1"], file.get("size"))
            for name, file in sorted(done[0]["files"].items())
            if re.fullmatch(PART_NAME, name)
        ]
    except (ValueError, LookupError, TypeError, AttributeError):
        return []  # absent, or caught while the server was writing it


def content_export_parts(client: httpx.Client, url: str) -> list[Part]:
    """List a content export, whose checksums appear only when it is complete."""
    sums = fetch_text(client, f"{url}/xml/bzip2/SHA256SUMS")
    return [
        Part(f"{url}/xml/bzip2/{name}", "sha256", checksum)
        for checksum, name in re.findall(rf"([0-9a-f]{{64}}) +\*?(?:\./)?({PART_NAME})", sums)
    ]


def fetch_text(client: httpx.Client, url: str) -> str:
    """Return a small page, or nothing if the server does not have it."""
    response = client.get(url)
    return "" if response.status_code == 404 else response.raise_for_status().text
