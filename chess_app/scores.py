"""What finished games leave in the hall's results. These functions query the database."""

from datetime import timedelta

from django.db.models import F, Max, Min

from chess_app.apps import WIN, ChessConfig
from chess_app.models import Game
from chess_app.rules.levels import LEVELS
from gamehall.results.models import Result
from gamehall.results.recording import record


def record_result(game: Game) -> None:
    if game.outcome == Game.Outcome.UNFINISHED:
        return
    summary = f"{game.get_outcome_display()} against {LEVELS[game.level].title}"
    record(
        f"chess:{game.key}",
        game=ChessConfig.name,
        name=game.name,
        player_id=game.player_id,
        category="game" if game.score is None else WIN,
        score=game.score or 0,
        duration_ms=(game.updated - game.created) // timedelta(milliseconds=1),
        summary=f"{summary} (practice)" if game.practice else summary,
        link=game.get_absolute_url(),
    )


def scoreboard(count: int | None) -> list[dict[str, object]]:
    """Each name once with its best score, best first."""
    wins = Result.objects.visible(ChessConfig.name, WIN)
    bests = wins.values(winner=F("name")).annotate(best=Max("score"), first=Min("pk"))
    ranked = bests.order_by("-best", "first")[:count]
    return [{"winner": row["winner"], "score": row["best"]} for row in ranked]
