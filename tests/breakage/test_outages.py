"""A real server loses its database, under play in all three games."""

import time
from contextlib import closing, contextmanager

import psutil
import pytest

from chess_app.tests import driving as chess_player
from dogs.tests.client import LOOT_CONFIG, Api, config_flags
from maze.tests.sockets import join, new_room, room_socket
from testkit.server import fetch_ticket, post_form
from testkit.waiting import wait_until
from tests.playing import run_out

pytestmark = pytest.mark.slow

DATABASE_WAIT_S = 2


@contextmanager
def locked(hall):
    with closing(hall.connect()) as other:
        other.execute("begin immediate")
        until = time.monotonic() + 2 * DATABASE_WAIT_S
        yield
        time.sleep(max(0, until - time.monotonic()))


@contextmanager
def unwritable(hall):
    """As on a full disk, every write to a file fails. Unlike permissions, this stops root too."""
    server = psutil.Process(hall.process.pid)
    before = server.rlimit(psutil.RLIMIT_FSIZE)
    server.rlimit(psutil.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        server.rlimit(psutil.RLIMIT_FSIZE, before)


@pytest.mark.parametrize(("outage", "server"), [(locked, "daphne"), (unwritable, "uvicorn")])
def test_rooms_go_on_without_the_database_and_their_results_come_later(
    start_hall, tmp_path, server, outage
):
    if outage is unwritable and not psutil.LINUX:
        pytest.skip("only Linux lets one process set another's limits")
    config = config_flags(tmp_path, LOOT_CONFIG | {"dogRetirementTime": 3})
    hall = start_hall(
        *config, server=server, env={"GAMEHALL_DATABASE_WAIT_S": str(DATABASE_WAIT_S)}
    )
    visitor, board = hall.client(), chess_player.seated(hall)
    fetch_ticket(visitor, "Anna")
    with room_socket(hall, new_room(hall, size=3)) as runner:
        start = join(runner, "Runner")
        dog = Api(hall).join("Rex")
        with outage(hall):
            run_out(runner, *start)
            wait_until(lambda: not dog.is_known())
            assert board.post("/move", content="e2e4").status_code == 503
            assert post_form(visitor, "/hall/name", {"name": "Bea"}).status_code == 503
            assert hall.client().post("/maze/rooms", json={}).status_code == 503
            assert hall.sql("select * from gamehall_result") == []
    results = "select name from gamehall_result order by name"
    wait_until(lambda: hall.sql(results) == [("Rex",), ("Runner",)])
    assert board.post("/move", content="e2e4").status_code == 200
