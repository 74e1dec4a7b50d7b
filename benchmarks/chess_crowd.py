"""Forty games on Hard at once, with and without a review running beside them.

The hall has one core and one engine, so the review can only have what the games leave over.
"""

import statistics
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from random import Random
from typing import Any

import chess
import httpx
import psutil

from benchmarks.harness import Row, Sample, alternate, pinned_hall
from chess_app.rules.ends.endings import on_the_board
from chess_app.tests.driving import begin, best_move, report, stockfish, upload
from testkit.waiting import wait_until

GAMES = 40
ENGINES = 1
ROUND_S = 12
THINK_S = (1, 7)
# Past the opening, in which Hard searches longer than usual.
START = "r1bq1rk1/pp2bppp/2n1pn2/2pp4/2PP4/2N1PN2/PP2BPPP/R1BQ1RK1 w - - 0 8"


def play(client: httpx.Client, rng: Random, until: float) -> list[float]:
    """The milliseconds that each reply took."""
    board, replies = chess.Board(START), []
    time.sleep(rng.uniform(0, THINK_S[0] * 3))
    while time.monotonic() < until and not on_the_board(board):
        began = time.perf_counter()
        answer = client.post("/move", content=rng.choice(list(board.legal_moves)).uci())
        replies.append((time.perf_counter() - began) * 1000)
        board = chess.Board(answer.raise_for_status().text)
        time.sleep(max(0, min(rng.uniform(*THINK_S), until - time.monotonic())))
    return replies


def long_game() -> str:
    """An even game, since lopsided positions are reviewed in no time."""
    board = chess.Board()
    with stockfish() as engine:
        while board.ply() < 200 and not board.is_game_over():
            board.push(best_move(engine, board, depth=9))
    return board.root().variation_san(board.move_stack)


class Crowd:
    def __init__(self, hall: Any) -> None:
        self.hall = hall
        self.clients = [hall.client() for _ in range(GAMES)]
        self.pgn = long_game()
        self.most_engines = 0
        self.reviewed: list[float] = []

    def median_reply_ms(self) -> float:
        for client in self.clients:
            begin(client, difficulty=3, fen=START).raise_for_status()
        until = time.monotonic() + ROUND_S
        with ThreadPoolExecutor(GAMES) as pool:
            games = [
                pool.submit(play, client, Random(n), until) for n, client in enumerate(self.clients)
            ]
            while wait(games, timeout=0.25).not_done:
                engines = psutil.Process(self.hall.process.pid).children()
                self.most_engines = max(self.most_engines, len(engines))
        return statistics.median(reply for game in games for reply in game.result())

    def median_reply_ms_beside_a_review(self) -> float:
        client = self.clients[0]
        page = upload(client, self.pgn).headers["location"]
        wait_until(lambda: report(client, page)["evaluations"])
        median = self.median_reply_ms()
        progress = report(client, page)
        if progress["done"]:
            raise RuntimeError("The review ended before the round did.")
        self.reviewed.append(len(progress["evaluations"]))
        self.hall.sql("delete from chess_app_review")
        return median


def run() -> Iterator[Row]:
    with pinned_hall(env={"GAMEHALL_CHESS_ENGINES": str(ENGINES)}) as hall:
        crowd = Crowd(hall)
        beside, alone = alternate(crowd.median_reply_ms_beside_a_review, crowd.median_reply_ms)
    work = f"{GAMES} chess games"
    yield Row(f"{work} and a review: median reply", "ms", beside, "no review", alone)
    yield Row(
        f"{work}: most engines",
        "processes",
        Sample([crowd.most_engines]),
        "the pool's size",
        Sample([ENGINES]),
    )
    yield Row(f"{work}: the review's progress in a round", "positions", Sample(crowd.reviewed))
