"""200 dogs that each turn once a second, followed by push, beside the same polling at 10 Hz."""

import asyncio
import json
import re
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from dataclasses import dataclass
from random import Random

import uvloop
from websockets.asyncio.client import connect

from benchmarks.dogs_crowd import join_dogs
from benchmarks.harness import ROUNDS, Row, Sample, cpu_seconds, pinned_hall
from testkit.server import SERVERS

DOGS = 200
POLLS_PER_S = 10
WARM_UP_S = 2
MEASURED_S = 4


@dataclass
class Load:
    port: int
    received_bytes: int = 0
    turns: int = 0


async def beats(per_s: float, rng: Random) -> AsyncIterator[int]:
    """A steady beat, at a phase of its own for each player."""
    start, beat = time.monotonic() + rng.random() / per_s, 0
    while True:
        await asyncio.sleep(start + beat / per_s - time.monotonic())
        yield beat
        beat += 1


def a_turn(rng: Random) -> str:
    return json.dumps({"move": rng.choice("LRUD"), "assist": True})


async def by_push(load: Load, token: str, rng: Random) -> None:
    address = f"ws://127.0.0.1:{load.port}/dogs/socket.io/?EIO=4&transport=websocket"
    async with connect(address, proxy=None, compression=None) as wire, asyncio.TaskGroup() as tasks:

        async def turn() -> None:
            async for _ in beats(1, rng):
                await wire.send(f'42["move",{a_turn(rng)}]')
                load.turns += 1

        await wire.send("40" + json.dumps({"token": token}))
        tasks.create_task(turn())
        while frame := await wire.recv(decode=False):
            load.received_bytes += len(frame) + 4  # The frame's header.
            if frame == b"2":
                await wire.send("3")


async def by_polling(load: Load, token: str, rng: Random) -> None:
    reader, writer = await asyncio.open_connection("127.0.0.1", load.port)
    turn_on = rng.randrange(POLLS_PER_S)

    async def ask(method: str, path: str, body: str = "") -> None:
        writer.write(
            f"{method} /api/v1/game/{path} HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {token}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        head = await reader.readuntil(b"\r\n\r\n")
        length = re.search(rb"(?is)^HTTP/1.1 200.*content-length: (\d+)", head)
        assert length, head
        received = await reader.readexactly(int(length[1]))
        load.received_bytes += len(head) + len(received)

    try:
        async for beat in beats(POLLS_PER_S, rng):
            await ask("GET", "state")
            if beat % POLLS_PER_S == turn_on:
                await ask("POST", "player/action", a_turn(rng))
                load.turns += 1
    finally:
        writer.close()


Player = Callable[[Load, str, Random], Awaitable[None]]


async def measure(player: Player, port: int, pid: int, tokens: list[str]) -> tuple[float, float]:
    """Kilobytes sent and milliseconds of server CPU, for each second of play that was served."""
    load = Load(port)
    players = [asyncio.ensure_future(player(load, t, Random(n))) for n, t in enumerate(tokens)]
    await asyncio.sleep(WARM_UP_S)
    load.received_bytes = load.turns = 0
    cpu_before = cpu_seconds(pid)
    await asyncio.sleep(MEASURED_S)
    cpu_s, played_s = cpu_seconds(pid) - cpu_before, load.turns / DOGS
    figures = load.received_bytes / 1000 / played_s, cpu_s * 1000 / played_s
    assert not any(each.done() for each in players), "a player dropped out"
    for each in players:
        each.cancel()
    await asyncio.wait(players)
    return figures


def run() -> Iterator[Row]:
    for server in SERVERS:
        with pinned_hall(server=server) as hall:
            tokens = join_dogs(hall.client(), "frost", DOGS)
            rounds = [
                [
                    uvloop.run(measure(p, hall.port, hall.process.pid, tokens))
                    for p in (by_push, by_polling)
                ]
                for _ in range(ROUNDS)
            ]
        for figure, unit in enumerate(("kB/s", "CPU ms/s")):
            push, polling = (Sample([each[side][figure] for each in rounds]) for side in (0, 1))
            yield Row(f"{DOGS} dogs by push, {server}", unit, push, "polling", polling)
