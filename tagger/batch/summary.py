"""What a tagging run did, or would do."""

from dataclasses import asdict, dataclass, field

import pyarrow as pa

from kb.terminal import log, print_json, print_rows
from kb.tweets.locations import shown
from tagger.batch.plan import Output
from tagger.batch.shard import Outcome


@dataclass
class Summary:
    out: str
    dry_run: bool = False
    written: int = 0  # these three count output files
    up_to_date: int = 0
    other_settings: int = 0
    tweets: int = 0
    mentions: int = 0
    bad_rows: int = 0
    seconds: float = 0.0
    failed: list[dict[str, str]] = field(default_factory=list)
    plan: list[dict[str, str]] = field(default_factory=list)

    def add_step(self, output: Output, action: str) -> None:
        step = {"output": shown(output.location), "state": output.state, "action": action}
        self.plan += [{"input": shown(source.location), **step} for source in output.sources]

    def add_failure(self, location: str, message: str) -> None:
        log.error("%s", message)
        self.failed.append({"input": shown(location), "error": message})

    def add_outcome(self, outcome: Outcome) -> None:
        for failure in outcome.failures:
            self.add_failure(failure.location, str(failure))
        if outcome.written:
            self.written += 1
            self.tweets += outcome.tweets
            self.mentions += outcome.mentions
        for rows in outcome.bad_rows:
            log.warning("%s", rows)
            self.bad_rows += rows.count

    def show(self, as_json: bool = False) -> None:
        if as_json:
            print_json({k: v for k, v in asdict(self).items() if k != "plan" or self.dry_run})
        elif self.dry_run:
            print_rows(pa.Table.from_pylist(self.plan))
        else:
            parts = [f"{self.written:,} file(s) written to {self.out}"]
            parts += [f"{self.up_to_date:,} up to date"] * bool(self.up_to_date)
            parts += [f"{len(self.failed):,} input(s) failed"] * bool(self.failed)
            log.info(
                "Tagged %s tweets with %s names in %.1f s: %s.",
                f"{self.tweets:,}",
                f"{self.mentions:,}",
                self.seconds,
                ", ".join(parts),
            )
