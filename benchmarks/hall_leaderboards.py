"""The first page of `/leaderboards/` at a million results, beside ten thousand.

Each player has ten results, spread over the three games. The viewer is last on every board, which
is the worst case: their rank is a count of all those above them.
"""

import statistics
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from benchmarks.harness import Row, alternate, pinned_hall
from testkit.server import fetch_ticket

FILL = """
from django.db import connection
from gamehall.games import games

sql = connection.cursor().execute
numbers = "WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < %s) "
sql(numbers + "INSERT INTO gamehall_player (id, name, banned, name_locked, is_bot, sign_outs, "
    "language, created, last_seen) "
    "SELECT i, 'player ' || i, 0, 0, 0, 0, '', datetime(), datetime() FROM n", [{results} // 10])
for index, game in enumerate(games()):
    board = game.boards()[0]
    sql(numbers + "INSERT INTO gamehall_result (uid, game, category, player_id, name, score, "
        "duration_ms, summary, link, hidden, created) SELECT i, %s, %s, i / 10 + 1, 'name', "
        "1 + (i > 9) * (1 + abs(random() %% 100000)), 0, '', '', 0, datetime() FROM n "
        "WHERE i %% 3 = %s",
        [{results} - 1, game.label, next(iter(board.categories)), index])
    sql("INSERT INTO gamehall_standing (board, period, player_id, merit) SELECT %s, 'all', "
        "player_id, max(score) FROM gamehall_result WHERE game = %s GROUP BY player_id",
        [board.key, game.label])
"""


@contextmanager
def viewer_among(results: int) -> Iterator[Any]:
    with pinned_hall() as hall:
        viewer = hall.client()
        fetch_ticket(viewer, "Viewer")
        hall.manage("shell", "--command", FILL.format(results=results), check=True)
        if viewer.get("/leaderboards/").text.count(f">{results // 10}</span>") != 3:
            raise RuntimeError("The viewer is not last on three boards.")
        yield viewer


def page_ms(viewer: Any) -> float:
    def once() -> float:
        start = time.perf_counter()
        viewer.get("/leaderboards/").raise_for_status()
        return (time.perf_counter() - start) * 1000

    return statistics.median(once() for _ in range(40))


def run() -> Iterator[Row]:
    with viewer_among(1_000_000) as many, viewer_among(10_000) as few:
        large, small = alternate(partial(page_ms, many), partial(page_ms, few))
    yield Row("`/leaderboards/` at 1,000,000 results", "ms", large, "at 10,000", small)
