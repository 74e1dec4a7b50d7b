"""The maze as a stage of a game night."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.template.defaultfilters import pluralize
from django.urls import reverse

from gamehall.database import in_database
from gamehall.live import rooms
from gamehall.night.stages import Mark, Progress, Stage, StageRun
from maze.live.codes import heat_code
from maze.live.heat import HeatRoom, heat_for, heat_settings, heats_in
from maze.models import Heat, HeatMark
from maze.rules.heats import starting_heats
from maze.rules.settings import SIZES

RESTART_ALLOWANCE_S = 60


class MazeStageForm(forms.Form):
    rounds = forms.IntegerField(min_value=1, max_value=10, initial=3)
    size = forms.IntegerField(
        label="Corridors per side", min_value=SIZES[0], max_value=SIZES[-1], initial=6
    )
    round_minutes = forms.IntegerField(
        label="Minutes per round, at most", min_value=1, max_value=10, initial=3
    )


class MazeStage(Stage):
    title = "Maze rounds"
    rule = "Most rounds won; then whoever came nearest to an exit."
    form = MazeStageForm

    def time_limit_s(self, settings: Mapping[str, Any]) -> int:
        heat = heat_settings(settings)
        rounds_ms = int(settings["rounds"]) * (heat.round_limit_ms + heat.pause_ms)
        return (heat.warm_up_ms + rounds_ms) // 1000 + RESTART_ALLOWANCE_S

    def describe(self, settings: Mapping[str, Any]) -> str:
        rounds, size = settings["rounds"], settings["size"]
        return f"{rounds} round{pluralize(rounds)}, {size} × {size} corridors"

    async def entrance(self, run: StageRun, player_id: int) -> str:
        code = heat_code(run.key, heat_for(run, player_id) or 1)
        return f"{reverse('maze:play')}?{urlencode({'room': code, 'night': run.key})}"

    def screen(self, run: StageRun) -> str:
        return reverse("maze:screen", args=[run.key])

    async def progress(self, run: StageRun) -> Progress:
        return await in_database(_read_progress, run)

    async def close(self, run: StageRun) -> None:
        for number in range(1, heats_in(run) + 1):
            await rooms.end(HeatRoom.key(heat_code(run.key, number)))


def _read_progress(run: StageRun) -> Progress:
    # Heats are read first: marks that are read after a heat was over are final.
    over = dict(Heat.objects.filter(stage=run.key).values_list("number", "is_over"))
    marks = {
        mark.player_id: Mark((mark.wins, -mark.nearest_steps), _label(mark))
        for mark in HeatMark.objects.filter(heat__stage=run.key)
    }
    return Progress(marks, len(over) >= starting_heats(run.starters) and all(over.values()))


def _label(mark: HeatMark) -> str:
    if mark.wins:
        return f"{mark.wins} win{pluralize(mark.wins)}"
    return f"{mark.nearest_steps} cell{pluralize(mark.nearest_steps)} from the exit"
