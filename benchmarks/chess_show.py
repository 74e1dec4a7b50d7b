"""How long a teacher's move takes to reach the last of 40 pupils' boards. The target is 100 ms.

Each pupil has logged in, and has the two sockets of their page. A round is a seeded random walk
of 200 moves, ten a second, on SQLite. The time runs from sending a move to reading it on the
slowest socket. Beside it, the same moves go to the opponent in a game on the same server.
"""

import asyncio
import json
import statistics
import time
from collections.abc import Iterator, Sequence
from contextlib import AsyncExitStack
from random import Random
from typing import Any

import chess
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.chess_live import random_walk, sit
from benchmarks.harness import ROUNDS, Row, Sample, pinned_hall, set_up_django
from chess_app.tests.people import Person
from testkit.server import SERVERS, fetch_ticket

BOARDS = 40
MOVES = 200
MOVE_EVERY_S = 0.1
TARGET_MS = 100
GIVE_UP_AFTER_S = 120


class Page:
    def __init__(self, wire: ClientConnection) -> None:
        self.wire = wire
        self.arrivals: dict[str, float] = {}
        """When each position was first seen."""
        self.is_admitted = asyncio.Event()
        self.reading = asyncio.create_task(self._read())

    async def emit(self, *event: object) -> None:
        await self.wire.send("421" + json.dumps(event))

    async def _read(self) -> None:
        async for frame in self.wire:
            if frame == "2":
                await self.wire.send("3")
            elif str(frame).startswith("40"):
                self.is_admitted.set()
            elif str(frame).startswith('42["board",{'):
                self.arrivals.setdefault(json.loads(frame[2:])[1]["fen"], time.perf_counter())


async def open_page(stack: AsyncExitStack, port: int, path: str, cookie: Any) -> Page:
    url = f"ws://127.0.0.1:{port}{path}&EIO=4&transport=websocket"
    opening = connect(url, additional_headers=cookie, proxy=None, ping_interval=None)
    page = Page(await stack.enter_async_context(opening))
    await page.wire.send("40")
    await page.is_admitted.wait()
    return page


async def show(port: int, class_id: int, cookies: Sequence[Any], moves: list[str]) -> list[float]:
    """Each move's way, in milliseconds. The first cookie is the teacher's."""
    path, board, sent = f"/chess/show/socket.io/?class={class_id}", chess.Board(), {}
    async with asyncio.timeout(GIVE_UP_AFTER_S), AsyncExitStack() as stack:
        teacher = await open_page(stack, port, f"{path}&lead=1", cookies[0])
        await teacher.emit("begin", "tab", {"fen": board.fen()})
        pupils = [await open_page(stack, port, path, cookie) for cookie in cookies[1:]]
        for cookie in cookies[1:]:
            calls = await open_page(stack, port, "/events/socket.io/?calls=1", cookie)
            await calls.emit("here", f"/chess/show/{class_id}/")
        await asyncio.sleep(1)
        for uci in moves:
            board.push_uci(uci)
            shown = {"lastMove": uci, "shapes": [f"G{uci[:4]}"], "comment": "Look here. " * 20}
            sent[fen := board.fen()] = time.perf_counter()
            await teacher.emit("show", {"fen": fen, **shown})
            await asyncio.sleep(MOVE_EVERY_S)
            # The hall would leave out a position that the next one has overtaken.
            while any(fen not in pupil.arrivals for pupil in pupils):  # noqa: ASYNC110
                await asyncio.sleep(MOVE_EVERY_S)
    return [1000 * (max(each.arrivals[fen] for each in pupils) - at) for fen, at in sent.items()]


async def play(port: int, key: str, tickets: Sequence[str], moves: list[str]) -> list[float]:
    seats, ways = [await sit(port, key, ticket) for ticket in tickets], []
    async with asyncio.timeout(GIVE_UP_AFTER_S):
        await asyncio.sleep(1)
        for ply, uci in enumerate(moves):
            sent_at, arrivals = time.perf_counter(), seats[1 - ply % 2].arrivals
            await seats[ply % 2].wire.send("421" + json.dumps(["move", uci, ply, 90]))
            while ply + 1 not in arrivals:  # noqa: ASYNC110
                await asyncio.sleep(MOVE_EVERY_S)
            ways.append(1000 * (arrivals[ply + 1] - sent_at))
    for seat in seats:
        await seat.wire.close()
    return ways


def percentile(rounds: Sequence[Sequence[float]], rank: int) -> Sample:
    return Sample(
        [statistics.quantiles(ways, n=100, method="inclusive")[rank - 1] for ways in rounds]
    )


def run() -> Iterator[Row]:
    set_up_django()
    from tests.assignments.school import RunningClass
    from tests.focus.lessons import cookie_header, set_members_only

    for server in SERVERS:
        shown, played = [], []
        with pinned_hall(server=server) as hall:
            taught = RunningClass(hall, *(f"Pupil{seat}" for seat in range(BOARDS)))
            cookies = [cookie_header(each) for each in (taught.teacher, *taught.pupils.values())]
            # The two who play are guests.
            set_members_only(hall, False)
            for seed in range(ROUNDS):
                moves, pair = random_walk(Random(seed), MOVES), (Person(hall), Person(hall))
                shown.append(asyncio.run(show(hall.port, taught.id, cookies, moves)))
                key = pair[0].begin(pair[1], clock="300+3")
                tickets = [fetch_ticket(person.client) for person in pair]
                played.append(asyncio.run(play(hall.port, key, tickets, moves)))
        work = f"A teacher's move to the last of {BOARDS} boards, {server}"
        for rank in (50, 99):
            ours, theirs = percentile(shown, rank), percentile(played, rank)
            yield Row(work, f"p{rank}, ms", ours, "a game's move to the opponent", theirs)
        yield Row(work, "p99, ms", percentile(shown, 99), "the target", Sample([TARGET_MS]))
