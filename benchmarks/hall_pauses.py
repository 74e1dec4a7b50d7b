"""The longest pause for garbage collection in heavy page traffic.

Sixty visitors load 1,500 pages of the hall and its admin, as fast as they come.
"""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any

import httpx

from benchmarks.hall_pupils import at_once
from benchmarks.harness import Row, Sample, alternate, pinned_hall
from testkit.server import PROBED, SERVERS, fetch_ticket

VISITORS = 60
PAGES = ["/", "/leaderboards/", "/profile/", "/dogs/", "/maze/", "/chess/", "/night/"]
ADMIN_PAGES = ["/admin/", "/admin/live/", "/admin/gamehall/player/"]
PAGES_EACH = 25
MAZE_TICK_MS = 25


def browse(client: httpx.Client, number: int) -> None:
    pages = PAGES if number else ADMIN_PAGES
    for turn in range(PAGES_EACH):
        client.get(pages[(number + turn) % len(pages)], follow_redirects=True).raise_for_status()


def longest_pause_ms(hall: Any, clients: list[httpx.Client]) -> float:
    earlier = len(hall.log)
    at_once(browse, clients)
    return max(map(float, re.findall(r"collection took (\S+) ms", hall.log[earlier:])))


def run() -> Iterator[Row]:
    for server in SERVERS:
        with pinned_hall(server=server, env=PROBED) as hall:
            clients = [hall.admin_client(), *(hall.client() for _ in range(VISITORS - 1))]
            for client in clients:
                fetch_ticket(client, "Visitor")
            [pauses] = alternate(partial(longest_pause_ms, hall, clients))
        work = f"Longest garbage collection in heavy page traffic, {server}"
        yield Row(work, "ms", pauses, "a maze tick", Sample([MAZE_TICK_MS]))
