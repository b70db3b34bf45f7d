"""The choices that decide how tweets are tagged."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, get_args

from kb.errors import TwikifyError

NameMethod = Literal["best", "nertuw"]
OrgMethod = Literal["best", "lp", "tsvm"]


@dataclass(frozen=True)
class NameSettings:
    method: NameMethod = "best"
    model: Path | None = None  # None is the shipped model
    overrides: Path | None = None
    min_score: float = 0.0

    def __post_init__(self) -> None:
        _check_method(self.method, get_args(NameMethod))
        if self.model and self.method != "best":
            raise TwikifyError(f"The method {self.method} uses no model; leave one of the two out.")
        if not 0 <= self.min_score <= 1:
            raise TwikifyError(f"The minimum score must be from 0 to 1, not {self.min_score}.")


@dataclass(frozen=True)
class OrgSettings:
    orgs: Path
    seeds: Path | None = None
    method: OrgMethod = "best"
    column: str | None = None  # the input column that names each tweet's organization

    def __post_init__(self) -> None:
        _check_method(self.method, get_args(OrgMethod))

    @classmethod
    def if_given(
        cls, orgs: Path | None, seeds: Path | None, method: OrgMethod, column: str | None
    ) -> "OrgSettings | None":
        if orgs:
            return cls(orgs, seeds, method, column)
        if seeds or column or method != "best":
            raise TwikifyError("Organization labels need an orgs file; name one with --orgs.")
        return None


def _check_method(method: str, known: tuple[str, ...]) -> None:
    if method not in known:
        raise TwikifyError(f"There is no method {method!r}; choose from {', '.join(known)}.")
