"""A night as its pages show it. Whoever knows the code may read all of this."""

from collections.abc import Mapping

import msgspec
from django.utils import timezone

from gamehall.games.stages import Mark
from gamehall.night.models import Night, NightStage, Placing
from gamehall.night.points import award
from gamehall.night.runs import as_run, stage_kinds

LiveMarks = dict[int, Mapping[int, Mark]]
"""By running stage, then by player."""


class StageLine(msgspec.Struct, rename="camel"):
    key: str
    title: str
    status: str
    settings: str = ""
    rule: str = ""
    screen: str | None = None
    left_ms: int | None = None


class Cell(msgspec.Struct):
    """An entrant in a stage. While it runs there are no points yet."""

    place: int
    label: str
    points: float | None = None


class EntrantLine(msgspec.Struct):
    id: int
    name: str
    place: int
    points: float
    cells: list[Cell | None]


class Bulletin(msgspec.Struct):
    over: bool
    stages: list[StageLine]
    standings: list[EntrantLine]


def read_bulletin(night: Night, live: LiveMarks) -> Bulletin:
    stages = list(night.stages.all())
    entrants = {e.pk: e for e in night.entrants.filter(removed=False).select_related("player")}
    cells: dict[tuple[int, int], Cell] = {}
    totals = dict.fromkeys(entrants, 0.0)
    for placing in Placing.objects.filter(stage__night=night, entrant__removed=False):
        if placing.entrant_id in entrants:
            cell = Cell(placing.place, placing.label, placing.points)
            cells[placing.stage_id, placing.entrant_id] = cell
            totals[placing.entrant_id] += placing.points

    running = next((s.pk for s in stages if s.status == NightStage.Status.RUNNING), 0)
    live_marks = live.get(running, {})
    marks = {pk: live_marks[e.player_id] for pk, e in entrants.items() if e.player_id in live_marks}
    live_places = {pk: a.place for pk, a in award({pk: m.merit for pk, m in marks.items()}).items()}
    cells |= {(running, pk): Cell(at, str(marks[pk].label)) for pk, at in live_places.items()}

    standings = [
        EntrantLine(
            pk, entrants[pk].player.name, place, totals[pk], [cells.get((s.pk, pk)) for s in stages]
        )
        for pk, (place, _) in award({pk: (total,) for pk, total in totals.items()}).items()
    ]
    # Among those level on points, the running stage's leader is listed first.
    standings.sort(key=lambda line: (line.place, live_places.get(line.id, len(entrants))))
    over = all(s.status in (NightStage.Status.DONE, NightStage.Status.SKIPPED) for s in stages)
    return Bulletin(over, [_describe(stage) for stage in stages], standings)


def _describe(stage: NightStage) -> StageLine:
    kind = stage_kinds().get(stage.game)
    if kind is None:
        return StageLine(stage.key, stage.game, stage.status)
    line = StageLine(
        stage.key, str(kind.title), stage.status, kind.describe(stage.settings), str(kind.rule)
    )
    if stage.status == NightStage.Status.RUNNING:
        run = as_run(stage)
        line.screen = kind.screen(run)
        line.left_ms = max(0, int((run.ends_at - timezone.now()).total_seconds() * 1000))
    return line


def as_rows(bulletin: Bulletin) -> list[list[object]]:
    """The standings as a table, for a spreadsheet."""
    parts = ("place", "result", "points")
    heads = [f"{stage.title}: {part}" for stage in bulletin.stages for part in parts]
    rows: list[list[object]] = [["Place", "Name", "Points", *heads]]
    for line in bulletin.standings:
        cells = [(c.place, c.label, c.points) if c else ("", "", "") for c in line.cells]
        rows.append([line.place, line.name, line.points, *(v for cell in cells for v in cell)])
    return rows
