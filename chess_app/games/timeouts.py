"""Keeps hall time going while any game needs it, and ends the games of who is out of it."""

from contextlib import suppress

from django.db.models import Q

from chess_app.games import hall_time
from chess_app.games.pauses import resume_games
from chess_app.games.store import LoadedGame
from chess_app.models import Game, Presence
from chess_app.models.game import ACTIVE_FOR
from gamehall.refusal import Refused
from gamehall.waits import past

MAX_TIMEOUTS_AT_ONCE = 100


def advance_clocks() -> None:
    # A game between people without a clock still measures how long one of them is away, while
    # the other is waiting.
    here = Presence.objects.values("player_id")
    is_awaited = Q(white__in=here) | Q(black__in=here) | Q(updated__range=past(ACTIVE_FOR))
    if Game.objects.running().filter(Q(flag_at_ms__gte=0) | Q(is_awaited, level=None)).exists():
        for game in Game.objects.filter(flag_at_ms__lte=hall_time.heartbeat())[
            :MAX_TIMEOUTS_AT_ONCE
        ]:
            # Its player may be deleting their data, and the game with it.
            with suppress(Refused):
                LoadedGame(game).store_timeout()
        resume_games()
