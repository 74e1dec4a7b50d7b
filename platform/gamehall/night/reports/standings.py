"""Places and points, among the entrants who are ranked."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from gamehall.events.formats import Standing
from gamehall.night.models import Night, NightStage, Placing
from gamehall.night.points import award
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


def read_standings(
    night: Night, stages: Sequence[NightStage], live_marks: Mapping[int, Mark]
) -> list[NightStanding]:
    """`live_marks` are those of the running stage, by player."""
    everyone = night.entrants.select_related("player")
    entrants = {entrant.pk: entrant for entrant in everyone if entrant.is_ranked(night)}
    placings = list(Placing.objects.filter(entrant__in=entrants))
    live = _live_cells(
        {pk: mark for pk, e in entrants.items() if (mark := live_marks.get(e.player_id or 0))}
    )
    columns = [
        live
        if stage.status == NightStage.Status.RUNNING
        else _final_cells([placing for placing in placings if placing.stage_id == stage.pk])
        for stage in stages
    ]
    cells = {pk: [column.get(pk) for column in columns] for pk in entrants}
    totals = {pk: sum((cell.points or 0 for cell in cells[pk] if cell), 0.0) for pk in entrants}
    standings = [
        NightStanding(
            id=pk,
            name=entrants[pk].shown_name,
            place=place,
            points=totals[pk],
            note=live[pk].shown_label if pk in live else "",
            cells=cells[pk],
        )
        for pk, (place, _) in award({pk: (total,) for pk, total in totals.items()}).items()
    ]
    # Among those level on points, the running stage's leader is listed first.
    standings.sort(key=lambda s: (s.place, live[s.id].place if s.id in live else len(entrants)))
    return standings


def _live_cells(marks: Mapping[int, Mark]) -> dict[int, Cell]:
    awards = award({pk: mark.merit for pk, mark in marks.items()})
    return {pk: _cell(at, None, *to_columns(marks[pk].label)) for pk, (at, _) in awards.items()}


def _final_cells(placings: Sequence[Placing]) -> dict[int, Cell]:
    """Places are given out again, so that someone who has left leaves no gap."""
    awards = award({placing.entrant_id: (-placing.place,) for placing in placings})
    return {p.entrant_id: _cell(*awards[p.entrant_id], p.label, p.label_phrase) for p in placings}


def _cell(place: int, points: float | None, label: str, phrase: Any) -> Cell:
    return Cell(place, points, label, phrase, from_columns(label, phrase))
