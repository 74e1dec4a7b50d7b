"""A live game as its page shows it, to players and spectators alike. This queries the database."""

from typing import Any

import chess
from django.utils.translation import gettext

from chess_app.games import absence
from chess_app.games.event_names import names_in_event
from chess_app.games.pauses import PAUSED
from chess_app.games.store import LoadedGame
from chess_app.models import Challenge, Game
from chess_app.ratings import rating_of
from chess_app.rules.positions import write_color
from chess_app.tournaments.reports.game_page import verdict
from gamehall.database.prepared import PreparedQuery
from gamehall.identity.models import Player

_GAME = PreparedQuery(lambda pk: Game.objects.filter(pk=pk))
_PLAYER = PreparedQuery(lambda pk: Player.objects.filter(pk=pk))


def game_state(game_id: int) -> dict[str, Any] | None:
    """None if it has been deleted."""
    if (game := _GAME.first(game_id)) is None:
        return None
    game.white, game.black = _PLAYER.first(game.white_id), _PLAYER.first(game.black_id)
    loaded = LoadedGame(game)
    if loaded.match.ending and not game.reason:
        loaded.store_timeout()
        return game_state(game_id)
    match = loaded.match
    is_awaited = match.awaits_first_move and match.deadline_ms is not None
    seats = {write_color(color): _seat(loaded, color) for color in chess.COLORS}
    for color, name in names_in_event(game).items():
        seats[write_color(color)]["name"] = name
    return {
        "variant": game.variant.key,
        "startFen": game.start_fen,
        "moves": game.moves.split(),
        "seats": seats,
        "firstMoveMs": (match.deadline_ms or 0) - loaded.now_ms if is_awaited else None,
        "rated": game.rated,
        "contest": match.contest,
        "drawOffer": game.draw_offer,
        "takebackOffer": game.takeback_offer,
        "pause": gettext(PAUSED) if game.is_paused else "",
        "ending": _ending(game),
        "verdict": verdict(game),
        "rematch": _rematch(game) if game.reason else None,
    }


def _seat(loaded: LoadedGame, color: chess.Color) -> dict[str, Any]:
    game, match, now_ms = loaded.game, loaded.match, loaded.now_ms
    player = game.player_at(color)
    is_away = absence.is_away(game, color, now_ms)
    seat = {
        "player": player and player.pk,
        "name": game.public_name_at(color),
        "isBot": bool(player and player.is_bot),
        "rating": str(rating_of(player)) if player and game.rated else "",
        "ratingChange": "",
        "leftMs": match.left_ms(color, now_ms) if match.seat(color).control else None,
        "isTicking": match.is_ticking(color),
        "claimableInMs": absence.claimable_in_ms(game, color, now_ms) if is_away else None,
    }
    if player and game.rated and game.reason:
        change = game.rating_changes.filter(player=player).first()
        seat.update(rating=str(change.before) if change else "", ratingChange=str(change or ""))
    return seat


def _ending(game: Game) -> dict[str, str] | None:
    if game.ending is None:
        return None
    return {"result": game.ending.result, "winner": game.winner, "text": game.shown_ending}


def _rematch(game: Game) -> dict[str, Any] | None:
    latest = game.rematches.order_by("pk").last()
    if latest is None or latest.status == Challenge.Status.CANCELED:
        return None
    return {
        "challenger": latest.challenger_id,
        "status": latest.status,
        "url": latest.get_absolute_url(),
    }
