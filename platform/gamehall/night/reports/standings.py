"""Places and points, among the entrants who are ranked."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

import msgspec
from django.db.models import QuerySet

from gamehall.events.formats import Standing
from gamehall.night.models import Night, NightStage, Placing
from gamehall.night.points import Award, award
from gamehall.night.stages import Mark
from gamehall.text import from_columns, to_columns


class Cell(msgspec.Struct, rename="camel"):
    """An entrant in a stage. While it runs there are no points yet."""

    place: int
    points: float | None
    label: str
    """In English."""
    phrase: Any
    """The label's code and values, if the game gave it any."""
    shown_label: str
    """In the reader's language."""


class NightStanding(Standing, kw_only=True):
    place: int
    cells: list[Cell | None]
    """One for each stage, in their order."""
    gains: list[float | None]
    """The points from each stage, also where its cell is left out."""


def read_standings(
    night: Night,
    stages: Sequence[NightStage],
    detailed: Sequence[NightStage],
    live_marks: Mapping[int, Mark],
) -> list[NightStanding]:
    """Only `detailed` stages get cells. `live_marks` are those of the running stage, by player."""
    everyone = night.entrants.select_related("player")
    entrants = {entrant.pk: entrant for entrant in everyone if entrant.is_ranked(night)}
    placings = Placing.objects.filter(entrant__in=entrants)
    awards = _awards(placings)
    columns: dict[int, dict[int, Cell]] = defaultdict(dict)
    for each in placings.filter(stage__in=detailed):
        # A stage that has ended between the two queries has no awards yet.
        if given := awards[each.stage_id].get(each.entrant_id):
            columns[each.stage_id][each.entrant_id] = _cell(*given, each.label, each.label_phrase)
    live = _live_cells(
        {pk: mark for pk, e in entrants.items() if (mark := live_marks.get(e.player_id or 0))}
    )
    for stage in stages:
        if stage.status == NightStage.Status.RUNNING:
            columns[stage.pk], awards[stage.pk] = live, {}
    gains = {
        pk: [given.points if (given := awards[stage.pk].get(pk)) else None for stage in stages]
        for pk in entrants
    }
    totals = {pk: sum(filter(None, gains[pk]), 0.0) for pk in entrants}
    # Between two stages, the big screen tells how the last one went.
    latest = columns[detailed[-1].pk] if detailed and not night.ended else {}
    standings = [
        NightStanding(
            id=pk,
            name=entrants[pk].shown_name,
            place=place,
            points=totals[pk],
            note=latest[pk].shown_label if pk in latest else "",
            cells=[columns[stage.pk].get(pk) for stage in stages],
            gains=gains[pk],
        )
        for pk, (place, _) in award({pk: (total,) for pk, total in totals.items()}).items()
    ]
    # Among those level on points, the running stage's leader is listed first.
    standings.sort(key=lambda s: (s.place, live[s.id].place if s.id in live else len(entrants)))
    return standings


def _live_cells(marks: Mapping[int, Mark]) -> dict[int, Cell]:
    awards = award({pk: mark.merit for pk, mark in marks.items()})
    return {pk: _cell(at, None, *to_columns(marks[pk].label)) for pk, (at, _) in awards.items()}


def _awards(placings: QuerySet[Placing]) -> dict[int, dict[int, Award]]:
    """By stage and entrant. Places are given out again, so that a leaver leaves no gap."""
    merits: dict[int, dict[int, tuple[float, ...]]] = defaultdict(dict)
    for stage_id, entrant_id, place in placings.values_list("stage", "entrant", "place"):
        merits[stage_id][entrant_id] = (-place,)
    return defaultdict(dict, {stage_id: award(each) for stage_id, each in merits.items()})


def _cell(place: int, points: float | None, label: str, phrase: Any) -> Cell:
    return Cell(place, points, label, phrase, from_columns(label, phrase))
