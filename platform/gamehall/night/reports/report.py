"""A night's stages and standings. docs/night.md promises these fields to programs."""

from collections.abc import Mapping, Sequence
from math import ceil

import msgspec
from django.utils import timezone, translation
from django.utils.translation import gettext

from gamehall.events.formats import Report
from gamehall.games import installed_games
from gamehall.night.models import MAX_STAGES, Night, NightStage
from gamehall.night.reports.standings import NightStanding, read_standings
from gamehall.night.runs import as_run, kind_of
from gamehall.night.stages import Mark

Status = NightStage.Status
LATEST_STAGES = 3

live_marks: dict[int, Mapping[int, Mark]] = {}
"""By running stage, and then by player: what this node's `check_stages` last saw."""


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
    mode: str
    status: str
    screen: str | None = None
    """Set while it runs, unless its game has been taken out of the hall."""
    left_ms: int | None = None
    """Set with `screen`, unless the stage shows a clock of its own."""


class NightReport(Report, kw_only=True):
    stages: list[StageState]
    standings: Sequence[NightStanding]
    takes_stages: bool


def read_report(night: Night, *, every_cell: bool = False) -> NightReport:
    """Pages get the cells of the latest stages only: a long night's would fill a class's Wi-Fi."""
    stages = list(night.stages.all())
    states = [_state_of(stage) for stage in stages]
    running = next((stage.pk for stage in stages if stage.status == Status.RUNNING), 0)
    played = [stage for stage in stages if stage.status in (Status.DONE, Status.RUNNING)]
    detailed = played if every_cell else played[-LATEST_STAGES:]
    return NightReport(
        headline=_headline(states),
        stages=states,
        standings=read_standings(night, stages, detailed, live_marks.get(running, {})),
        takes_stages=night.can_go_on and len(stages) < MAX_STAGES,
        screen=next((state.screen for state in states if state.screen), None),
    )


def _headline(stages: list[StageState]) -> str:
    for stage in stages:
        if stage.status == Status.RUNNING:
            if stage.left_ms is None:
                return stage.shown.title
            minutes, seconds = divmod(ceil(stage.left_ms / 1000), 60)
            return f"{stage.shown.title} · {minutes}:{seconds:02}"
    for number, stage in enumerate(stages, 1):
        if stage.status == Status.WAITING:
            values = {"stage": stage.shown.title, "number": number, "count": len(stages)}
            return gettext("Up next: %(stage)s (%(number)s of %(count)s)") % values
    return gettext("The night is over. Well played!")


def _state_of(stage: NightStage) -> StageState:
    with translation.override(None):
        english = _text_of(stage)
    state = StageState(
        **msgspec.structs.asdict(english),
        shown=_text_of(stage),
        key=stage.key,
        game=stage.game,
        mode=stage.mode,
        status=stage.status,
    )
    if stage.status == Status.RUNNING and (kind := kind_of(stage)):
        run = as_run(stage)
        state.screen = kind.screen(run)
        if not kind.has_own_clock:
            state.left_ms = max(0, int((run.ends_at - timezone.now()).total_seconds() * 1000))
    return state


def _text_of(stage: NightStage) -> StageText:
    kind = kind_of(stage)
    if kind is None:
        hidden = (str(game.title) for game in installed_games() if game.label == stage.game)
        return StageText(next(hidden, stage.game), "", "")
    return StageText(str(kind.title), str(kind.describe(stage.settings)), str(kind.rule))
