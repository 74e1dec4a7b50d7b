"""What all team stages share. Each player's mark is their team's."""

from abc import abstractmethod
from collections.abc import Mapping
from datetime import timedelta
from typing import Any, ClassVar

from django import forms
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from gamehall.database import in_database
from gamehall.live import Room, rooms
from gamehall.night.models import TeamGame
from gamehall.night.stages import Mark, Progress, Stage, StageRun
from gamehall.night.teams.dealing import Deal
from gamehall.night.teams.games import game_numbers, room_name, team_of
from gamehall.phrases import HOUSE_LEVEL_NAMES, score_phrase
from gamehall.teams import COUNTDOWN_MS, PATIENCE_MS, leading_side

RESULT_SHOWN_FOR = timedelta(seconds=4)
ALLOWANCE_S = 30
"""For the first page to load, and for one restart of the server."""


class TeamStageForm(forms.Form):
    """A team stage's form is this one or a subclass."""

    house_level = forms.TypedChoiceField(
        label=_("House bots"), choices=HOUSE_LEVEL_NAMES, coerce=int, initial=1
    )


class TeamStage(Stage):
    """One game for each player. Its room keeps a `StageGame`, and seats people by `find_side`."""

    room: ClassVar[type[Room]]
    form: ClassVar[type[forms.Form]] = TeamStageForm
    has_own_clock = True

    @abstractmethod
    def game_s(self, settings: Mapping[str, Any]) -> int:
        """How long one game takes at most, without its countdown."""

    @abstractmethod
    def play_url(self, run: StageRun, name: str) -> str:
        """As `entrance`, for the room of this name."""

    @abstractmethod
    def watch_url(self, run: StageRun, name: str) -> str:
        """As `screen`, for the room of this name. It may get a quarter of the big screen."""

    def time_limit_s(self, settings: Mapping[str, Any]) -> int:
        return self.game_s(settings) + (PATIENCE_MS + COUNTDOWN_MS) // 1000 + ALLOWANCE_S

    def usual_s(self, settings: Mapping[str, Any]) -> int:
        return self.game_s(settings) + PATIENCE_MS // 1000

    async def entrance(self, run: StageRun, player_id: int) -> str:
        return self.play_url(run, room_name(run, team_of(run, player_id).game))

    def screen(self, run: StageRun) -> str:
        first, *others = self.watch_urls(run)
        return reverse("night-games", args=[run.key]) if others else first

    def watch_urls(self, run: StageRun) -> list[str]:
        """Of the games that the stage began with."""
        numbers = range(1, Deal(run.starters).games + 1)
        return [self.watch_url(run, room_name(run, number)) for number in numbers]

    async def progress(self, run: StageRun) -> Progress:
        games = await in_database(_games_of, run)
        shown_out = timezone.now() - RESULT_SHOWN_FOR
        over = {game.number for game in games if game.ended and game.ended <= shown_out}
        # A game of latecomers keeps nobody waiting, unless they are the only ones left.
        in_use = {team_of(run, player).game for player in run.players}
        awaited = {number for number in in_use if number <= Deal(run.starters).games} or in_use
        return Progress(_marks(run, games, is_final=False), bool(awaited) and awaited <= over)

    async def result(self, run: StageRun) -> Mapping[int, Mark]:
        return _marks(run, await in_database(_games_of, run), is_final=True)

    async def close(self, run: StageRun) -> None:
        for number in game_numbers(run):
            await rooms.end(self.room.key(room_name(run, number)))


def _games_of(run: StageRun) -> list[TeamGame]:
    return list(TeamGame.objects.filter(stage__key=run.key))


def _marks(run: StageRun, games: list[TeamGame], *, is_final: bool) -> dict[int, Mark]:
    """Only win, draw or loss counts, since a margin says more of the rivals that one was dealt."""
    marks = {}
    for game in games:
        scores = (game.sun_score, game.moon_score)
        # The line-up may have been read just before a latecomer joined it.
        for place in (place for place in game.arrived if place < len(run.lineup)):
            side = Deal(run.starters).team_at(place).side
            merit = {side: 1, None: 0}.get(leading_side(scores), -1)
            words = score_phrase(scores, side, is_over=is_final or bool(game.ended))
            marks[run.lineup[place]] = Mark((merit,), words)
    return marks
