"""One Stockfish process, started when it is first needed and again after it has failed."""

import asyncio
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import chess
import chess.engine
import psutil

from chess_app.engine.binary import HOW_TO_INSTALL, find_stockfish
from chess_app.rules.evaluation import Evaluation, ranking_cp
from chess_app.rules.levels import Line
from gamehall.refusal import Unavailable

START_DEADLINE_S = 20


@dataclass(frozen=True, slots=True)
class Search:
    board: chess.Board
    game: object
    """Names the game, so that an engine forgets the last one before it thinks about another."""
    depth: int
    lines: int = 1
    nodes: int | None = None
    wants_variation: bool = False


@dataclass(frozen=True, slots=True)
class SearchResult:
    lines: list[Line]
    """Best first. Empty if the search was interrupted before it began."""
    evaluation: Evaluation
    depth: int
    variations: Sequence[tuple[Evaluation, Sequence[chess.Move]]] = ()
    """What each line is worth and how it goes on, if the search asked."""

    @property
    def variation(self) -> Sequence[chess.Move]:
        """How the engine expects the game to go on."""
        return self.variations[0][1] if self.variations else ()


class EngineProcess:
    def __init__(self, program: str) -> None:
        self._program = program
        self._transport: asyncio.SubprocessTransport | None = None
        self._uci: chess.engine.UciProtocol | None = None
        self._analysis: chess.engine.AnalysisResult | None = None
        self.interrupted = False

    @property
    def pid(self) -> int | None:
        """None unless the process is alive."""
        if self._transport is None or self._transport.get_returncode() is not None:
            return None
        return self._transport.get_pid()

    async def search(self, search: Search, deadline_s: float) -> SearchResult:
        """Raises `RuntimeError` or `OSError` if the process is of no more use."""
        uci = await self._started()
        thinking = asyncio.create_task(self._think(uci, search))
        # python-chess waits for ever on an engine that dies between two games, so watch for that.
        watched: list[asyncio.Future[Any]] = [thinking, uci.returncode]
        try:
            await asyncio.wait(watched, timeout=deadline_s, return_when=asyncio.FIRST_COMPLETED)
            if not thinking.done():
                raise chess.engine.EngineError("the engine died or missed its deadline")
            return thinking.result()
        finally:
            self._analysis = None
            thinking.cancel()

    def interrupt(self) -> None:
        """Makes the search answer with what it has so far."""
        self.interrupted = True
        if self._analysis and self.pid:
            self._analysis.stop()

    async def kill(self) -> None:
        transport, uci = self._transport, self._uci
        self._transport = self._uci = None
        if transport and uci:
            transport.close()
            await asyncio.shield(uci.returncode)

    async def _think(self, uci: chess.engine.UciProtocol, search: Search) -> SearchResult:
        # Reading every line's moves is most of what a search costs in this process.
        wanted = chess.engine.INFO_BASIC | chess.engine.INFO_SCORE
        if search.lines > 1 or search.wants_variation:
            wanted |= chess.engine.INFO_PV
        limit = chess.engine.Limit(depth=search.depth, nodes=search.nodes)
        with await uci.analysis(
            search.board, limit, multipv=search.lines, game=search.game, info=wanted
        ) as analysis:
            self._analysis = analysis
            if self.interrupted:
                analysis.stop()
            # python-chess fails if this wait is cancelled and the process then dies. So the wait
            # goes on alone, and the error that it may end in is read, or asyncio would log it.
            waiting = asyncio.create_task(analysis.wait())
            waiting.add_done_callback(lambda done: done.cancelled() or done.exception())
            best = await asyncio.shield(waiting)
        if self.interrupted and "score" not in analysis.info:
            return SearchResult([], Evaluation(0), depth=0)
        return _result_of(best.move, analysis.multipv)

    async def _started(self) -> chess.engine.UciProtocol:
        if self._uci and self.pid:
            return self._uci
        await self.kill()
        command = find_stockfish(self._program)
        if command is None:
            raise Unavailable(HOW_TO_INSTALL)
        # Stockfish quits when its input closes, so it cannot outlive this process.
        async with asyncio.timeout(START_DEADLINE_S):
            self._transport, self._uci = await _open_at_low_priority(command)
        return self._uci


async def _open_at_low_priority(
    command: list[str],
) -> tuple[asyncio.SubprocessTransport, chess.engine.UciProtocol]:
    """Where they share a core, the event loop and all that it serves come before a search."""
    if sys.platform == "win32":
        transport, uci = await chess.engine.popen_uci(command)
        psutil.Process(transport.get_pid()).nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
        return transport, uci
    # On Linux a later change would miss the threads that have started by then.
    return await chess.engine.popen_uci(["nice", "-n", "10", *command])


def _result_of(best: chess.Move | None, reports: list[chess.engine.InfoDict]) -> SearchResult:
    if not best or "score" not in reports[0]:
        raise chess.engine.EngineError("the engine named no move")
    moves = [best, *(report["pv"][0] for report in reports[1:])]
    return SearchResult(
        [
            Line(move, ranking_cp(report["score"].relative))
            for move, report in zip(moves, reports, strict=True)
        ],
        Evaluation.of(reports[0]["score"].white()),
        reports[0].get("depth", 0),
        [(Evaluation.of(one["score"].white()), one["pv"]) for one in reports if "pv" in one],
    )
