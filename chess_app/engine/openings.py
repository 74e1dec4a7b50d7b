"""The lines of opening positions, which a whole class reaches at the same time.

Weighing several lines takes Hard seven times as long as finding the best. So a position that is
met for the first time gets the best move: nobody can have learnt that answer yet. When it comes
again, its lines are searched once, and all later games draw among them.
"""

import asyncio
from collections.abc import Awaitable, Callable, Sequence

import chess
from cachetools import LRUCache

from chess_app.rules.levels import Level, Line

MAX_POSITIONS = 10_000

FindLines = Callable[[Level], Awaitable[Sequence[Line]]]


class Openings:
    def __init__(self) -> None:
        self._searches: LRUCache[tuple[str, int], asyncio.Future[Sequence[Line]] | None] = LRUCache(
            MAX_POSITIONS
        )
        """None for a position that has been met once."""

    async def lines(self, board: chess.Board, level: Level, find: FindLines) -> Sequence[Line]:
        key = board.epd(), level.number
        if key not in self._searches:
            self._searches[key] = None
            return await find(level)
        search = self._searches[key]
        if search is None or (search.done() and (search.cancelled() or search.exception())):
            search = self._searches[key] = asyncio.ensure_future(find(level.at(board)))
        # One game's client may hang up while others wait for the same search.
        return await asyncio.shield(search)
