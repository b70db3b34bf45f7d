"""Stage two: tweets get typed, linked names and organization labels."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from tagger.api import Tagger

__all__ = ["Tagger"]


def __getattr__(name: str) -> Any:
    # Imported on first use, so that commands which do not tag start quickly.
    if name in __all__:
        return getattr(import_module("tagger.api"), name)
    raise AttributeError(name)
