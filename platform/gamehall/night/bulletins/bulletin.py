"""All that a night's pages show. Whoever may open them may read it."""

from collections.abc import Mapping

import msgspec
from django.utils import timezone, translation

from gamehall.games.stages import Mark
from gamehall.night.bulletins.standings import Standing, read_standings
from gamehall.night.models import Night, NightStage
from gamehall.night.runs import as_run, kind_of

LiveMarks = dict[int, Mapping[int, Mark]]
"""By running stage, then by player."""
Status = NightStage.Status


class StageText(msgspec.Struct, rename="camel"):
    title: str
    settings: str
    rule: str


class StageState(StageText):
    """Its own text is English."""

    shown: StageText
    """In the reader's language."""
    key: str
    game: str
    status: str
    screen: str | None = None
    """Set while it runs, like `left_ms`, unless its game has been taken out of the hall."""
    left_ms: int | None = None


class Bulletin(msgspec.Struct):
    over: bool
    locked: bool
    stages: list[StageState]
    standings: list[Standing]


class Summary(msgspec.Struct):
    """The little that a game's page needs, so that a class's Wi-Fi is left to the game."""

    running: StageState | None
    places: dict[int, int | None]
    """By entrant, their place in the running stage."""


def read_bulletin(night: Night, live: LiveMarks) -> Bulletin:
    stages = list(night.stages.all())
    running = next((stage.pk for stage in stages if stage.status == Status.RUNNING), 0)
    return Bulletin(
        over=all(stage.status not in NightStage.UNFINISHED for stage in stages),
        locked=night.locked,
        stages=[_state_of(stage) for stage in stages],
        standings=read_standings(night, stages, live.get(running, {})),
    )


def read_summary(night: Night, live: LiveMarks) -> Summary:
    bulletin = read_bulletin(night, live)
    summary = Summary(None, dict.fromkeys(standing.id for standing in bulletin.standings))
    for index, stage in enumerate(bulletin.stages):
        if stage.status == Status.RUNNING:
            summary.running = stage
            summary.places |= {s.id: c.place for s in bulletin.standings if (c := s.cells[index])}
    return summary


def _state_of(stage: NightStage) -> StageState:
    with translation.override(None):
        english = _text_of(stage)
    state = StageState(
        **msgspec.structs.asdict(english),
        shown=_text_of(stage),
        key=stage.key,
        game=stage.game,
        status=stage.status,
    )
    if stage.status == Status.RUNNING and (kind := kind_of(stage)):
        run = as_run(stage)
        state.screen = kind.screen(run)
        state.left_ms = max(0, int((run.ends_at - timezone.now()).total_seconds() * 1000))
    return state


def _text_of(stage: NightStage) -> StageText:
    kind = kind_of(stage)
    if kind is None:
        return StageText(stage.game, "", "")
    return StageText(str(kind.title), str(kind.describe(stage.settings)), str(kind.rule))
