"""Sixty pupils name themselves, sign up, start chess and move, all at once, ten times over.

The server, its engine and the pupils share one core, as on a weak laptop. Each round is a class
with an address of its own, since 600 sign-ups in a minute from one would meet a rate limit.
"""

import time
from collections.abc import Iterator
from functools import partial

import httpx

from benchmarks.hall_pupils import at_once, sign_up
from benchmarks.harness import SERVER_CORE, Row, Sample, moved_to, pinned_hall
from chess_app.tests.driving import begin
from testkit.server import SERVERS, post_form

PUPILS = 60
CLASSES = 10


def refusals_on_arrival(class_number: int, client: httpx.Client, number: int) -> int:
    name = f"pupil{class_number}x{number}"
    answers = [
        (client.get("/"), 200),
        (post_form(client, "/hall/name", {"name": name}), 302),
        (sign_up(client, name), 302),
        (begin(client, username=name), 200),
        (client.post("/move", content="e2e4"), 200),
    ]
    return sum(answer.status_code != expected for answer, expected in answers)


def run() -> Iterator[Row]:
    for server in SERVERS:
        refusals, seconds = 0, []
        env = {"GAMEHALL_TRUSTED_PROXIES": "127.0.0.1"}
        with pinned_hall(server=server, env=env) as hall, moved_to(SERVER_CORE):
            for number in range(CLASSES):
                address = {"X-Forwarded-For": f"192.0.2.{number + 1}"}
                clients = [hall.client(headers=address) for _ in range(PUPILS)]
                began = time.monotonic()
                refusals += sum(at_once(partial(refusals_on_arrival, number), clients))
                seconds.append(time.monotonic() - began)
                for client in clients:
                    client.close()
        work = f"{PUPILS} arrivals at once on one core, {server}"
        yield Row(f"{work}: {CLASSES} rounds", "refusals", Sample([refusals]))
        yield Row(f"{work}: until the last has moved", "s", Sample(seconds))
