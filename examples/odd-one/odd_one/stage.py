"""Odd One Out as a stage of a game night."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy, ngettext

from gamehall.live import rooms
from gamehall.night.stages import Mark, Progress, Stage, StageRun
from odd_one.phrases import POINTS
from odd_one.room import OddOneRoom, ReadTotals
from odd_one.rules import BREAK_MS, ROUND_MS


class OddOneForm(forms.Form):
    rounds = forms.IntegerField(label=gettext_lazy("Rounds"), min_value=1, max_value=10, initial=2)


class OddOneStage(Stage):
    title = gettext_lazy("Odd One Out")
    rule = gettext_lazy("The most points over all rounds win.")
    form = OddOneForm
    assets = ("odd_one/play.js", "odd_one/play.css")

    def time_limit_s(self, settings: Mapping[str, Any]) -> int:
        return int(settings["rounds"] * (BREAK_MS + ROUND_MS) / 1000)

    def describe(self, settings: Mapping[str, Any]) -> str:
        count = settings["rounds"]
        return ngettext("%(count)s round", "%(count)s rounds", count) % {"count": count}

    async def entrance(self, run: StageRun, player_id: int) -> str:
        return f"/odd-one/?night={run.key}"

    def screen(self, run: StageRun) -> str:
        return f"/odd-one/?night={run.key}&watch"

    async def progress(self, run: StageRun) -> Progress:
        totals = await rooms.ask(OddOneRoom.key(run.key), ReadTotals())
        return Progress({who: Mark((n,), POINTS(count=n)) for who, n in totals.items()})

    async def close(self, run: StageRun) -> None:
        await rooms.end(OddOneRoom.key(run.key))
