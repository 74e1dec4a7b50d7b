"""Keeps hall time going while any game needs it, and ends the games of who is out of it."""

from django.db.models import Q

from chess_app.games import hall_time
from chess_app.games.store import LoadedGame
from chess_app.models import Game

MAX_TIMEOUTS_AT_ONCE = 100


def advance_clocks() -> None:
    # A game between people without a clock still measures how long one of them is away.
    if Game.objects.running().filter(Q(flag_at_ms__gte=0) | Q(level=None)).exists():
        for game in Game.objects.filter(flag_at_ms__lte=hall_time.heartbeat())[
            :MAX_TIMEOUTS_AT_ONCE
        ]:
            LoadedGame(game).store_timeout()
