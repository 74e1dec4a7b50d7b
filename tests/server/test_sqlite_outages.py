"""What clients and the operator see while SQLite cannot be written."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import psutil
import pytest
from django.db import OperationalError

from chess_app.tests.driving import seated
from gamehall.models import LoginSession
from testkit.waiting import wait_until

WAIT_S = 3


@pytest.fixture(scope="module")
def hall(start_shared_hall):
    return start_shared_hall(env={"GAMEHALL_DATABASE_WAIT_S": str(WAIT_S)})


@contextmanager
def locked(hall):
    with closing(sqlite3.connect(hall.data_dir / "gamehall.sqlite3", timeout=30)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def full(hall):
    """No file may pass 16 KiB, which the log has not reached and the database's journal has."""
    server = psutil.Process(hall.process.pid)
    before = server.rlimit(psutil.RLIMIT_FSIZE)
    server.rlimit(psutil.RLIMIT_FSIZE, (16 * 1024, before[1]))
    try:
        yield
    finally:
        server.rlimit(psutil.RLIMIT_FSIZE, before)


def test_sixty_moves_wait_side_by_side_and_no_read_waits_behind_them(start_hall):
    hall = start_hall(env={"GAMEHALL_DATABASE_WAIT_S": "600"})
    players = [seated(hall) for _ in range(60)]
    with ThreadPoolExecutor(60) as pool, locked(hall):
        moves = [pool.submit(player.post, "/move", content="e2e4") for player in players]
        # If they took turns at fewer threads, the last would wait for several time-outs.
        wait_until(lambda: psutil.Process(hall.process.pid).num_threads() > 60)
        assert hall.client().get("/hall/playing").json()["chess_app"] == 60
        assert not any(move.done() for move in moves)
    assert {move.result().status_code for move in moves} == {200}


def test_moves_are_refused_while_the_lock_is_held_and_taken_afterwards(hall):
    players = [seated(hall) for _ in range(10)]
    with locked(hall), ThreadPoolExecutor(10) as pool:
        answers = list(pool.map(lambda player: player.post("/move", content="e2e4"), players))
    assert {(each.status_code, each.headers["Retry-After"]) for each in answers} == {(503, "5")}
    assert "Answered 503 for '/move'" in hall.log and "ERROR" not in hall.log
    assert players[0].post("/move", content="e2e4").status_code == 200


@pytest.mark.parametrize("outage", [locked, full])
def test_health_fails_while_nothing_can_be_written(hall, outage):
    if outage is full and not psutil.LINUX:
        pytest.skip("only Linux lets one process set another's limits")
    sessions = hall.sql("select * from gamehall_loginsession")
    assert hall.client().get("/healthz").status_code == 200
    with outage(hall):
        assert hall.client().get("/healthz").status_code == 503
    wait_until(lambda: hall.client().get("/healthz").status_code == 200)
    assert hall.sql("select * from gamehall_loginsession") == sessions


@pytest.mark.parametrize("failing_save", [1, 2], ids=["in the view", "in the middleware"])
def test_a_session_that_cannot_be_saved_is_a_503(guest, client, monkeypatch, failing_save):
    save, updates = LoginSession.save, []

    def save_or_fail(session, **options):
        updates.append(session)
        if len(updates) == failing_save:
            raise OperationalError("database is locked")
        save(session, **options)

    guest.delete()
    monkeypatch.setattr(LoginSession, "save", save_or_fail)
    assert client.post("/hall/name", {"name": "Otto"}).status_code == 503
