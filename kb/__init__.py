"""Stage one: a Wikipedia dump becomes a DuckDB knowledge base."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from kb.errors import TwikifyError

if TYPE_CHECKING:
    from kb.building.pipeline import build, count

__all__ = ["TwikifyError", "build", "count"]


def __getattr__(name: str) -> Any:
    # Imported on first use, so that commands which do not build start quickly.
    if name in __all__:
        return getattr(import_module("kb.building.pipeline"), name)
    raise AttributeError(name)
