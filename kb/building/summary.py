"""What `build` and `count` report."""

from dataclasses import asdict, dataclass
from pathlib import Path

from kb.building.tables import Account
from kb.terminal import print_json, printable

_MISSING_PAGES = {
    "whole": "links to absent pages are red links, and were left out",
    "partial": "absent pages that are linked to are entities of kind missing",
}


@dataclass(frozen=True)
class BuildSummary:
    path: Path
    build_id: str
    account: Account
    rows: dict[str, int]
    tweets: int
    seconds: float = 0.0

    def show(self, json: bool = False) -> None:
        if json:
            fields = asdict(self)
            print_json(fields.pop("account") | fields)
            return
        account = self.account
        print(f"Built {printable(str(self.path))} in {self.seconds:,.1f} s.")
        print(f"Pages read: {account.pages_read:,}")
        print(f"  kept: {_total_and_parts(account.kept)}")
        print(f"  skipped: {_total_and_parts(account.skipped)}")
        print(
            f"A {account.dump_kind} dump, with the targets of {account.live_link_share:.0%} of its "
            f"links: {_MISSING_PAGES[account.dump_kind]}."
        )
        print(f"Rows: {_listed(self.rows)}. Tweets counted: {self.tweets:,}.")


@dataclass(frozen=True)
class CountSummary:
    path: Path
    build_id: str
    tweets: int
    phrases: int
    seconds: float

    def show(self, json: bool = False) -> None:
        if json:
            print_json(asdict(self))
            return
        print(
            f"Counted {self.phrases:,} words and phrases in {self.tweets:,} tweets "
            f"for {printable(str(self.path))} in {self.seconds:,.1f} s."
        )


def _total_and_parts(counts: dict[str, int]) -> str:
    return f"{sum(counts.values()):,} ({_listed(counts)})" if counts else "0"


def _listed(counts: dict[str, int]) -> str:
    return ", ".join(f"{name} {count:,}" for name, count in counts.items())
