"""A hall after three years of use, beside a tenth of it. `used_hall.py` has the amounts.

The pages are those of the first class and its first pupil, who have the same data in both.
"""

import re
import statistics
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks.harness import Row, Sample, alternate, pinned_hall
from testkit.server import ADMIN, ROOT, post_form

PROBED = {"DJANGO_SETTINGS_MODULE": "benchmarks.lock_probe", "PYTHONPATH": str(ROOT)}
FILL = """
from benchmarks.used_hall import User, fill
fill(User.objects.get(), {tenths})
User.objects.update(password=User.objects.get(is_staff=True).password)
"""
TEACHERS_PAGES = {
    "A class's table": "/classes/1/",
    "A pupil's page": "/classes/1/pupils/1/",
    "A class's leaderboards": "/leaderboards/?class=1",
    "The teacher's lobby": "/",
    "The admin's results": "/admin/gamehall/result/",
    "The admin's dogs records": "/admin/dogs/record/",
    "The admin's chess games": "/admin/chess_app/game/",
    "The admin's players": "/admin/gamehall/player/",
    "The admin's tournaments": "/admin/chess_tournaments/tournament/",
}
PUPILS_PAGES = {"A profile": "/profile/", "A player's chess games": "/chess/history/"}
IDLE_S = 120


class School:
    def __init__(self, hall: Any) -> None:
        self.hall, self.teacher, self.pupil = hall, hall.admin_client(), hall.client()

    def fill(self, tenths: int) -> None:
        self.hall.manage("shell", "--command", FILL.format(tenths=tenths), check=True)
        [(username,)] = self.hall.sql("select name from gamehall_player where id = 1")
        post_form(self.pupil, "/accounts/login/", ADMIN | {"username": username})

    def teachers_page_ms(self, path: str, times: int = 10) -> float:
        return page_ms(self.teacher, path, times)

    def pgn_ms(self) -> float:
        [(code,)] = self.hall.sql("select code from events_event where id = 1")
        return self.teachers_page_ms(f"/chess/tournaments/{code}.pgn", times=3)

    def wake_ups(self) -> int:
        """So far, of all the server's threads."""
        threads = Path(f"/proc/{self.hall.process.pid}/task").glob("*/status")
        status = "".join(thread.read_text() for thread in threads)
        return sum(map(int, re.findall(r"^voluntary_ctxt_switches:\s+(\d+)", status, re.M)))

    def delete_class(self, is_largest: bool) -> tuple[float, float]:
        """The seconds until it is gone, and the longest that the lock was held in ms."""
        classes = "select id from classes_classroom order by id"
        class_id = self.hall.sql(classes)[-1 if is_largest else 0]
        logged, start = len(self.hall.log), time.perf_counter()
        post_form(self.teacher, f"/classes/{class_id[0]}/delete/")
        while class_id in self.hall.sql(classes):
            time.sleep(0.2)
        holds = re.findall(r"Held the lock for ([\d.]+) ms", self.hall.log[logged:])
        return time.perf_counter() - start, max(map(float, holds))


@contextmanager
def school(tenths: int) -> Iterator[School]:
    with pinned_hall(env=PROBED) as hall:
        filled = School(hall)
        filled.fill(tenths)
        yield filled


def page_ms(client: Any, path: str, times: int = 10) -> float:
    def once() -> float:
        start = time.perf_counter()
        client.get(path).raise_for_status()
        return (time.perf_counter() - start) * 1000

    return statistics.median(once() for _ in range(times))


def row(work: str, unit: str, large: Sample, small: Sample) -> Row:
    return Row(work, unit, large, "A tenth", small)


def run() -> Iterator[Row]:
    with school(10) as large, school(1) as small:
        both = large, small
        for title, path in TEACHERS_PAGES.items():
            yield row(title, "ms", *alternate(*(partial(s.teachers_page_ms, path) for s in both)))
        for title, path in PUPILS_PAGES.items():
            yield row(title, "ms", *alternate(*(partial(page_ms, s.pupil, path) for s in both)))
        downloads = (partial(s.teachers_page_ms, "/classes/1/data.json", 1) for s in both)
        yield row("Download all data of 30 pupils", "ms", *alternate(*downloads))
        yield row("A tournament's PGN, 75 games", "ms", *alternate(large.pgn_ms, small.pgn_ms))
        before = [each.wake_ups() for each in both]
        time.sleep(IDLE_S)
        rates = ((each.wake_ups() - n) / IDLE_S for each, n in zip(both, before, strict=True))
        yield row("Wake-ups of the empty hall", "a second", *(Sample([rate]) for rate in rates))
        for title, is_largest in (("a class of 30", False), ("the class of 500, or 50", True)):
            times, holds = zip(*(each.delete_class(is_largest) for each in both), strict=True)
            yield row(f"Deleting {title}", "s", *(Sample([each]) for each in times))
            yield row("Its longest lock", "ms", *(Sample([each]) for each in holds))
