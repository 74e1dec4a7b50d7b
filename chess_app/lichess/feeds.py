"""What the streams follow. A frame is JSON, and `null` for a game that has been deleted."""

from datetime import timedelta

import chess
from django.db.models import Q
from django.utils import timezone
from msgspec.json import encode

from chess_app.games import changes, hall_time
from chess_app.lichess.challenges import challenges_of, describe_challenge
from chess_app.lichess.games import describe_absence, describe_game, describe_state, live_games
from chess_app.models import Challenge, Game
from gamehall.sockets import Feed

RECENT = timedelta(minutes=2)
REFRESH_EVERY_S = 5


class StateFeed(Feed):
    """A game's `gameState`, and the `opponentGone` for each side by its colour's name."""

    table = changes.GAME

    def read(self, key: int) -> str:
        game, now_ms = Game.objects.filter(pk=key).first(), hall_time.now_ms()
        if game is None:
            return "null"
        absences = {
            chess.COLOR_NAMES[color]: describe_absence(game, not color, now_ms)
            for color in chess.COLORS
        }
        return encode({"state": describe_state(game, now_ms), **absences}).decode()


class PlayerFeed(Feed):
    """A player's challenges and games: those that are current, and those that just ended."""

    table = changes.PLAYER

    def read(self, key: int) -> str:
        is_recent, now_ms = Q(updated__gt=timezone.now() - RECENT), hall_time.now_ms()
        # In this order, so that an accepted challenge is never seen without its game.
        challenges = list(challenges_of(key).filter(is_recent | Q(status=Challenge.Status.OPEN)))
        games = live_games().of(key).filter(is_recent | Q(reason=""))
        frame = {
            "challenges": {each.key: describe_challenge(each, origin="") for each in challenges},
            "games": {game.key: describe_game(game, key, now_ms) for game in games},
        }
        return encode(frame).decode()


class OfferFeed(Feed):
    """The keys of the open challenges and seeks that a player has made."""

    table = changes.PLAYER

    def read(self, key: int) -> str:
        offers = Challenge.objects.open().filter(challenger=key)
        return encode(list(offers.values_list("key", flat=True))).decode()


STATES, PLAYERS, OFFERS = StateFeed(), PlayerFeed(), OfferFeed()


async def refresh_all() -> None:
    for feed in (STATES, PLAYERS, OFFERS):
        await feed.refresh_all()
