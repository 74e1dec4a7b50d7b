"""How long a classmate waits beside one pupil's loop, and with no loop, on one core.

The loop is a process that sends its next request as soon as it has an answer. It is measured once
it has used up its share. The classmate, at the same address, loads the lobby, fetches a ticket and
asks for a chess game's state in turn, with a pause of up to 20 ms between.
"""

import multiprocessing
import statistics
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, cycle
from multiprocessing.synchronize import Event
from random import Random
from typing import Any

import httpx

from benchmarks.harness import Row, alternate, pinned_hall
from chess_app.tests.driving import seated, upload
from testkit.server import post_form

REQUESTS = 300
LONGEST_LOOP_S = 90

Attempt = Callable[[httpx.Client, int], httpx.Response]
LOOPS: dict[str, Attempt] = {
    "dogs joins": lambda client, number: client.post(
        "/api/v1/game/join", json={"userName": "Rex", "mapId": "map1", "room": f"loop{number}"}
    ),
    "wrong passwords": lambda client, _: post_form(
        client, "/accounts/login/", {"username": "teacher", "password": "wrong"}
    ),
    "new maze rooms": lambda client, _: client.post("/maze/rooms", json={}),
    "PGN uploads": lambda client, _: upload(client, "1. e4 e5 2. Nf3 Nc6 *"),
}


def loop(client: httpx.Client, attempt: Attempt, refused: Event) -> None:
    deadline = time.monotonic() + LONGEST_LOOP_S
    for number in count():
        if attempt(client, number).status_code in (429, 503):
            refused.set()
        if time.monotonic() > deadline:
            return


def wait_alone_ms(classmate: httpx.Client) -> float:
    rng, waits_ms = Random(1), []
    requests = cycle(
        [
            partial(classmate.get, "/"),
            partial(post_form, classmate, "/hall/ticket"),
            partial(classmate.get, "/chess/state"),
        ]
    )
    for _ in range(REQUESTS):
        time.sleep(rng.uniform(0, 0.02))
        waits_ms.append(next(requests)().raise_for_status().elapsed.total_seconds() * 1000)
    return float(statistics.quantiles(waits_ms, n=100)[-1])


def wait_beside_ms(classmate: httpx.Client, hall: Any, attempt: Attempt) -> float:
    processes = multiprocessing.get_context("fork")
    refused = processes.Event()
    looper = processes.Process(target=loop, args=(hall.client(), attempt, refused))
    looper.start()
    try:
        if not refused.wait(LONGEST_LOOP_S):
            raise RuntimeError("The loop met no limit.")
        return wait_alone_ms(classmate)
    finally:
        looper.terminate()
        looper.join()


def wait_ms(attempt: Attempt | None) -> float:
    """In a fresh hall, since what a loop leaves behind would slow the next one and the baseline."""
    with pinned_hall() as hall:
        classmate = seated(hall)
        classmate.get("/").raise_for_status()
        return wait_beside_ms(classmate, hall, attempt) if attempt else wait_alone_ms(classmate)


def run() -> Iterator[Row]:
    alone, *beside = alternate(*(partial(wait_ms, attempt) for attempt in (None, *LOOPS.values())))
    for name, waits in zip(LOOPS, beside, strict=True):
        yield Row(f"A classmate beside a loop of {name}", "p99 wait, ms", waits, "no loop", alone)
