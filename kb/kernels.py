"""How hot loops are compiled.

Numba's cache does not notice edits in other files, so a kernel calls only kernels of its own file.
"""

import contextlib
from collections.abc import Callable
from typing import Any, TypeVar

import numba
from numba.core import event

from kb.terminal import log

Function = TypeVar("Function", bound=Callable[..., Any])

# Sums may be reordered so that they vectorise; infinities and NaN keep their meaning.
_REORDERED_MATH = {"reassoc", "contract", "nsz", "arcp"}


def _compiler(**options: Any) -> Callable[[Function], Function]:
    def compile_lazily(function: Function) -> Function:
        compiled = numba.njit(nogil=True, error_model="numpy", **options)(function)
        # Numba caches beside the source, or else in the home folder. It may be able to do neither.
        with contextlib.suppress(RuntimeError):
            compiled.enable_caching()
        return compiled

    return compile_lazily


kernel = _compiler()
vector_kernel = _compiler(fastmath=_REORDERED_MATH)


class _CompileNotice(event.Listener):
    """Explains the one slow start."""

    given = False

    def on_start(self, event: event.Event) -> None:
        if not self.given:
            self.given = True
            log.info("Compiling kernels for this machine. They are cached for later runs.")

    def on_end(self, event: event.Event) -> None:
        pass


event.register("numba:compile", _CompileNotice())
