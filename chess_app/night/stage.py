"""What the night asks of chess."""

import asyncio
from collections.abc import Mapping
from typing import Any

from django import forms
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from chess_app.games.store import break_off
from chess_app.models import Game
from chess_app.models.game import LEVEL_CHOICES
from chess_app.night.marks import final_mark, quick_mark
from chess_app.night.seats import games_of, is_everyone_done
from chess_app.phrases import level_title
from chess_app.rules.ends.endings import Reason
from chess_app.tournaments.night import TournamentStage
from gamehall.database import in_database
from gamehall.night.stages import Mark, Progress, Stage, StageRun

OPPONENTS = {
    0: _("Stockfish"),
    3: _("A tournament of three rounds"),
    4: _("A tournament of four rounds"),
    5: _("A tournament of five rounds"),
}


class ChallengeForm(forms.Form):
    rounds = forms.TypedChoiceField(
        label=_("Opponents"),
        choices=OPPONENTS,
        coerce=int,
        initial=0,
        required=False,
        empty_value=0,  # type: ignore[arg-type]
        help_text=_(
            "A tournament has no level, and its minutes are each player's time for a game."
        ),
    )
    level = forms.TypedChoiceField(label=_("Level"), choices=LEVEL_CHOICES, coerce=int, initial=2)
    minutes = forms.IntegerField(label=_("Minutes"), min_value=1, max_value=60, initial=8)


class ChessStage(Stage):
    title = _("Chess challenge")
    rule = _(
        "Wins come first, the fewer moves the better; then unfinished games by the engine's "
        "evaluation, with a draw counted as even; then losses."
    )
    form = ChallengeForm
    assets = ("chess_app/game-page.js", "chess_app/chess.css")

    def variant(self, settings: Mapping[str, Any]) -> Stage:
        return TournamentStage() if settings.get("rounds") else self

    def time_limit_s(self, settings: Mapping[str, Any]) -> int:
        return int(settings["minutes"] * 60)

    def describe(self, settings: Mapping[str, Any]) -> str:
        parts = {"minutes": settings["minutes"], "level": level_title(settings["level"])}
        return gettext("%(minutes)s min against %(level)s") % parts

    async def entrance(self, run: StageRun, player_id: int) -> str:
        return f"{reverse('chess:game')}?night={run.key}"

    def screen(self, run: StageRun) -> str:
        return reverse("chess:screen", args=[run.key])

    async def progress(self, run: StageRun) -> Progress:
        marks = {game.player_id: quick_mark(game) for game in await _games_with_moves(run)}
        return Progress(marks, finished=await in_database(is_everyone_done, run))

    async def result(self, run: StageRun) -> Mapping[int, Mark]:
        games = await _games_with_moves(run)
        marks = await asyncio.gather(*map(final_mark, games))
        return {game.player_id: mark for game, mark in zip(games, marks, strict=True)}

    async def close(self, run: StageRun) -> None:
        running = Game.objects.running().filter(stage=run.key)
        for game in await in_database(lambda: list(running)):
            await in_database(break_off, game, Reason.STOPPED)


async def _games_with_moves(run: StageRun) -> list[Game]:
    """Someone who has made no move has taken no part."""
    return [game for game in await in_database(games_of, run) if game.moves]
