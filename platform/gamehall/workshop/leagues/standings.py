"""A league's table. It is the host's own, and reaches no leaderboard of the hall."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.utils.translation import gettext, gettext_lazy
from django_stubs_ext import StrOrPromise

from gamehall.workshop.models import Entry, League, Score
from gamehall.workshop.trials.statistics import Estimate, estimate

FINALISTS = 4
_FAULTS = {
    "syntax": gettext_lazy("Syntax error"),
    "error": gettext_lazy("Error"),
    "noTurn": gettext_lazy("No turn function"),
    "badAnswer": gettext_lazy("Not a valid answer"),
    "tooSlow": gettext_lazy("Too slow"),
    "outOfTime": gettext_lazy("Too slow"),
    "flood": gettext_lazy("Printed too much"),
    "memory": gettext_lazy("Out of memory"),
    "stopped": gettext_lazy("Stopped itself"),
}


@dataclass
class Row:
    entry: Entry
    scores: Sequence[Score]
    estimate: Estimate | None
    place: int | None = None

    @property
    def low(self) -> float:
        """Where the interval begins. No score is below 0, whatever the arithmetic says."""
        return max(0, self.estimate.low or 0) if self.estimate else 0

    @property
    def failures(self) -> int:
        return sum(bool(score.fault) for score in self.scores)

    @property
    def first_fault(self) -> StrOrPromise:
        return next((_FAULTS[score.fault] for score in self.scores if score.fault), "")


class Standings:
    def __init__(self, league: League) -> None:
        scores = defaultdict(list)
        for score in Score.objects.filter(entry__league=league).order_by("trial"):
            scores[score.entry_id].append(score)
        self.league = league
        self.rows = _ranked(
            [_row(entry, scores[entry.pk]) for entry in league.contenders().defer("source")]
        )
        self.played = sum(len(row.scores) for row in self.rows)
        self.total = len(self.rows) * league.trial_count

    @property
    def phase(self) -> str:
        if self.league.is_open:
            return "open"
        return "done" if self.league.has_ended or self.played == self.total else "playing"

    @property
    def scale(self) -> float:
        """The highest figure that the table's bars must show."""
        found = [row.estimate for row in self.rows if row.estimate]
        return max([1, *(each.high or each.mean for each in found)])

    @property
    def finalists(self) -> list[Entry]:
        """A bot that failed on every seed is not among them. Nobody moves up for one who left."""
        best = [row.entry for row in self.rows if row.failures < len(row.scores)][:FINALISTS]
        return [entry for entry in best if entry.can_play]

    def for_spreadsheet(self) -> Iterator[list[object]]:
        league = self.league
        numbers = range(1, league.seeds_per_map + 1)
        yield [
            *(gettext("Place"), gettext("Name"), gettext("Mean")),
            *(gettext("95% interval from"), gettext("95% interval to"), gettext("Failed trials")),
            *(f"{map_id} #{number}" for map_id in league.maps for number in numbers),
        ]
        for row in self.rows:
            found = row.estimate
            figures = (found.mean, found.low, found.high) if found else (None, None, None)
            points = {score.trial: score.points for score in row.scores}
            yield [
                *(row.place or "", row.entry.name),
                *("" if figure is None else round(figure, 2) for figure in figures),
                row.failures,
                *(points.get(trial, "") for trial in range(league.trial_count)),
            ]


def _row(entry: Entry, scores: Sequence[Score]) -> Row:
    return Row(entry, scores, estimate([score.points for score in scores]) if scores else None)


def _ranked(rows: list[Row]) -> list[Row]:
    """Equal means share a place. Bots that have not played yet come last."""
    means = [row.estimate.mean for row in rows if row.estimate]
    for row in rows:
        if row.estimate:
            row.place = 1 + sum(mean > row.estimate.mean for mean in means)
    return sorted(rows, key=lambda row: row.place or len(rows) + 1)
