"""How evenly 128 runners get their updates while chess and the admin are busy, and while not.

Twenty games on Hard each move once a second, and a moderator loads four admin pages a second.
The engines share the server's one core.
"""

import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import cycle
from random import Random

import chess
import httpx

from benchmarks.harness import Row, alternate, pinned_hall
from benchmarks.maze_runners import Runners, running
from chess_app.tests.driving import begin
from testkit.server import SERVERS

RUNNERS = 128
GAMES = 20
SECONDS = 6
ADMIN_PAGES = ["/admin/", "/admin/live/", "/admin/maze/round/", "/admin/gamehall/player/"]


def play_chess(client: httpx.Client, rng: Random, stop: threading.Event) -> None:
    board = None
    while not stop.wait(rng.uniform(0.5, 1.5)):
        if board is None or board.is_game_over() or board.ply() > 40:
            begin(client, difficulty=3).raise_for_status()
            board = chess.Board()
        answer = client.post("/move", content=rng.choice(list(board.legal_moves)).uci())
        board = chess.Board(answer.raise_for_status().text)


def moderate(admin: httpx.Client, stop: threading.Event) -> None:
    pages = cycle(ADMIN_PAGES)
    while not stop.wait(0.25):
        admin.get(next(pages)).raise_for_status()


def gap_alone(load: Runners) -> float:
    return load.watch(SECONDS).p99_gap_ms


def gap_when_busy(load: Runners, players: list[httpx.Client], admin: httpx.Client) -> float:
    stop = threading.Event()
    with ThreadPoolExecutor(GAMES + 1) as pool:
        jobs = [pool.submit(play_chess, c, Random(n), stop) for n, c in enumerate(players)]
        jobs.append(pool.submit(moderate, admin, stop))
        try:
            load.watch(2)
            gap = gap_alone(load)
        finally:
            stop.set()
    for job in jobs:
        job.result()
    return gap


def run() -> Iterator[Row]:
    for server in SERVERS:
        with pinned_hall(server=server) as hall:
            players, admin = [hall.client() for _ in range(GAMES)], hall.admin_client()
            with running(RUNNERS, hall.port, hall.process.pid) as load:
                busy, alone = alternate(
                    partial(gap_when_busy, load, players, admin), partial(gap_alone, load)
                )
        work = f"Maze, {RUNNERS} runners beside {GAMES} chess games and the admin, {server}"
        yield Row(work, "p99 gap, ms", busy, "the maze alone", alone)
