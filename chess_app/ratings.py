"""The players' ratings. These functions query the database."""

from collections.abc import Iterable

import chess
from django.db.models import QuerySet
from django.utils import timezone

from chess_app.models import Game, Rating, RatingChange
from gamehall.database.prepared import PreparedQuery
from gamehall.identity.models import Player
from gamehall.refusal import Refused

SCORES = {"win": 1.0, "draw": 0.5, "loss": 0.0}

_RATING = PreparedQuery(lambda player_id: Rating.objects.filter(player=player_id))


def rating_of(player: Player) -> Rating:
    """An unsaved one for a player without a rated game. No query after `select_related`."""
    is_read = Rating.player.field.remote_field.is_cached(player)
    rating = getattr(player, "chess_rating", None) if is_read else _RATING.first(player.pk)
    return rating or Rating(player_id=player.pk)


def ratings_of(player_ids: Iterable[int]) -> dict[int, Rating]:
    """`rating_of` for many, in one query."""
    fresh = {player_id: Rating(player_id=player_id) for player_id in player_ids}
    return fresh | {one.player_id: one for one in Rating.objects.filter(player__in=fresh)}


def ranking(*, bots: bool) -> QuerySet[Rating]:
    """Best first. People and bots never meet in a rated game, so each have their own."""
    ratings = Rating.objects.filter(player__is_bot=bots, player__banned=False)
    return ratings.select_related("player").order_by("-value", "pk")


def can_be_rated(*players: Player) -> bool:
    return all(player.user_id for player in players) and len({p.is_bot for p in players}) == 1


def require_ratable(*players: Player) -> None:
    if not all(player.user_id for player in players):
        raise Refused("notRatable", "A rated game needs an account on both sides.")
    if not can_be_rated(*players):
        raise Refused("notRatable", "People are rated against people, and bots against bots.")


def rate(game: Game) -> None:
    """For the transaction that ends the game, which holds both players' rows."""
    is_played = game.ply_count >= 2 and game.outcome_for(chess.WHITE) in SCORES
    if not (game.rated and is_played and game.white_id and game.black_id):
        return
    ratings = ratings_of(game.player_ids)
    seats = {chess.WHITE: ratings[game.white_id], chess.BLACK: ratings[game.black_id]}
    before = {color: rating.strength_now() for color, rating in seats.items()}
    for color, rating in seats.items():
        after = before[color].after([(before[not color], SCORES[game.outcome_for(color)])])
        RatingChange.objects.create(
            player_id=rating.player_id, game=game, before=rating.shown, after=round(after.rating)
        )
        rating.value, rating.deviation = after.rating, after.deviation
        rating.volatility = after.volatility
        rating.games += 1
        rating.updated = timezone.now()
        rating.save()
