"""Keeps hall time going while any clock runs, and ends the games of players who are out of it."""

from chess_app.games import hall_time
from chess_app.games.store import LoadedGame
from chess_app.models import Game

MAX_TIMEOUTS_AT_ONCE = 100


def advance_clocks() -> None:
    if Game.objects.filter(flag_at_ms__gte=0).exists():
        for game in Game.objects.filter(flag_at_ms__lte=hall_time.stamp())[:MAX_TIMEOUTS_AT_ONCE]:
            LoadedGame(game).store_timeout()
