"""Files that appear whole or not at all."""

import fcntl
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from kb.errors import TwikifyError

# Hidden and without the target's suffix, so that no reader's glob finds it.
_TEMPORARY = ".twikify-{}.partial"


@contextmanager
def atomic_path(target: Path, *, sweep: bool = True) -> Iterator[Path]:
    """Yields an empty file to fill, which becomes `target` if the block ends well.

    Who writes many files to one folder passes `sweep=False` and calls `remove_abandoned` once.
    """
    temporary = target.with_name(temporary_name())
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        if sweep:
            remove_abandoned(target.parent)
        with temporary.open("xb") as held:
            fcntl.flock(held, fcntl.LOCK_EX)  # ends with the process, however that ends
            yield temporary
            publish(temporary, target)
    except OSError as error:
        if error.filename and not temporary.is_relative_to(error.filename):
            raise  # about some other file that the block used
        raise cannot_write(target, error) from error
    finally:
        with suppress(OSError):
            temporary.unlink()


def temporary_name() -> str:
    return _TEMPORARY.format(secrets.token_hex(8))


def is_temporary(name: str) -> bool:
    return Path(name).match(_TEMPORARY.format("*"))


def publish(finished: Path, target: Path) -> None:
    """Renames `finished` to `target`, once a power cut can no longer empty it."""
    with finished.open("rb") as file:
        os.fsync(file.fileno())
    finished.replace(target)


def remove_abandoned(folder: Path) -> None:
    """Deletes what killed runs were writing in `folder`. A live run's files are locked."""
    for temporary in folder.glob(_TEMPORARY.format("*")):
        with suppress(OSError), temporary.open("r+b") as file:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            temporary.unlink()


def cannot_write(target: object, error: OSError) -> TwikifyError:
    cause = os.strerror(error.errno) if error.errno else error
    return TwikifyError(f"Cannot write {target} ({cause}); mend that or choose another place.")
