"""Hard's first three replies to a class, beside its later ones.

30 pupils play one after the other. Each draws, by a seed, among the moves that a weak level would
consider, so that they share some openings and not others. A round is a new class on a new hall.
"""

import statistics
import time
from collections.abc import Callable, Iterator
from random import Random

import chess
from chess.engine import Limit, SimpleEngine

from benchmarks.harness import ROUNDS, Row, Sample, pinned_hall
from chess_app.rules.levels import OPENING_PLIES
from chess_app.tests.driving import seated, state, stockfish
from testkit.server import Hall

PUPILS = 30
PLIES = 16
AVERAGES: dict[str, Callable[[list[float]], float]] = {
    "median, ms": statistics.median,
    "mean, ms": statistics.fmean,
}


def timed_game(hall: Hall, pupil: SimpleEngine, rng: Random) -> Iterator[float]:
    """Milliseconds for each reply."""
    client, board = seated(hall, difficulty=3), chess.Board()
    while board.ply() < PLIES:
        board.push(rng.choice(pupil.analyse(board, Limit(depth=4), multipv=3))["pv"][0])
        began = time.perf_counter()
        client.post("/move", content=board.peek().uci()).raise_for_status()
        yield (time.perf_counter() - began) * 1000
        board.push_uci(state(client)["moves"][-1])


def run() -> Iterator[Row]:
    first, later = [], []
    for number in range(ROUNDS):
        with pinned_hall() as hall, stockfish() as pupil:
            rng = Random(number)
            # The first reply of all also starts the engine.
            seated(hall, color="b").post("/move", content="00").raise_for_status()
            games = [[*timed_game(hall, pupil, rng)] for _ in range(PUPILS)]
        first.append([ms for game in games for ms in game[: OPENING_PLIES // 2]])
        later.append([ms for game in games for ms in game[OPENING_PLIES // 2 :]])
    for unit, average in AVERAGES.items():
        ours, theirs = (Sample([*map(average, rounds)]) for rounds in (first, later))
        yield Row("Hard's first three replies", unit, ours, "its next five", theirs)
