"""Fixtures for all tests."""

import shutil
from contextlib import ExitStack, closing, contextmanager
from functools import partial

import pytest
from django.db import connection
from filelock import FileLock
from hypothesis import HealthCheck, settings

from gamehall.access.focus import allowances
from gamehall.limits import rates
from testkit.browser import SharedChromium, Visitors
from testkit.forking import ForkServer
from testkit.network import Network
from testkit.server import SERVERS, Hall

pytest_plugins = ["testkit.selection"]

settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _unspent_rate_limits():
    """What one test has spent in this process does not count against the next."""
    rates._limiter.cache_clear()


@pytest.fixture(autouse=True)
def _no_focus():
    """A focus that one test has set in this process does not hold the next one's players."""
    allowances.replace({})


@pytest.fixture(scope="session")
def fork_server():
    with ForkServer() as server:
        yield server


@pytest.fixture(scope="session")
def blank_database(tmp_path_factory, worker_id):
    """An empty, migrated SQLite file. The first worker that needs it makes it for all."""
    own = tmp_path_factory.getbasetemp()
    folder = (own if worker_id == "master" else own.parent) / "blank"
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            migration = Hall(folder).manage("migrate")
            assert migration.returncode == 0, migration.stderr
    return folder / "gamehall.sqlite3"


@pytest.fixture(scope="session")
def django_db_keepdb(request, django_db_modify_db_settings):
    """Has pytest-django take a copy of that file, where it would migrate a new one."""
    if connection.vendor != "sqlite":
        return False
    shutil.copy(request.getfixturevalue("blank_database"), connection.settings_dict["TEST"]["NAME"])
    return True


@pytest.fixture(scope="session")
def new_hall(tmp_path_factory, fork_server, blank_database):
    """Makes a `Hall` that is not yet started, on a copy of the blank database."""

    def make(*flags, **options):
        folder = tmp_path_factory.mktemp("hall")
        shutil.copy(blank_database, folder)
        return Hall(folder, *flags, popen=fork_server.popen, **options)

    return make


@contextmanager
def _starter(new_hall):
    with ExitStack() as halls:

        def start(*flags, **options):
            hall = new_hall(*flags, **options)
            hall.launch()
            halls.callback(hall.discard)
            return hall.wait_ready()

        yield start


@pytest.fixture
def start_hall(new_hall):
    """`start_hall("--tick-period", 0, server="uvicorn", env={...})`, stopped after the test."""
    with _starter(new_hall) as start:
        yield start


@pytest.fixture(scope="module")
def start_shared_hall(new_hall):
    """The same, for a fixture that a module's tests share."""
    with _starter(new_hall) as start:
        yield start


@pytest.fixture(scope="module")
def hall(start_shared_hall):
    """A hall with default flags, which a module's tests share."""
    return start_shared_hall()


@pytest.fixture(scope="module", params=SERVERS)
def server_name(request):
    """Runs what uses it once on each server: pass it as `server=`."""
    return request.param


@pytest.fixture
def network_to():
    """`network_to(hall, latency_ms=200)`: a `Network` that the test can slow, hold and break."""
    with ExitStack() as networks:
        yield lambda hall, **options: networks.enter_context(Network(hall, **options))


@pytest.fixture(scope="session")
def browser():
    """This worker's Chromium."""
    with SharedChromium() as shared:
        yield shared


@pytest.fixture
def open_page(browser, request):
    """`open_page(url, device=PHONE)`: a new visitor. Any console error fails the test.

    A test that looks at the pixels of a 3D scene passes `full_graphics=True`. Pages ask for
    reduced motion, which saves a quarter of their work, unless the test is marked `animated`.

    Playwright runs an event loop in this thread, so such a test reads a hall's data with
    `hall.sql` and not with the ORM.
    """
    motion = "no-preference" if request.node.get_closest_marker("animated") else "reduce"
    with browser.borrow() as chromium, closing(Visitors(chromium)) as visitors:
        yield partial(visitors.open, full_graphics=False, reduced_motion=motion)
    assert visitors.faults == []
