"""Dogs as a stage of a game night: a timed hunt."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.urls import reverse

from dogs.live.commands import ReadScores
from dogs.live.kinds import HuntRoom
from dogs.options import current_options
from gamehall.live import rooms
from gamehall.night.stages import Mark, Progress, Stage, StageRun
from gamehall.refusal import Refused


def _map_choices() -> list[tuple[str, str]]:
    return [(town.id, town.name) for town in current_options().towns.values()]


class HuntForm(forms.Form):
    map = forms.ChoiceField(choices=_map_choices, initial=lambda: _map_choices()[0][0])
    seconds = forms.IntegerField(min_value=10, max_value=1800, initial=180)


class Hunt(Stage):
    title = "Dogs hunt"
    rule = "The most points delivered to an office win."
    form = HuntForm

    def time_limit_s(self, settings: Mapping[str, Any]) -> int:
        return int(settings["seconds"])

    def describe(self, settings: Mapping[str, Any]) -> str:
        minutes, seconds = divmod(settings["seconds"], 60)
        place = dict(_map_choices()).get(settings["map"], settings["map"])
        return f"{minutes}:{seconds:02} in {place}"

    async def entrance(self, run: StageRun, player_id: int) -> str:
        return _address("dogs:play", run)

    def screen(self, run: StageRun) -> str:
        return _address("dogs:watch", run)

    async def progress(self, run: StageRun) -> Progress:
        try:
            scores = await rooms.ask(HuntRoom.key(run.key), ReadScores())
        except Refused as refusal:
            if refusal.code in ("mapNotFound", "huntOver"):
                # The server was restarted with other maps, or the host has just ended the stage.
                return Progress({}, finished=True)
            raise
        return Progress({who: Mark((score,), f"{score} points") for who, score in scores.items()})

    async def close(self, run: StageRun) -> None:
        await rooms.end(HuntRoom.key(run.key))


def _address(page: str, run: StageRun) -> str:
    return f"{reverse(page)}?{urlencode({'night': run.key, 'map': run.settings['map']})}"
