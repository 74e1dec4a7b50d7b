"""What a first and a second visit to each game put on the wire, in Chromium, until it is playable.

Bytes and requests do not depend on the machine. The second visit is also made through the shipped
nginx configuration.
"""

from collections.abc import Iterator

from benchmarks.harness import LOAD_CORE, SERVER_CORE, Row, Sample, moved_to, pinned_hall
from testkit.browser import SMALL, Visitors, chromium
from testkit.services import Nginx
from testkit.visits import GAMES, visit_twice


def run() -> Iterator[Row]:
    with (
        moved_to(SERVER_CORE, LOAD_CORE),
        pinned_hall() as hall,
        Nginx([hall.port] * 2) as nginx,
        chromium() as browser,
    ):
        visitors = Visitors(browser)
        for game in GAMES:
            first, second = visit_twice(visitors.open(device=SMALL), hall.lan_url, game)
            _, proxied = visit_twice(visitors.open(device=SMALL), nginx.lan_url, game)
            yield Row(f"First visit, {game}", "KB", Sample([first.size / 1000]))
            yield Row(f"First visit, {game}", "requests", Sample([len(first.paths)]))
            for way, visit in [("", second), (", behind nginx", proxied)]:
                count = Sample([len(visit.static_paths)])
                yield Row(f"Second visit, {game}{way}", "static requests", count)
