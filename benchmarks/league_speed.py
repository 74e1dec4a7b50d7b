"""A classic league of 30 bots on 10 seeds in Chromium, beside the same league in the release.

Each bot is the solution of the dogs lesson `house`. Both leagues have the same seeds, and must give
the same scores. The browser and the hall share both cores, as on a teacher's laptop.
"""

import sys
import tempfile
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from playwright.sync_api import expect

from benchmarks.harness import (
    LOAD_CORE,
    RELEASE,
    SERVER_CORE,
    Row,
    alternate,
    moved_to,
    released_checkout,
    set_up_django,
)
from testkit.browser import Visitors, chromium, open_with_cookies
from testkit.server import ROOT, Hall

BOTS = 30
LONG_MS = 1_800_000
SCORES = "select trial, points, fault from workshop_score order by entry_id, trial"


def league_s(checkout: Path, browser: Any, scores: set[tuple[Any, ...]]) -> float:
    """From opening the page of a league that has started. It adds the league's scores."""
    from tests.workshop import leagues
    from tests.workshop.solutions import solution

    program, env = [sys.executable, str(checkout / "manage.py")], {"PYTHONPATH": ""}
    with tempfile.TemporaryDirectory() as folder, Hall(folder, program=program, env=env) as hall:
        host = leagues.named_client(hall, "Host")
        code = leagues.open_league(host, seeds=10)
        for number in range(BOTS):
            pupil = leagues.named_client(hall, f"Bot {number}")
            leagues.hand_in(pupil, code, solution("dogs", "house"))
        path = f"/workshop/leagues/{code}/"
        # A league starts by getting its seed.
        hall.sql("update workshop_league set seed = 1")
        # A checkout bundles its scripts at the first page.
        host.get(path).raise_for_status()
        began = time.perf_counter()
        page = open_with_cookies(Visitors(browser).open, host, hall.lan_url + path)
        expect(page.get_by_role("link", name="Show the final")).to_be_visible(timeout=LONG_MS)
        seconds = time.perf_counter() - began
        page.context.close()
        scores.add(tuple(hall.sql(SCORES)))
    return seconds


def stand_in_for_ftfy(release: Path) -> None:
    """The release imports this library, which the hall no longer has, for class lists and PGN."""
    (release / "ftfy").mkdir()
    (release / "ftfy/fixes.py").write_text("uncurl_quotes = None")


def run() -> Iterator[Row]:
    set_up_django()
    scores: set[tuple[Any, ...]] = set()
    with moved_to(SERVER_CORE, LOAD_CORE), released_checkout() as release, chromium() as browser:
        stand_in_for_ftfy(release)
        ours, theirs = alternate(
            partial(league_s, ROOT, browser, scores), partial(league_s, release, browser, scores)
        )
    if len(scores) != 1:
        raise RuntimeError("The two leagues gave different scores.")
    yield Row(f"A league of {BOTS} bots on 10 seeds", "s", ours, RELEASE, theirs)
