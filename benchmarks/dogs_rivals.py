"""A full room of rivals beside a classic room of 16: the server's CPU, and the gaps between frames.

Each of the 16 sockets turns 2.5 times a second, one after the other, so that every tick has news
and a long gap is a stall. The room is also measured with one person and 15 house bots of the
highest level, which is the most that the house can cost.
"""

import asyncio
import json
import statistics
import time
from collections.abc import Iterator
from itertools import count, pairwise
from random import Random
from typing import Any

import uvloop
from websockets.asyncio.client import connect

from benchmarks.harness import ROUNDS, Row, Sample, cpu_seconds, pinned_hall
from gamehall.teams import COUNTDOWN_MS, HOUSE_LEVELS, MAX_TEAM_SIZE

DOGS = 2 * MAX_TEAM_SIZE
TURN_EVERY_S = 0.4
WARM_UP_S = COUNTDOWN_MS / 1000 + 2
MEASURED_S = 15
RIVALS = {
    "mode": "rivals",
    "mapId": "park",
    "teamSize": MAX_TEAM_SIZE,
    "houseLevel": HOUSE_LEVELS[-1],
    "ready": True,
}
ROOMS: list[tuple[dict[str, Any], int]] = [({"mapId": "map1"}, DOGS), (RIVALS, DOGS), (RIVALS, 1)]


async def play(port: int, token: str, number: int, heard_at: list[float]) -> None:
    address = f"ws://127.0.0.1:{port}/dogs/socket.io/?EIO=4&transport=websocket"
    async with connect(address, proxy=None, compression=None) as wire, asyncio.TaskGroup() as tasks:

        async def turn() -> None:
            rng, move = Random(number), ""
            for beat in count(time.monotonic() // TURN_EVERY_S + 1 + number / DOGS):
                await asyncio.sleep(beat * TURN_EVERY_S - time.monotonic())
                move = rng.choice([other for other in "LRUD" if other != move])
                await wire.send("421" + json.dumps(["move", {"move": move, "assist": True}]))

        await wire.send("40" + json.dumps({"token": token}))
        tasks.create_task(turn())
        while frame := await wire.recv(decode=False):
            if frame.startswith(b'42["changes"'):
                heard_at.append(time.monotonic())
            elif frame == b"2":
                await wire.send("3")


async def measure(port: int, pid: int, tokens: list[str]) -> tuple[float, float]:
    """Milliseconds of server CPU a second, and the 99th percentile of the gaps in milliseconds."""
    heard: list[list[float]] = [[] for _ in tokens]
    players = [
        asyncio.ensure_future(play(port, token, number, heard[number]))
        for number, token in enumerate(tokens)
    ]
    await asyncio.sleep(WARM_UP_S)
    began, cpu_before = time.monotonic(), cpu_seconds(pid)
    await asyncio.sleep(MEASURED_S)
    cpu_ms = 1000 * (cpu_seconds(pid) - cpu_before) / (time.monotonic() - began)
    assert not any(each.done() for each in players), "a player dropped out"
    for each in players:
        each.cancel()
    await asyncio.wait(players)
    gaps = [1000 * (b - a) for times in heard for a, b in pairwise(times) if a > began]
    return cpu_ms, statistics.quantiles(gaps, n=100)[-1]


def measure_room(fields: dict[str, Any], people: int) -> tuple[float, float]:
    """In a hall of its own, since a room plays on when its people have gone."""
    with pinned_hall() as hall:
        client, body = hall.client(), {"userName": "Rex", "room": "FULL", **fields}
        answers = [client.post("/api/v1/game/join", json=body) for _ in range(people)]
        tokens = [answer.raise_for_status().json()["authToken"] for answer in answers]
        return uvloop.run(measure(hall.port, hall.process.pid, tokens))


def run() -> Iterator[Row]:
    rounds = [[measure_room(fields, people) for fields, people in ROOMS] for _ in range(ROUNDS)]
    for figure, unit in enumerate(("CPU ms/s", "p99 gap, ms")):
        classic, full, house = (
            Sample([each[room][figure] for each in rounds]) for room in range(3)
        )
        yield Row(f"Rivals, {DOGS} people", unit, full, f"classic, {DOGS} people", classic)
        if not figure:
            yield Row(f"Rivals, 1 and {DOGS - 1} house bots", unit, house, "the same", classic)
