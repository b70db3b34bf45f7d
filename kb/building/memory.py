"""Shares --memory-limit out among parsers, DuckDB and the arrays outside it."""

import re
from dataclasses import dataclass

from kb import machine
from kb.errors import TwikifyError
from kb.terminal import log

MB = 10**6
DEFAULT_BYTES = 4000 * MB
SMALLEST_BYTES = 700 * MB
PYTHON_BYTES = 320 * MB  # the interpreter with its libraries and kernels
BYTES_PER_PARSER = 200 * MB
BYTES_PER_SQL_THREAD = 250 * MB
# DuckDB's own limit covers its buffers, and not what its readers and allocator hold besides.
DUCKDB_SHARE = 0.7
LEAST_DUCKDB_SHARE = 0.15
FEWEST_DUCKDB_BYTES = 150 * MB


@dataclass(frozen=True)
class Budget:
    memory_bytes: int
    cores: int

    @classmethod
    def of(cls, memory_limit: str | None, workers: int | None) -> "Budget":
        default = max(min(DEFAULT_BYTES, machine.memory_bytes() // 2), SMALLEST_BYTES)
        limit = _parse_size(memory_limit) if memory_limit else default
        if limit < SMALLEST_BYTES:
            raise TwikifyError(
                f"--memory-limit {memory_limit} is too little; "
                f"give at least {SMALLEST_BYTES // MB}MB."
            )
        return cls(limit, workers or machine.cores())

    @property
    def parsers(self) -> int:
        return max(1, min(self.cores, (self.memory_bytes - PYTHON_BYTES) // BYTES_PER_PARSER))

    def duckdb_settings(self, held_outside: int = 0) -> dict[str, int | str]:
        share = int(DUCKDB_SHARE * (self.memory_bytes - PYTHON_BYTES - held_outside))
        share = max(share, int(LEAST_DUCKDB_SHARE * self.memory_bytes), FEWEST_DUCKDB_BYTES)
        threads = max(1, min(self.cores, share // BYTES_PER_SQL_THREAD))
        return {"memory_limit": f"{share}B", "threads": threads}

    def warn_unless_it_holds(self, array_bytes: int) -> None:
        """Stopping would waste the build, and the machine may well have the memory."""
        needed = PYTHON_BYTES + FEWEST_DUCKDB_BYTES + array_bytes
        if needed > self.memory_bytes:
            log.warning(
                "The index cannot spill to disk, and needs about %s MB, above the memory limit.",
                f"{needed // MB:,}",
            )


def _parse_size(text: str) -> int:
    size = re.fullmatch(r"\s*(\d+(?:\.\d+)?)\s*([KMGT])(i?)B?\s*", text, re.IGNORECASE)
    if not size:
        raise TwikifyError(f"--memory-limit {text} is not a size; write it like 4GB or 1500MB.")
    base = 1024 if size[3] else 1000
    return int(float(size[1]) * base ** (1 + "KMGT".index(size[2].upper())))
