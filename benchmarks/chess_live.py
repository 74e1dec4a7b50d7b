"""How long a move takes to reach the opponent's socket, while 100 games run on one core.

Each game makes a move a second, on SQLite, with a clock. The games are seeded random walks of 60
moves. A round is 20 seconds of them. The time runs from sending the move to reading the new state.
"""

import asyncio
import json
import statistics
import time
from collections.abc import Iterator
from random import Random
from typing import Any

import chess
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.harness import ROUNDS, Row, Sample, pinned_hall
from chess_app.rules.ends.endings import on_the_board
from chess_app.tests.people import Person
from testkit.server import SERVERS, fetch_ticket

GAMES = 100
ROUND_S = 20


def random_walk(rng: Random, plies: int) -> list[str]:
    board = chess.Board()
    while board.ply() < plies:
        board.push(rng.choice(list(board.legal_moves)))
        if on_the_board(board):
            board.reset()
    return [move.uci() for move in board.move_stack]


class Seat:
    def __init__(self, wire: ClientConnection) -> None:
        self.wire = wire
        self.arrivals: dict[int, float] = {}
        """When each number of moves was first seen."""
        self.reading = asyncio.create_task(self._read())

    async def _read(self) -> None:
        async for frame in self.wire:
            if frame == "2":
                await self.wire.send("3")
            elif str(frame).startswith('42["game"'):
                now = time.perf_counter()
                self.arrivals.setdefault(len(json.loads(frame[2:])[1]["moves"]), now)


async def sit(port: int, key: str, ticket: str) -> Seat:
    url = f"ws://127.0.0.1:{port}/chess/socket.io/?game={key}&EIO=4&transport=websocket"
    wire = await connect(url, proxy=None, ping_interval=None)
    await wire.send("40" + json.dumps({"ticket": ticket}))
    return Seat(wire)


async def play(seats: list[Seat], moves: list[str], begins_at: float) -> list[float]:
    """Each move's way, in milliseconds."""
    sent = []
    for ply, uci in enumerate(moves):
        await asyncio.sleep(begins_at + ply - time.perf_counter())
        sent.append(time.perf_counter())
        await seats[ply % 2].wire.send("421" + json.dumps(["move", uci, ply, 900]))
    await asyncio.sleep(2)
    for seat in seats:
        seat.reading.cancel()
        await seat.wire.close()
    return [1000 * (seats[1 - ply % 2].arrivals[ply + 1] - at) for ply, at in enumerate(sent)]


async def play_all(port: int, games: list[tuple[str, list[str]]]) -> list[list[float]]:
    rng = Random(15)
    walks = [random_walk(rng, ROUNDS * ROUND_S) for _ in games]
    tables = [[await sit(port, key, ticket) for ticket in tickets] for key, tickets in games]
    begins_at = time.perf_counter() + 2
    return await asyncio.gather(
        *(play(*game, begins_at + rng.random()) for game in zip(tables, walks, strict=True))
    )


def begin_games(hall: Any) -> list[tuple[str, list[str]]]:
    pairs = [(Person(hall), Person(hall)) for _ in range(GAMES)]
    keys = [white.begin(black, clock="300+3") for white, black in pairs]
    tickets = [[fetch_ticket(person.client) for person in pair] for pair in pairs]
    return list(zip(keys, tickets, strict=True))


def run() -> Iterator[Row]:
    for server in SERVERS:
        with pinned_hall(server=server) as hall:
            games = asyncio.run(play_all(hall.port, begin_games(hall)))
        rounds = [
            [way for game in games for way in game[start : start + ROUND_S]]
            for start in range(0, ROUNDS * ROUND_S, ROUND_S)
        ]
        p99 = Sample([statistics.quantiles(ways, n=100)[98] for ways in rounds])
        median = Sample([statistics.median(ways) for ways in rounds])
        work = f"A move to the opponent, {GAMES} games, {server}"
        yield Row(work, "p99, ms", p99, "the median", median)
