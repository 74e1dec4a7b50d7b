"""When a pupil has got further, when they are stuck, and whose tile comes first."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

STUCK_AT_REPEATS = 3
STUCK_AT_FAILURES = 6
STUCK_AFTER = timedelta(minutes=10)
LONGEST_BREAK = timedelta(minutes=30)
"""Whoever stays away longer has come for another lesson, and begins with a clean tile."""


@dataclass(frozen=True)
class Error:
    """What stopped a pupil's bot."""

    kind: str
    detail: str = ""
    line: int | None = None
    code: str = ""
    """The text of that line."""
    seed: int = 1

    def is_like(self, other: "Error") -> bool:
        """Also if the line was changed and fails as before, or has only moved."""
        is_same_line = self.line == other.line or (self.code != "" and self.code == other.code)
        return self.kind == other.kind and is_same_line


@dataclass(frozen=True)
class Record:
    """How a pupil is getting on with one lesson or bot."""

    since: datetime
    """When they last got further, or else began. Time spent elsewhere moves it on."""
    has_got_further: bool = False
    error: Error | None = None
    """Of their last run."""
    repeats: int = 0
    """How many runs in a row have ended with this error."""
    failures: int = 0
    """How many runs in a row have ended with any error."""
    best_run: float | None = None
    best_check: float | None = None
    """Kept apart, since one lucky run can beat the mean of every check."""

    def after_error(self, error: Error) -> "Record":
        repeats = self.repeats + 1 if self.error and self.error.is_like(error) else 1
        return replace(self, error=error, repeats=repeats, failures=self.failures + 1)

    def after_figure(self, figure: float, now: datetime, *, is_check: bool = False) -> "Record":
        """For a bot that played to the end. A first figure only sets what there is to beat."""
        best = self.best_check if is_check else self.best_run
        is_further = self.error is not None or (best is not None and figure > best)
        best = figure if best is None else max(best, figure)
        record = replace(self, best_check=best) if is_check else replace(self, best_run=best)
        record = replace(record, error=None, repeats=0, failures=0)
        return record.further_at(now) if is_further else record

    def further_at(self, moment: datetime) -> "Record":
        return replace(self, since=max(self.since, moment), has_got_further=True)

    def after_break(self, left: datetime, now: datetime) -> "Record":
        if now - left > LONGEST_BREAK:
            return Record(since=now)
        return replace(self, since=self.since + (now - left))

    def minutes(self, now: datetime) -> int:
        return max(0, (now - self.since) // timedelta(minutes=1))

    def is_stuck(self, now: datetime, *, has_goal: bool) -> bool:
        """Time counts only against a goal: a lesson that is still to be passed."""
        keeps_failing = self.repeats >= STUCK_AT_REPEATS or self.failures >= STUCK_AT_FAILURES
        return keeps_failing or (has_goal and now - self.since >= STUCK_AFTER)


def turn_for_help(hand: datetime | None, stuck_since: datetime | None) -> tuple[int, float]:
    """A sort key: hands in the order of their raising, then whoever has been stuck the longest.

    All others are equal, so they keep their places.
    """
    if hand:
        return 0, hand.timestamp()
    return (1, stuck_since.timestamp()) if stuck_since else (2, 0)
