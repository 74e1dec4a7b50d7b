"""A chess move beside the largest league, while that is played and 30 pages follow it.

The league has 100 bots with 480 of their 500 trials played. Scores are stored 20 times a second,
far more often than a browser plays them, and the chess games are those of `hall_disk`.
"""

import json
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from functools import partial
from itertools import product
from typing import Any

from benchmarks.hall_disk import move_ms
from benchmarks.harness import Row, alternate, pinned_hall
from chess_app.tests.people import Person
from testkit.sockets import BareSocket

VIEWERS = 30
SCORE_EVERY_S = 0.05
FILL = """
from django.utils import timezone
from gamehall.identity.models import Player
from gamehall.workshop.models import Bot, League, Score
league = League.objects.create(
    title="League", owner_id={owner}, game="dogs", maps=["map1"] * 10, seeds_per_map=50, seed=1
)
for number in range(100):
    player = Player.objects.create(name=f"Pupil {{number}}")
    bot = Bot.objects.create(
        event=league, player=player, name=player.name, source="pass", handed_in=timezone.now()
    )
    Score.objects.bulk_create(Score(entry=bot, trial=n, points=n % 97) for n in range(480))
print(league.code)
"""


def move_beside_league_ms(hall: Any, organiser: Any, code: str) -> float:
    hall.sql("delete from workshop_score where trial >= 480")
    bots = [bot for (bot,) in hall.sql("select id from events_entrant")]
    is_over = threading.Event()

    def store_scores() -> None:
        for trial, bot in product(range(480, 499), bots):
            scores = json.dumps([{"trial": trial, "points": 40}])
            fields = {"round": 1, "entry": bot, "scores": scores}
            organiser.post(f"/workshop/leagues/{code}/scores", **fields).raise_for_status()
            if is_over.wait(SCORE_EVERY_S):
                return

    def watch(viewer: Any) -> None:
        while not is_over.is_set():
            with suppress(TimeoutError):
                viewer.read(timeout_s=0.5)

    with ExitStack() as sockets, ThreadPoolExecutor(VIEWERS + 1) as pool:
        path = f"/events/socket.io/?room={code}"
        viewers = [sockets.enter_context(BareSocket(hall, path)) for _ in range(VIEWERS)]
        work = [pool.submit(store_scores), *(pool.submit(watch, each) for each in viewers)]
        try:
            p99_ms = move_ms(hall, 99)
        finally:
            is_over.set()
            for each in work:
                each.result()
    if not hall.sql("select 1 from workshop_score where trial >= 480"):
        raise RuntimeError("The league stored no score.")
    return p99_ms


def run() -> Iterator[Row]:
    with pinned_hall() as hall:
        organiser = Person(hall)
        filled = hall.manage("shell", "--command", FILL.format(owner=organiser.id), check=True)
        beside = partial(move_beside_league_ms, hall, organiser, filled.stdout.split()[-1])
        ours, theirs = alternate(beside, partial(move_ms, hall, 99))
        yield Row("A chess move beside a league", "p99, ms", ours, "no league", theirs)
