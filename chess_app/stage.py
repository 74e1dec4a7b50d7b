"""Chess on a game night: everyone has White against one level, until the stage's time is up."""

import asyncio
from collections.abc import Mapping
from typing import Any

import chess
from django import forms
from django.db import transaction
from django.urls import reverse

from chess_app.apps import ChessConfig
from chess_app.engine.process import Search
from chess_app.engine.shared import engines
from chess_app.models import Game
from chess_app.rules.endings import Reason
from chess_app.rules.evaluation import material_cp
from chess_app.rules.levels import LEVELS
from chess_app.rules.match import Match
from chess_app.tables import break_off, lock, open_game
from gamehall.database import in_database
from gamehall.identity.models import Player
from gamehall.night.runs import find_run, running_stages
from gamehall.night.stages import Mark, Progress, Stage, StageRun

JUDGING_DEPTH = 12
LOST, UNDECIDED, WON = range(3)


class ChallengeForm(forms.Form):
    level = forms.TypedChoiceField(
        choices=[(n, level.title) for n, level in LEVELS.items()], coerce=int, initial=2
    )
    minutes = forms.IntegerField(min_value=1, max_value=60, initial=8)


class ChessStage(Stage):
    title = "Chess challenge"
    rule = (
        "Wins come first, the fewer moves the better; then unfinished games by the engine's "
        "evaluation, with a draw counted as even; then losses."
    )
    form = ChallengeForm

    def time_limit_s(self, settings: Mapping[str, Any]) -> int:
        return int(settings["minutes"] * 60)

    def describe(self, settings: Mapping[str, Any]) -> str:
        return f"{settings['minutes']} min against {LEVELS[settings['level']].title}"

    async def entrance(self, run: StageRun, player_id: int) -> str:
        return f"{reverse('chess:game')}?night={run.key}"

    def screen(self, run: StageRun) -> str:
        return reverse("chess:screen", args=[run.key])

    async def progress(self, run: StageRun) -> Progress:
        games = await in_database(games_of, run.key)
        marks = {game.player_id: quick_mark(game) for game in games if game.moves}
        done = {game.player_id for game in games if game.outcome}
        return Progress(marks, finished=bool(done) and done.issuperset(run.lineup))

    async def result(self, run: StageRun) -> Mapping[int, Mark]:
        games = [game for game in await in_database(games_of, run.key) if game.moves]
        marks = await asyncio.gather(*map(_final_mark, games))
        return {game.player_id: mark for game, mark in zip(games, marks, strict=True)}

    async def close(self, run: StageRun) -> None:
        for game in await in_database(games_of, run.key):
            await in_database(break_off, game, Reason.STOPPED)


def find_challenge(key: str) -> StageRun | None:
    """The running stage with this key, if it is one of chess."""
    run = find_run(key)
    return run if run and running_stages().filter(key=key, game=ChessConfig.name).exists() else None


def games_of(stage: str) -> list[Game]:
    return list(Game.objects.filter(stage=stage).order_by("pk"))


@transaction.atomic
def take_seat(run: StageRun, player: Player) -> None:
    """Begins the player's game of this stage, unless they have had it."""
    lock(player.pk)
    if player.pk in run.lineup and not Game.objects.filter(stage=run.key, player=player).exists():
        match = Match(chess.Board(), chess.WHITE, LEVELS[run.settings["level"]], contest=True)
        open_game(player, match, abandon=True, stage=run.key)


def quick_mark(game: Game) -> Mark:
    """Needs no engine: a running game goes by its material."""
    if game.outcome == Game.Outcome.WIN:
        return Mark((WON, -game.move_count), f"won in {game.move_count} moves")
    if game.outcome == Game.Outcome.DRAW:
        return Mark((UNDECIDED, 0), "drew")
    if game.outcome:
        return Mark((LOST, 0), game.get_outcome_display().lower())
    lead_cp = material_cp(chess.Board(game.fen))
    return Mark((UNDECIDED, lead_cp), f"move {game.move_count}, material {lead_cp // 100:+}")


async def _final_mark(game: Game) -> Mark:
    if game.outcome:
        return quick_mark(game)
    # As a game of its own, so that the same position gets the same evaluation for everyone.
    search = Search(game.as_match().board, object(), JUDGING_DEPTH)
    findings = await engines.search(search)
    white_cp = findings.lines[0].cp * (1 if search.board.turn == chess.WHITE else -1)
    return Mark((UNDECIDED, white_cp), f"unfinished, evaluation {findings.evaluation}")
