"""`POST /move` on Hard, beside the same search through python-chess alone.

Each position is timed on both, one after the other. Both engines run on the server's core and see
the same games in the same order. The opening is left to `chess_opening`.
"""

import statistics
import time
from collections.abc import Iterator
from contextlib import ExitStack

import chess
from chess.engine import Limit, SimpleEngine

from benchmarks.harness import ROUNDS, Row, Sample, on_server_core, pinned_hall
from chess_app.rules.levels import LEVELS, OPENING_PLIES
from chess_app.tests.driving import best_move, seated, state, stockfish
from testkit.server import SERVERS, Hall

GAMES = 3
PLIES = 60


def timed_game(
    hall: Hall, white: SimpleEngine, alone: SimpleEngine
) -> Iterator[tuple[float, float]]:
    """Milliseconds for each move: of the server, and of python-chess alone."""
    client, board, game = seated(hall, difficulty=3), chess.Board(), object()
    while board.ply() < PLIES:
        board.push(best_move(white, board, depth=7))
        began = time.perf_counter()
        client.post("/move", content=board.peek().uci()).raise_for_status()
        served = time.perf_counter()
        now = state(client)
        if now["ending"]:
            return
        asked = time.perf_counter()
        alone.play(board, Limit(depth=LEVELS[8].depth), game=game)
        if board.ply() >= OPENING_PLIES:
            yield (served - began) * 1000, (time.perf_counter() - asked) * 1000
        board.push_uci(now["moves"][-1])


def run() -> Iterator[Row]:
    for server in SERVERS:
        with ExitStack() as stack:
            hall = stack.enter_context(pinned_hall(server=server))
            white = stack.enter_context(stockfish())
            alone = stack.enter_context(stockfish(*on_server_core()))
            rounds = []
            for _ in range(ROUNDS):
                moves = [pair for _ in range(GAMES) for pair in timed_game(hall, white, alone)]
                rounds.append([statistics.median(times) for times in zip(*moves, strict=True)])
        ours, theirs = map(Sample, zip(*rounds, strict=True))
        yield Row(f"Chess `POST /move` on Hard, {server}", "ms", ours, "python-chess alone", theirs)
