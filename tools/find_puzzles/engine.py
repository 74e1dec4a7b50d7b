"""Searches that always give the same result: to a fixed depth, on one thread, with no memory."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import chess
import chess.engine

from chess_app.library.rules.material import after
from chess_app.rules.evaluation import Evaluation


@dataclass(frozen=True)
class Variation:
    moves: list[chess.Move]
    score: chess.engine.Score
    """For the side that begins it."""

    @property
    def chances(self) -> float:
        """Of winning, in percent."""
        return Evaluation.of(self.score).win_percent


@dataclass(frozen=True)
class Engine:
    process: chess.engine.SimpleEngine

    def search(self, board: chess.Board, depth: int, count: int) -> list[Variation]:
        """The best first."""
        limit = chess.engine.Limit(depth=depth)
        reports = self.process.analyse(after(board), limit, multipv=count, game=object())
        return [Variation(report["pv"], report["score"].relative) for report in reports]


@contextmanager
def open_engine(command: list[str]) -> Iterator[Engine]:
    with chess.engine.SimpleEngine.popen_uci(command) as process:
        process.configure({"Threads": 1, "Hash": 1})
        yield Engine(process)
