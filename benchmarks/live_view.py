"""How old a tile is when it reaches the teacher, while 30 pupils type.

Each pupil's editor saves every 1.5 s, as it does under unbroken typing, and reports a failed run
with every fourth save. The teacher has the tiles and one pupil's code open. An age is the time
from the start of a pupil's request to the frame that shows it on the teacher's socket.
"""

import random
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from typing import Any

from benchmarks.harness import ROUNDS, Row, Sample, cpu_seconds, pinned_hall, set_up_django

PUPILS = 30
SAVES = 16
SAVE_EVERY_S = 1.5
SAVES_PER_RUN = 4
GIVE_UP_AFTER_S = 120
CODE = 'def turn(state):\n    return "R"\n' * 30


def type_and_run(editor: Any, seat: int) -> str:
    """Each error's line is the time of its sending. Returns the last."""
    due_s, stamp = time.monotonic() + random.Random(seat).uniform(0, SAVE_EVERY_S), ""
    for save in range(SAVES):
        time.sleep(max(0, due_s + save * SAVE_EVERY_S - time.monotonic()))
        editor.type(f"{CODE}# {save}")
        if (save + seat) % SAVES_PER_RUN == 0:
            editor.fail(stamp := repr(time.monotonic()))
    return stamp


def ages_s(live: Any, editors: list[Any]) -> list[float]:
    ages: dict[str, float] = {}
    begun_s = time.monotonic()
    with ThreadPoolExecutor(PUPILS) as pool:
        typing = [pool.submit(type_and_run, each, seat) for seat, each in enumerate(editors)]
        while not all(each.done() and each.result() in ages for each in typing):
            if time.monotonic() - begun_s > GIVE_UP_AFTER_S:
                raise RuntimeError("A pupil's last error has not reached the teacher.")
            with suppress(TimeoutError):
                [tiles] = live.expect("tiles", timeout_s=2)
                now_s = time.monotonic()
                for stamp in (tile["code"] for tile in tiles if "code" in tile):
                    if float(stamp) > begun_s:
                        ages.setdefault(stamp, now_s - float(stamp))
    if len(ages) != PUPILS * SAVES // SAVES_PER_RUN:
        raise RuntimeError("An error was never shown to the teacher.")
    return sorted(ages.values())


def run() -> Iterator[Row]:
    set_up_django()
    from tests.assignments.school import RunningClass
    from tests.seating.sockets import Editor, LiveView, look_id

    with pinned_hall() as hall, ExitStack() as sockets:
        taught = RunningClass(hall, *(f"Pupil{seat}" for seat in range(PUPILS)))
        taught.set_work("lesson:dogs:street")
        editors = [sockets.enter_context(Editor(hall, each)) for each in taught.pupils.values()]
        live = sockets.enter_context(LiveView(hall, taught.teacher, taught.id))
        look = look_id(live.tile_with("lookUrl"))
        sockets.enter_context(LiveView(hall, taught.teacher, taught.id, look))
        used_s = cpu_seconds(hall.process.pid)
        rounds = [ages_s(live, editors) for _ in range(ROUNDS)]
        busy = (cpu_seconds(hall.process.pid) - used_s) / (ROUNDS * SAVES * SAVE_EVERY_S)
    work = f"A tile's age, with {PUPILS} pupils typing"
    yield Row(work, "median, s", Sample([ages[len(ages) // 2] for ages in rounds]))
    yield Row(work, "oldest, s", Sample([ages[-1] for ages in rounds]))
    yield Row("What the server needs for that typing", "% of a core", Sample([100 * busy]))
