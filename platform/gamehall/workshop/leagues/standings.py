"""A classic league's table. It is the organiser's own, and reaches no leaderboard of the hall."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from math import sqrt
from typing import Any

from django.db.models import Count, F, Max, Q, Sum
from django.utils.translation import gettext, ngettext

from gamehall.events.formats import Report, Standing
from gamehall.workshop.advice import FAULT_NAMES
from gamehall.workshop.models import Bot, League, Score
from gamehall.workshop.trials.statistics import margin


class BotStanding(Standing, kw_only=True):
    """Its points are the mean. Equal means share a place. A bot that has not played has none."""

    trials: int = 0
    failures: int = 0
    interval: tuple[float, float] | None = None
    """The mean's 95% interval, but not below 0, as no score is."""


class LeagueReport(Report, kw_only=True):
    phase: str
    round: int
    trials_played: int
    trials_in_all: int
    """The two figures of the progress bar."""


class ClassicReport(LeagueReport, kw_only=True):
    standings: Sequence[BotStanding]


def read_report(league: League) -> ClassicReport:
    """The database adds up the scores, of which there can be 50,000."""
    by_entry = (
        Score.objects.filter(entry__event=league)
        .values("entry")
        .annotate(
            trials=Count("pk"),
            total=Sum("points"),
            squares=Sum(F("points") * F("points")),
            failures=Count("pk", filter=~Q(fault="")),
            fault_kind=Max("fault"),
        )
    )
    sums = {row["entry"]: row for row in by_entry}
    to_play = set(league.bots().values_list("pk", flat=True))
    entries = listed_bots(league, sums, to_play)
    rows = [_standing(entry, sums.get(entry.pk)) for entry in entries]
    # The bot of a player who was deleted before the end is not placed by a few lucky trials.
    withdrawn = {entry.pk for entry in entries if entry.status == Bot.Status.WITHDRAWN} - to_play
    placed = [r for r in rows if r.trials >= (league.trial_count if r.id in withdrawn else 1)]
    for row in placed:
        row.place = 1 + sum(other.points > row.points for other in placed)
    rows.sort(key=lambda row: row.place or len(placed) + 1)
    played = sum(row.trials for row in rows if row.id in to_play)
    in_all = len(to_play) * league.trial_count
    return ClassicReport(
        headline=headline(league, len(to_play))
        or gettext("Trials played: %(played)s of %(total)s") % {"played": played, "total": in_all},
        standings=rows,
        takes_entrants=league.phase == "open",
        phase=league.phase,
        round=league.round,
        trials_played=played,
        trials_in_all=in_all,
    )


def as_rows(league: League) -> Iterator[list[object]]:
    numbers = range(1, league.seeds_per_map + 1)
    names = dict(league.own_maps.values_list("map_id", "name"))
    yield [
        *(gettext("Place"), gettext("Name"), gettext("Mean")),
        *(gettext("95% interval from"), gettext("95% interval to"), gettext("Failed trials")),
        *(f"{names.get(each, each)} #{number}" for each in league.maps for number in numbers),
    ]
    scores: dict[int, dict[int, float]] = defaultdict(dict)
    stored = Score.objects.filter(entry__event=league)
    for entry_id, trial, points in stored.values_list("entry", "trial", "points"):
        scores[entry_id][trial] = points
    for row in read_report(league).standings:
        yield [
            *(row.place or "", row.name, round(row.points, 2) if row.trials else ""),
            *(row.interval or ("", "")),
            row.failures,
            *(scores[row.id].get(trial, "") for trial in range(league.trial_count)),
        ]


def listed_bots(league: League, on_record: Collection[int], to_play: set[int]) -> list[Bot]:
    entries = Bot.objects.filter(event=league).select_related("player").defer("source")
    return [
        entry
        for entry in entries
        if entry.is_ranked(league) and (entry.pk in on_record or _is_listed(league, entry, to_play))
    ]


def _is_listed(league: League, entry: Bot, to_play: set[int]) -> bool:
    """Of those without a score. After the end, a ban or a deletion takes nobody out."""
    if league.ended or league.seed is None:
        return entry.status == Bot.Status.PLAYING
    return entry.pk in to_play


def _standing(entry: Bot, sums: Any) -> BotStanding:
    row = BotStanding(id=entry.pk, name=entry.shown_name, place=None, points=0)
    if sums is None:
        return row
    row.trials, row.failures = sums["trials"], sums["failures"]
    mean = sums["total"] / row.trials
    # Rounded, so that the order in which the database adds cannot part equal means.
    row.points = round(mean, 6)
    if row.trials > 1:
        variance = max(0, sums["squares"] - row.trials * mean**2) / (row.trials - 1)
        reach = margin(sqrt(variance), row.trials)
        row.interval = round(max(0.0, mean - reach), 2), round(mean + reach, 2)
    if row.failures:
        row.note = failure_note(row.failures, sums["fault_kind"])
    return row


def failure_note(count: int, kind: str) -> str:
    sentence = ngettext(
        "Failed %(count)s time: %(reason)s", "Failed %(count)s times: %(reason)s", count
    )
    return sentence % {"count": count, "reason": FAULT_NAMES[kind]}


def headline(league: League, bots: int) -> str:
    """Empty while it is played."""
    if league.ended:
        return gettext("The league is over.")
    sentence = ngettext("%(count)s bot handed in", "%(count)s bots handed in", bots)
    return sentence % {"count": bots} if league.seed is None else ""
