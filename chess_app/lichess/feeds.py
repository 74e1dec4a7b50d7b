"""What the streams follow. A frame is JSON, and `null` for a game that has been deleted."""

from datetime import timedelta

from django.db.models import Q
from django.utils import timezone
from msgspec.json import encode

from chess_app.games import changes, hall_time
from chess_app.lichess.challenges import challenges_of, describe_challenge
from chess_app.lichess.games import describe_game, describe_state, live_games
from chess_app.models import Challenge, Game
from gamehall.sockets import Feed

RECENT = timedelta(minutes=2)
REFRESH_EVERY_S = 5


class StateFeed(Feed):
    """A game's `gameState`."""

    table = changes.GAME

    def read(self, key: int) -> str:
        game = Game.objects.filter(pk=key).first()
        return encode(game and describe_state(game, hall_time.now_ms())).decode()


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


class SeekFeed(Feed):
    """The keys of a player's open seeks."""

    table = changes.PLAYER

    def read(self, key: int) -> str:
        seeks = Challenge.objects.open().filter(challenger=key, is_listed=True)
        return encode(list(seeks.values_list("key", flat=True))).decode()


STATES, PLAYERS, SEEKS = StateFeed(), PlayerFeed(), SeekFeed()


async def refresh_all() -> None:
    for feed in (STATES, PLAYERS, SEEKS):
        await feed.refresh_all()
