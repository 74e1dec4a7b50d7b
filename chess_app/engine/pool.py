"""A few long-lived engines that all games share. Live games come before background work."""

import asyncio
import logging
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from random import Random

import chess

from chess_app.engine.openings import Openings
from chess_app.engine.process import EngineProcess, Search, SearchResult
from chess_app.rules.levels import Level, Line
from gamehall.refusal import Unavailable

ATTEMPTS = 2
MAX_WAITING = 1000
ENOUGH_DEPTH = 10
"""A background search that had to give way before this depth is begun again."""

logger = logging.getLogger(__name__)


class EnginePool:
    def __init__(self, size: int, deadline_s: float, program: str = "") -> None:
        self.size = size
        self.failures = 0
        self._deadline_s = deadline_s
        self._engines = [EngineProcess(program) for _ in range(size)]
        # The idle engines are a stack, so that a quiet hall never starts more than one.
        self._idle = list(self._engines)
        self._openings = Openings()
        self._in_background: set[EngineProcess] = set()
        self._live: deque[asyncio.Future[EngineProcess]] = deque()
        self._background: deque[asyncio.Future[EngineProcess]] = deque()

    @property
    def pids(self) -> list[int]:
        return [pid for engine in self._engines if (pid := engine.pid)]

    @property
    def waiting(self) -> int:
        """How many live games are waiting for an engine."""
        return len(self._live)

    @property
    def is_idle(self) -> bool:
        return len(self._idle) == self.size

    async def reply(
        self, board: chess.Board, level: Level, rng: Random, *, game: object
    ) -> chess.Move:
        """The move that `level` plays."""

        async def find(strength: Level) -> list[Line]:
            return (await self.search(Search(board, game, strength.depth, strength.lines))).lines

        varied = level.at(board)
        lines = await (find(level) if varied == level else self._openings.lines(board, level, find))
        return varied.choose(board, lines, rng)

    async def search(self, search: Search) -> SearchResult:
        """Searches for someone who is waiting. Refuses if two engines in a row fail at it."""
        if self.waiting >= MAX_WAITING:
            raise Unavailable("Too many games are waiting for the engine. Try again.")
        async with self._borrow(self._live) as engine:
            return await self._attempt(engine, search)

    async def search_in_background(self, search: Search) -> SearchResult:
        """Searches with an engine that no live game wants, and gives way when one does."""
        while True:
            async with self._borrow(self._background) as engine:
                result = await self._attempt(engine, search)
                if not engine.interrupted or result.depth >= ENOUGH_DEPTH:
                    return result

    async def close(self) -> None:
        await asyncio.gather(*(engine.kill() for engine in self._engines))

    async def _attempt(self, engine: EngineProcess, search: Search) -> SearchResult:
        for _ in range(ATTEMPTS):
            try:
                return await engine.search(search, self._deadline_s)
            except (RuntimeError, OSError) as error:  # Among them, EngineError and TimeoutError.
                self.failures += 1
                logger.warning("Replacing a chess engine: %r", error)
                await engine.kill()
        raise Unavailable("The engine did not answer. Nothing is lost: try again.")

    @asynccontextmanager
    async def _borrow(
        self, queue: deque[asyncio.Future[EngineProcess]]
    ) -> AsyncIterator[EngineProcess]:
        turn: asyncio.Future[EngineProcess] = asyncio.get_running_loop().create_future()
        queue.append(turn)
        self._hand_out()
        try:
            yield await turn
        finally:
            # A request can be cancelled at any point, even just after its turn has come.
            if not turn.cancelled():
                self._in_background.discard(turn.result())
                self._idle.append(turn.result())
                self._hand_out()
            elif turn in queue:
                queue.remove(turn)

    def _hand_out(self) -> None:
        while self._idle and (queue := self._live or self._background):
            turn = queue.popleft()
            if turn.cancelled():
                continue
            engine = self._idle.pop()
            engine.interrupted = False
            if queue is self._background:
                self._in_background.add(engine)
            turn.set_result(engine)
        if self._live:
            for engine in self._in_background:
                engine.interrupt()
