"""Dogs as a stage of a game night: a timed hunt, or a game of rivals."""

from collections.abc import Mapping, Sequence
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.urls import reverse
from django.utils.translation import gettext, gettext_lazy

from dogs.live.commands import ReadScores
from dogs.live.kinds import HuntRoom
from dogs.live.lookup import wait_for_records
from dogs.live.rivals.kinds import RivalsNightRoom
from dogs.options import current_options, rivals_towns
from dogs.own_maps import store as own_maps
from dogs.own_maps.ids import map_of
from dogs.phrases import POINTS, town_phrase
from dogs.records import hunt_scores
from dogs.rules.rivals.match import MATCH_MS
from gamehall.database import in_database
from gamehall.identity.models import Player
from gamehall.live import rooms
from gamehall.night.stages import Mark, Progress, Stage, StageRun
from gamehall.night.teams import TeamStage, TeamStageForm
from gamehall.refusal import Refused


def _map_choices() -> list[tuple[str, str]]:
    return [(town.id, str(town_phrase(town.name))) for town in current_options().towns.values()]


class HuntForm(forms.Form):
    map = forms.ChoiceField(
        label=gettext_lazy("Map"), choices=_map_choices, initial=lambda: _map_choices()[0][0]
    )
    seconds = forms.IntegerField(
        label=gettext_lazy("Seconds"), min_value=10, max_value=1800, initial=180
    )


class Hunt(Stage):
    title = gettext_lazy("Dogs hunt")
    rule = gettext_lazy("The most points delivered to an office win.")
    form = HuntForm
    varied = "map"
    assets = ("dogs/play.js", "dogs/dogs.css")

    def further_choices(self, organiser: Player | None) -> Sequence[tuple[str, str]]:
        return list(own_maps.offered_to(organiser).values_list("map", "name"))

    def time_limit_s(self, settings: Mapping[str, Any]) -> int:
        return int(settings["seconds"])

    def describe(self, settings: Mapping[str, Any]) -> str:
        map_id = settings["map"]
        town = dict(_map_choices()).get(map_id) or own_maps.name_of(map_id)
        if town is None:
            town = gettext("a deleted town") if map_of(map_id) else map_id
        return _time_in_town(settings["seconds"], town)

    async def entrance(self, run: StageRun, player_id: int) -> str:
        return _address("dogs:play", run)

    def screen(self, run: StageRun) -> str:
        return _address("dogs:watch", run)

    async def progress(self, run: StageRun) -> Progress:
        try:
            scores = await rooms.ask(HuntRoom.key(run.key), ReadScores(run.ends_at, run.removed))
        except Refused as refusal:
            if refusal.code not in ("mapNotFound", "huntOver"):
                raise
            # The server was restarted with other maps, or the hunt has just been closed.
            await wait_for_records()
            return Progress(_marks(await in_database(hunt_scores, run.key)), finished=True)
        return Progress(_marks(scores))

    async def close(self, run: StageRun) -> None:
        await rooms.end(HuntRoom.key(run.key))


def _rivals_map_choices() -> list[tuple[str, str]]:
    return [(key, str(town_phrase(town.plain.name))) for key, town in rivals_towns().items()]


class RivalsForm(TeamStageForm):
    map = forms.ChoiceField(
        label=gettext_lazy("Map"),
        choices=_rivals_map_choices,
        initial=lambda: next(iter(rivals_towns())),
    )
    seconds = forms.IntegerField(
        label=gettext_lazy("Seconds"), min_value=10, max_value=600, initial=MATCH_MS // 1000
    )


class RivalsStage(TeamStage):
    title = gettext_lazy("Dogs rivals")
    rule = gettext_lazy("Two packs play. The one that brings more to its office wins.")
    form = RivalsForm
    varied = "map"
    room = RivalsNightRoom
    assets = ("dogs/rivals/play.js", "dogs/rivals/rivals.css")

    def game_s(self, settings: Mapping[str, Any]) -> int:
        return int(settings["seconds"])

    def describe(self, settings: Mapping[str, Any]) -> str:
        return _time_in_town(self.game_s(settings), dict(_rivals_map_choices())[settings["map"]])

    def play_url(self, run: StageRun, name: str) -> str:
        return _address("dogs:rivals", run, game=name.partition("-")[2])

    def watch_url(self, run: StageRun, name: str) -> str:
        return _address("dogs:rivals-watch", run, game=name.partition("-")[2])


def _time_in_town(seconds: int, town: str) -> str:
    time = f"{seconds // 60}:{seconds % 60:02}"
    return gettext("%(time)s in %(town)s") % {"time": time, "town": town}


def _marks(scores: Mapping[int, int]) -> dict[int, Mark]:
    return {who: Mark((score,), POINTS(count=score)) for who, score in scores.items()}


def _address(page: str, run: StageRun, **more: str) -> str:
    return f"{reverse(page)}?{urlencode({'night': run.key, 'map': run.settings['map'], **more})}"
