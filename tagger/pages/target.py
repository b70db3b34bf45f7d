"""Where a page may be written."""

from pathlib import Path

from kb.errors import TwikifyError

_SIGNATURE = b'<meta name="generator" content="twikify">'


def check_target(path: Path, force: bool) -> None:
    """Refuses, before any work is done, to write a page over something else."""
    if path.suffix.lower() not in (".html", ".htm"):
        raise TwikifyError(f"{path} is not a page's name; choose one that ends in .html.")
    if path.is_file() and not force:
        with path.open("rb") as file:
            start = file.read(500)
        if start and _SIGNATURE not in start:
            raise TwikifyError(f"twikify did not write {path}; use another name, or --force.")
