"""What finished games leave in the hall's results. These functions query the database."""

from collections.abc import Iterable
from datetime import timedelta
from typing import Any

import chess
from django.db import transaction
from django.db.models import F, Max, Min, QuerySet

from chess_app import phrases
from chess_app.boards import GAME, WIN
from chess_app.models import Game
from chess_app.models.real_game import RealGame
from gamehall.identity.models import Player
from gamehall.results.models import Result
from gamehall.results.recording import delete_results, record
from gamehall.text import Phrase


def record_results(game: Game, players: Iterable[Player]) -> None:
    for player in players:
        color = game.white_id == player.pk
        outcome = game.outcome_for(color)
        # Whoever has moved in a night's game has played, even if the stage's end cuts it short.
        if outcome != Game.Outcome.UNFINISHED or (game.stage and game.moves):
            record(
                game.result_uid(color),
                game=GAME,
                name=player.name,
                player_id=player.pk,
                category="game" if game.score is None else WIN,
                score=game.score or 0,
                duration_ms=(game.updated - game.created) // timedelta(milliseconds=1),
                summary=_summary(game, outcome),
                link=game.get_absolute_url() if game.level else game.live_url,
            )


def _summary(game: Game, outcome: str) -> Phrase:
    """It names no opponent, who may be renamed or deleted."""
    if not game.level:
        return (phrases.RATED_SUMMARIES if game.rated else phrases.CASUAL_SUMMARIES)[outcome]()
    summary = phrases.SUMMARIES[outcome](level=phrases.level_title(game.level))
    return phrases.PRACTICE(summary=summary) if game.practice else summary


def record_real_results(game: RealGame) -> None:
    """Also corrects or removes them. They score nothing, so no leaderboard changes."""
    summaries = phrases.RATED_SUMMARIES if game.step_id else phrases.CASUAL_SUMMARIES
    for color in chess.COLORS:
        stored = Result.objects.filter(uid=game.result_uid(color))
        is_hidden = stored.filter(hidden=True).exists()
        stored.delete()
        if game.score is not None and (player := game.player_at(color)):
            record(
                game.result_uid(color),
                game=GAME,
                name=player.name,
                player_id=player.pk,
                category="game",
                summary=phrases.ON_A_REAL_BOARD(summary=summaries[game.outcome_for(color)]()),
            )
            stored.update(created=game.created, hidden=is_hidden)


def results_of(games: Iterable[Game]) -> QuerySet[Result]:
    uids = {game.result_uid(color) for game in games for color in chess.COLORS}
    return Result.objects.filter(uid__in=uids)


def delete_with_results(games: QuerySet[Game]) -> None:
    """A result must not outlast the game that it links to."""
    for game in list(games):
        with transaction.atomic():
            delete_results(results_of([game]))
            Game.objects.filter(pk=game.pk).delete()


def scoreboard(count: int | None) -> list[dict[str, object]]:
    """Each name once with its best score, best first."""
    return [{"winner": row["winner"], "score": row["best"]} for row in _bests()[:count]]


def best_wins() -> QuerySet[Any, dict[str, Any]]:
    """Each player's `best` score, with `player_id` and the name as `winner`, best first."""
    return _bests("player_id")


def _bests(*columns: str) -> QuerySet[Any, dict[str, Any]]:
    wins: QuerySet[Any] = Result.objects.visible(GAME, WIN).with_shown_name()
    winners = wins.values(*columns, winner=F("shown_name"))
    bests: QuerySet[Any, dict[str, Any]] = winners.annotate(best=Max("score"), first=Min("pk"))
    return bests.order_by("-best", "first")
