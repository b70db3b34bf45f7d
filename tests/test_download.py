"""Getting a dump, from a loopback server laid out as Wikimedia's is."""

import bz2
import hashlib
import json
import random
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import filelock
import pytest
import wikis

from kb import TwikifyError, download
from kb.download import fetch_dump, is_wiki_name

CONTENT = random.Random(1).randbytes(200_000)


class Mirror(ThreadingHTTPServer):
    """Serves `files`, lists folders, and plays `faults` on the next requests for a dump."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/dumps"
        self.files, self.faults, self.downloads = {}, [], []

    def publish(self, date, *contents, status="done"):
        prefix = f"testwiki-{date}-pages-articles-multistream"
        parts = {f"{prefix}{n}.xml-p{n}p{n}.bz2": data for n, data in enumerate(contents, 1)}
        parts[f"{prefix}-index1.txt-p1p1.bz2"] = b"an index, which is not needed"
        files = {
            name: {
                "size": len(data),
                "url": f"/testwiki/{date}/{name}",
                "sha1": hashlib.sha1(data).hexdigest(),
            }
            for name, data in parts.items()
        }
        jobs = {"articlesmultistreamdump": {"status": status, "files": files}}
        parts["dumpstatus.json"] = json.dumps({"jobs": jobs, "version": "0.8"}).encode()
        self.files |= {f"/dumps/testwiki/{date}/{name}": data for name, data in parts.items()}

    def publish_export(self, date, data, complete=True):
        folder = f"/dumps/other/mediawiki_content_current/testwiki/{date}/xml/bzip2"
        name = f"testwiki-{date}-p1p9.xml.bz2"
        self.files[f"{folder}/{name}"] = data
        if complete:
            sums = f"{hashlib.sha256(data).hexdigest()}  {name}\n"
            self.files[f"{folder}/SHA256SUMS"] = sums.encode()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        files = self.server.files
        if self.path.endswith(".bz2") and self.path in files:
            return self.send_dump(files[self.path])
        if self.path in files:
            return self.reply(200, files[self.path])
        inside = {p.removeprefix(self.path).split("/")[0] for p in files if p.startswith(self.path)}
        listing = "".join(f'<a href="{name}/">{name}/</a>\n' for name in inside)
        self.reply(200 if inside else 404, listing.encode())

    def send_dump(self, data):
        self.server.downloads.append(self.headers)
        fault = self.server.faults.pop(0) if self.server.faults else None
        if isinstance(fault, int):
            return self.reply(fault, b"")
        if fault == "corrupt":
            data = data[::-1]
        start = 0 if fault == "no ranges" else int(self.headers.get("Range", "bytes=0-")[6:-1])
        if start >= len(data):
            return self.reply(416, b"")
        self.reply(206 if start else 200, data[start:], 30_000 if fault == "drop" else None)

    def reply(self, status, body, cut_at=None):
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[:cut_at])

    def log_message(self, *arguments):
        pass


@pytest.fixture
def mirror(monkeypatch):
    with Mirror() as server:
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(download, "WIKIMEDIA", server.url)
        monkeypatch.setattr(download, "RETRY_DELAYS", (0, 0))
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def fetch(mirror, tmp_path):
    return lambda: [path.read_bytes() for path in fetch_dump("testwiki", tmp_path, mirror.url)]


def test_build_downloads_a_wiki_by_name(mirror, twikify, demo_data, tmp_path):
    mirror.publish("20250101", bz2.compress((demo_data / "wiki.xml").read_bytes()))
    result = twikify("build", "testwiki", "--mirror", mirror.url, "--kb", tmp_path / "kb.duckdb")
    assert result.exit_code == 0, result.stderr
    query = "SELECT type FROM titles WHERE title = 'Meryl Streep'"
    assert wikis.rows(tmp_path / "kb.duckdb", query) == [("PER",)]


def test_takes_all_parts_of_the_newest_complete_dump(mirror, fetch):
    mirror.publish("20250101", b"old")
    mirror.publish("20250201", b"one", b"two")
    mirror.publish("20250301", b"half", status="in-progress")
    mirror.files["/dumps/testwiki/20250401/dumpstatus.json"] = b'{"jobs": {"artic'
    mirror.publish_export("2025-02-01", b"same day, all namespaces")
    mirror.publish_export("2025-03-01", b"half", complete=False)
    assert fetch() == [b"one", b"two"]
    assert mirror.downloads[0]["User-Agent"].startswith("twikify/")


def test_takes_a_newer_content_export(mirror, fetch):
    mirror.publish("20250101", b"old")
    mirror.publish_export("2025-02-01", b"new")
    assert fetch() == [b"new"]


def test_a_second_run_downloads_only_what_is_gone(mirror, fetch, tmp_path):
    mirror.publish("20250101", b"one", b"two")
    assert fetch() == fetch()
    assert len(mirror.downloads) == 2
    next(tmp_path.glob("testwiki-20250101/*")).unlink()
    assert fetch() == [b"one", b"two"]
    assert len(mirror.downloads) == 3


def test_continues_after_drops_and_a_busy_server(mirror, fetch):
    mirror.publish("20250101", CONTENT)
    mirror.faults = ["drop", "drop", 503, "drop", 429]
    assert fetch() == [CONTENT]
    assert mirror.downloads[-1]["Range"] == "bytes=90000-"


@pytest.mark.parametrize("next_faults", [[], ["no ranges"], ["corrupt"]])
def test_the_next_run_resumes(mirror, fetch, tmp_path, next_faults):
    mirror.publish("20250101", CONTENT)
    mirror.faults = ["drop", 503, 503]
    with pytest.raises(TwikifyError, match=r"HTTP 503.*same command to resume"):
        fetch()
    assert not (tmp_path / "testwiki-20250101").exists()
    mirror.faults, mirror.downloads = next_faults, []
    assert fetch() == [CONTENT]
    assert mirror.downloads[0]["Range"] == "bytes=30000-"


def test_a_wrong_checksum_is_refused(mirror, fetch, tmp_path):
    mirror.publish("20250101", CONTENT)
    mirror.faults = ["corrupt"]
    with pytest.raises(TwikifyError, match="checksum"):
        fetch()
    assert not list(tmp_path.rglob("*.bz2"))
    assert fetch() == [CONTENT]


def test_a_file_name_cannot_lead_out_of_the_folder(mirror, fetch):
    folder = "/dumps/other/mediawiki_content_current/testwiki/2025-01-01/xml/bzip2"
    mirror.files[f"{folder}/SHA256SUMS"] = b"0" * 64 + b"  ../../elsewhere.xml.bz2\n"
    with pytest.raises(TwikifyError, match="no complete dump"):
        fetch()


def test_two_builds_do_not_share_a_download(mirror, fetch, tmp_path):
    mirror.publish("20250101", CONTENT)
    with filelock.FileLock(tmp_path / ".testwiki.lock"), pytest.raises(TwikifyError, match="wait"):
        fetch()


def test_mistakes_get_one_sentence(mirror, tmp_path):
    mirror.publish("20250101", CONTENT)
    with pytest.raises(TwikifyError, match="no complete dump of typowiki; check the name"):
        fetch_dump("typowiki", tmp_path, mirror.url)
    with pytest.raises(TwikifyError, match="not a web address"):
        fetch_dump("testwiki", tmp_path, mirror.url.removeprefix("http://"))
    (tmp_path / "a file").touch()
    with pytest.raises(TwikifyError, match="Could not save testwiki"):
        fetch_dump("testwiki", tmp_path / "a file" / "dumps", mirror.url)


def test_wiki_names_differ_from_paths():
    assert all(map(is_wiki_name, ["enwiki", "simplewiki", "zh_yuewiki", "enwikinews"]))
    assert not any(map(is_wiki_name, ["wiki", "enwiki.xml", "dumps/enwiki", "enwiki-20250101"]))
