"""Flags as a stage of a game night."""

from collections.abc import Mapping
from typing import Any, Self

from django import forms
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from gamehall.live import Host
from gamehall.night.stages import StageRun
from gamehall.night.teams import StageGame, TeamStage, TeamStageForm
from maze.live.flags.game import Game
from maze.live.flags.room import FlagsRoom
from maze.models import Round


class FlagsNightRoom(FlagsRoom):
    kind = "maze-flags-night"

    _stage_game: StageGame

    @classmethod
    async def open(cls, name: str, host: Host) -> Self:
        stage_game = await StageGame.open(cls, name, host)
        room = cls(name, host, stage_game.new_teams(), Round.Venue.NIGHT)
        room._stage_game, room.duration_ms = stage_game, stage_game.run.settings["minutes"] * 60_000
        return room

    @property
    def awake(self) -> bool:
        """The night needs a result, even if everyone has left."""
        return super().awake or self.game is not None

    def tick(self, elapsed_ms: int) -> None:
        super().tick(elapsed_ms)
        scores = self.game.contest.captures if self.game else self._stage_game.scores
        self._stage_game.report(self.teams, scores)

    def _new_game(self, now: int) -> Game:
        """After a restart it has a new maze, and goes on with the score and the time."""
        game = super()._new_game(now)
        game.contest.captures = [*self._stage_game.scores]
        return game

    def _start_afresh(self) -> None:
        """A stage has one game, whose result stands."""


class FlagsStageForm(TeamStageForm):
    minutes = forms.IntegerField(label=_("Minutes, at most"), min_value=1, max_value=10, initial=5)


class FlagsStage(TeamStage):
    title = _("Maze flags")
    rule = _("Bring their flag to your base while yours is at home. Three captures win.")
    form = FlagsStageForm
    room = FlagsNightRoom
    assets = ("maze/flags/play.js", "maze/flags/flags.css")

    def game_s(self, settings: Mapping[str, Any]) -> int:
        return int(settings["minutes"]) * 60

    def describe(self, settings: Mapping[str, Any]) -> str:
        sentence = ngettext(
            "Two teams, %(minutes)s minute at most",
            "Two teams, %(minutes)s minutes at most",
            settings["minutes"],
        )
        return sentence % settings

    def play_url(self, run: StageRun, name: str) -> str:
        return reverse("maze:play", query={"room": name, "mode": "flags", "night": run.key})

    def watch_url(self, run: StageRun, name: str) -> str:
        return reverse("maze:flags-screen", args=[name])
