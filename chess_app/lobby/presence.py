"""Who is here, on any node, and at which board.

Each node keeps a row for each player who has a socket or stream open on it, and renews its rows
every few seconds. So the rows of a node that dies run out by themselves.
"""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import timedelta

import chess
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from chess_app.games import changes
from chess_app.games.absence import SEEN_EVERY_S, mark_seen
from chess_app.models import Game, Presence, new_key
from gamehall.database import in_database
from gamehall.periodic import attempt
from gamehall.waits import coming

LASTS = timedelta(seconds=3 * SEEN_EVERY_S)

GameSeat = tuple[int, chess.Color]


class Attendance:
    """This node's part."""

    def __init__(self) -> None:
        self._node = new_key()
        self._players: Counter[int] = Counter()
        self._seats: Counter[GameSeat] = Counter()
        self._arrivals: set[GameSeat] = set()
        self._is_outdated = False
        self._storing: asyncio.Task[None] | None = None

    @asynccontextmanager
    async def present(self, player_id: int, game: Game | None = None) -> AsyncIterator[None]:
        """Counts the player as here, and as at the board of `game` if it is theirs."""
        color = game.color_of(player_id) if game else None
        seats = Counter([(game.pk, color)] if game and color is not None else [])
        self._players += Counter([player_id])
        self._seats += seats
        self._arrivals |= seats.keys()
        try:
            await asyncio.shield(self._store_soon())
            yield
        finally:
            self._players -= Counter([player_id])
            self._seats -= seats
            self._store_soon()

    async def renew(self) -> None:
        if self._players:
            await asyncio.shield(self._store_soon())

    def _store_soon(self) -> asyncio.Task[None]:
        """One write serves all who came or left while the one before it ran."""
        self._is_outdated = True
        if self._storing is None or self._storing.done():
            self._storing = asyncio.create_task(attempt(self._store_until_current))
        return self._storing

    async def _store_until_current(self) -> None:
        while self._is_outdated:
            self._is_outdated = False
            arrivals, self._arrivals = self._arrivals, set()
            await in_database(self._store, set(self._players), set(self._seats), arrivals)

    @transaction.atomic
    def _store(self, players: set[int], seats: set[GameSeat], arrivals: set[GameSeat]) -> None:
        now = timezone.now()
        own = Presence.objects.filter(node=self._node)
        stored = set(own.values_list("player_id", flat=True))
        own.filter(player_id__in=stored - players).delete()
        own.update(until=now + LASTS)
        Presence.objects.bulk_create(
            Presence(player_id=player_id, node=self._node, until=now + LASTS)
            for player_id in players - stored
        )
        if players != stored:
            changes.lobby_changed()
        transaction.on_commit(lambda: _mark_seats(seats, arrivals))


def _mark_seats(seats: set[GameSeat], arrivals: set[GameSeat]) -> None:
    if seats:
        mark_seen(seats)
    for game_id, _ in arrivals:
        changes.game_changed(game_id)


attendance = Attendance()
present = attendance.present


def online_ids() -> QuerySet[Presence, int]:
    """A subquery, or an iterable with a player once for each of their nodes."""
    return Presence.objects.filter(until__range=coming(LASTS)).values_list("player_id", flat=True)


def expire_presence() -> None:
    Presence.objects.filter(until__lt=timezone.now() - LASTS).delete()
