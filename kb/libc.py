"""C's own search and copy, for kernels. They take many bytes a step, where a loop takes one."""

from typing import Any

from numba import types

memchr: Any = types.ExternalFunction("memchr", types.intp(types.intp, types.intc, types.intp))
memmove: Any = types.ExternalFunction("memmove", types.intp(types.intp, types.intp, types.intp))
