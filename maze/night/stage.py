"""The maze as a stage of a game night."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from gamehall.database import in_database
from gamehall.live import rooms
from gamehall.night.stages import Mark, Progress, Stage, StageRun
from gamehall.refusal import Refused
from gamehall.text import Phrase
from maze import phrases
from maze.live.codes import heat_code, heat_codes
from maze.models import Heat, HeatMark
from maze.night.heat import HeatRoom, SetStageEnd, heat_settings
from maze.night.lineup import heat_for
from maze.rules.settings import SIZES

RESTART_ALLOWANCE_S = 60
"""A restart costs a heat its warm-up and the round that was under way, once more."""
USUAL_MS_PER_CORRIDOR = 15_000
"""A guess at how long people take for a round, by the size of its maze."""


class MazeStageForm(forms.Form):
    rounds = forms.IntegerField(label=_("Rounds"), min_value=1, max_value=10, initial=3)
    size = forms.IntegerField(
        label=_("Corridors per side"), min_value=SIZES[0], max_value=SIZES[-1], initial=6
    )
    round_minutes = forms.IntegerField(
        label=_("Minutes per round, at most"), min_value=1, max_value=10, initial=3
    )


class MazeStage(Stage):
    title = _("Maze rounds")
    rule = _("Most rounds won; then whoever came nearest to an exit.")
    form = MazeStageForm
    assets = ("maze/play.js", "maze/maze.css")

    def time_limit_s(self, settings: Mapping[str, Any]) -> int:
        heat = heat_settings(settings)
        rounds_ms = int(settings["rounds"]) * (heat.round_limit_ms + heat.pause_ms)
        return (heat.warm_up_ms + rounds_ms) // 1000 + RESTART_ALLOWANCE_S

    def usual_s(self, settings: Mapping[str, Any]) -> int:
        heat = heat_settings(settings)
        round_ms = min(heat.round_limit_ms, USUAL_MS_PER_CORRIDOR * heat.size)
        return (heat.warm_up_ms + int(settings["rounds"]) * (round_ms + heat.pause_ms)) // 1000

    def describe(self, settings: Mapping[str, Any]) -> str:
        sentence = ngettext(
            "%(rounds)s round, %(size)s × %(size)s corridors",
            "%(rounds)s rounds, %(size)s × %(size)s corridors",
            settings["rounds"],
        )
        return sentence % settings

    async def entrance(self, run: StageRun, player_id: int) -> str:
        code = heat_code(run.key, heat_for(run, player_id) or 1)
        return f"{reverse('maze:play')}?{urlencode({'room': code, 'night': run.key})}"

    def screen(self, run: StageRun) -> str:
        return reverse("maze:screen", args=[run.key])

    async def progress(self, run: StageRun) -> Progress:
        codes = heat_codes(run.key, run.starters)
        for room in await rooms.list(HeatRoom.kind):
            if room.name in codes:
                # A heat that cannot be reached now is told a second later.
                with suppress(Refused):
                    await rooms.ask(room.key, SetStageEnd(run.ends_at))
        return await in_database(_read_progress, run)

    async def close(self, run: StageRun) -> None:
        for code in heat_codes(run.key, run.starters):
            await rooms.end(HeatRoom.key(code))


def _read_progress(run: StageRun) -> Progress:
    # Heats are read first: marks that are read after a heat was over are final.
    over = set(Heat.objects.filter(stage=run.key, is_over=True).values_list("number", flat=True))
    marks = {
        mark.player_id: Mark((mark.wins, -mark.nearest_steps), _label(mark))
        for mark in HeatMark.objects.filter(heat__stage=run.key)
    }
    with_players = {heat_for(run, player_id) for player_id in run.players}
    return Progress(marks, bool(with_players) and with_players <= over)


def _label(mark: HeatMark) -> Phrase:
    if mark.wins:
        return phrases.WINS(count=mark.wins)
    return phrases.CELLS_FROM_EXIT(count=mark.nearest_steps)
