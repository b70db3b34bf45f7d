"""Local paths and s3:// addresses, both kept as strings and opened through pyarrow."""

import functools
import os
import posixpath
from pathlib import Path

import pyarrow as pa
from pyarrow import fs

from kb.errors import TwikifyError

S3 = "s3://"
_CODECS = {".gz": "gzip", ".zst": "zstd"}


def absolute(location: str | os.PathLike[str]) -> str:
    """The name under which any process, in any folder, finds `location`."""
    name = os.fspath(location)
    if name.startswith(S3):
        return name.rstrip("/")
    if "://" in name:
        raise TwikifyError(f"Cannot open {name}; give a local path or an s3:// address.")
    return posixpath.normpath(Path(name).expanduser().absolute())


def locate(location: str) -> tuple[fs.FileSystem, str]:
    """The file system of an absolute location, and the path within it."""
    if not location.startswith(S3):
        return fs.LocalFileSystem(), location
    endpoint = os.environ.get("AWS_ENDPOINT_URL_S3") or os.environ.get("AWS_ENDPOINT_URL")
    return _s3(endpoint), location.removeprefix(S3)


def scheme(location: str) -> str:
    return S3 if location.startswith(S3) else ""


def file_info(location: str) -> fs.FileInfo:
    system, path = locate(location)
    return system.get_file_info(path)


def files_under(folder: str) -> dict[str, fs.FileInfo]:
    """Every file at any depth, by location, in sorted order."""
    system, path = locate(folder)
    found = system.get_file_info(fs.FileSelector(path, recursive=True, allow_not_found=True))
    found.sort(key=lambda info: info.path)
    return {scheme(folder) + info.path: info for info in found if info.is_file}


def open_file(location: str) -> pa.NativeFile:
    system, path = locate(location)
    return system.open_input_file(path)


def open_stream(location: str) -> pa.NativeFile:
    """Opens `location` for reading from the start, unpacked if its suffix says so."""
    system, path = locate(location)
    return system.open_input_stream(path, _CODECS.get(suffix_of(path)))


def suffix_of(location: str) -> str:
    return posixpath.splitext(location)[1].lower()


def is_within(location: str, folder: str) -> bool:
    return (location + "/").startswith(folder.rstrip("/") + "/")


def shown(location: str) -> str:
    """The short name of a location, for messages."""
    return location.removeprefix(f"{Path.cwd()}/")


@functools.cache
def _s3(endpoint: str | None) -> fs.FileSystem:
    return fs.S3FileSystem(endpoint_override=endpoint)
