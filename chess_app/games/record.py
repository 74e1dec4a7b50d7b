"""A player's ratings and games on real boards, for their download. This queries the database."""

from typing import Any

from django.utils import translation

from chess_app.models.rating import RatingStep
from chess_app.models.real_game import RealGame
from gamehall.identity.models import Player


def export_record(player: Player) -> dict[str, list[Any]]:
    """Without the parts that are empty."""
    changes = player.chess_rating_changes.order_by("created", "pk").values_list("created", "after")
    steps = RatingStep.objects.filter(white=player.pk, listed__isnull=False).order_by("pk")
    games = RealGame.objects.played_by(player.pk).order_by("created", "pk")
    games = games.select_related("white", "black", "white_entrant", "black_entrant")
    parts: dict[str, list[Any]] = {
        "ratings": [{"at": at.isoformat(), "rating": after} for at, after in changes],
        "listed_ratings": [{"at": s.created.isoformat(), "rating": s.listed} for s in steps],
        "real_games": [_export_game(game, game.white_id == player.pk) for game in games],
    }
    return {name: rows for name, rows in parts.items() if rows}


@translation.override(None)
def _export_game(game: RealGame, is_white: bool) -> dict[str, Any]:
    return {
        "at": game.created.isoformat(),
        "color": "white" if is_white else "black",
        "opponent": game.name_at(not is_white),
        "outcome": game.outcome_for(is_white).value,
        "rated": game.step_id is not None,
    }
