"""A pytest plugin that marks the tests, chooses among them and orders them for parallel workers."""

import gc
import os
from collections import Counter

import pytest

from testkit.server import Hall

MARKERS = {
    "orm": "uses the ORM in the tests' own process",
    "server": "starts a server process",
    "browser": "drives a browser",
    "cluster": "needs PostgreSQL, and mostly Redis and nginx too",
    "animated": "has pages that animate, as they do for most people",
    "slow": "takes over ten seconds",
}
MARKED_BY_FIXTURE = {
    "db": "orm",
    "transactional_db": "orm",
    "new_hall": "server",
    "new_laptop": "server",
    "browser": "browser",
    "other_browser": "browser",
    "postgres": "cluster",
}
TYPICAL_SECONDS = {"server": 1, "browser": 5, "cluster": 10, "slow": 30}
"""For a test with this marker. `--quick` leaves all of these out."""
MOST_WORKERS = 8


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="no browser, server or slow test")
    parser.addoption("--orm-only", action="store_true", help="only tests that use the ORM")


def pytest_configure(config):
    for name, meaning in MARKERS.items():
        config.addinivalue_line("markers", f"{name}: {meaning}")


def pytest_xdist_auto_num_workers(config):
    """Two for each core, since a test of a server spends much of its time waiting."""
    return min(os.cpu_count() * (1 if config.getoption("quick") else 2), MOST_WORKERS)


def pytest_itemcollected(item):
    for fixture in MARKED_BY_FIXTURE.keys() & item.fixturenames:
        item.add_marker(MARKED_BY_FIXTURE[fixture])
    if item.get_closest_marker("django_db"):
        item.add_marker("orm")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    config.hook.pytest_deselected(items=[item for item in items if not _is_wanted(item)])
    items[:] = filter(_is_wanted, items)

    # A worker takes a whole module, whose tests share servers. With the longest modules first,
    # the workers end together.
    seconds = Counter()
    for item in items:
        seconds[item.path] += _typical_seconds(item)
    items.sort(key=lambda item: (-seconds[item.path], item.path))


def pytest_collection_finish():
    # Every later collection of garbage would walk all the modules and tests again.
    gc.freeze()


def _is_wanted(item):
    if item.config.getoption("quick") and _typical_seconds(item):
        return False
    return not item.config.getoption("orm_only") or item.get_closest_marker("orm")


def _typical_seconds(item):
    return max((TYPICAL_SECONDS.get(marker.name, 0) for marker in item.iter_markers()), default=0)


@pytest.fixture(scope="session", autouse=True)
def _no_server_in_a_quick_run(pytestconfig):
    def refuse(_hall):
        pytest.fail("This test makes its own Hall, so it needs @pytest.mark.server.")

    with pytest.MonkeyPatch.context() as patch:
        if pytestconfig.getoption("quick"):
            patch.setattr(Hall, "launch", refuse)
        yield
