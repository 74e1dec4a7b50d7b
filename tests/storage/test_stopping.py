"""Every server, stopped in every way, saves its rooms and leaves one whole file."""

import os
import signal
import subprocess
import sys
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime

import httpx
import psutil
import pytest
from django.core.exceptions import ImproperlyConfigured

from dogs.tests.client import Api
from gamehall.config.data_dir import lock_data_dir
from testkit.server import MANAGE, Hall, fetch_ticket
from testkit.waiting import wait_until
from tests.storage.stored import (
    DATABASE,
    backups_in,
    reasons_in,
    refusal_of,
    rows_of_the_file_alone,
    unpacked,
)

pytestmark = pytest.mark.server

SERVE = [*MANAGE, "serve", "--port", "0"]
ASGI = "gamehall.asgi:application"
PLAIN_DAPHNE = [sys.executable, "-m", "daphne", ASGI, "--port", "0"]
IN_A_TERMINAL = """
import os, signal, sys
signal.signal(signal.SIGHUP, signal.SIG_DFL)
os.login_tty(0)
os.execvp(sys.argv[1], sys.argv[1:])
"""


@contextmanager
def in_a_terminal(hall, command):
    """Yields the terminal, whose `close` is that of its window."""
    window, device = os.openpty()
    command = [sys.executable, "-c", IN_A_TERMINAL, *command]
    hall.process = subprocess.Popen(command, env=hall.env, cwd=hall.data_dir, stdin=device)
    os.close(device)

    def port():
        assert hall.process.poll() is None
        sockets = psutil.Process(hall.process.pid).net_connections()
        return next((each.laddr.port for each in sockets if each.status == "LISTEN"), None)

    try:
        with os.fdopen(window, "r+b", buffering=0) as terminal:
            hall.port = wait_until(port)
            yield terminal
    finally:
        hall.process.kill()
        hall.process.wait()


def close_the_window(hall, terminal):
    terminal.close()


def press_control_c(hall, terminal):
    terminal.write(b"\x03")


def terminate(hall, terminal):
    hall.process.terminate()


def keep_terminating(hall, terminal):
    wait_until(lambda: hall.process.terminate() or hall.process.poll() is not None)


@pytest.mark.parametrize(
    ("command", "stop"),
    [
        pytest.param(SERVE, close_the_window, id="daphne, window closed"),
        pytest.param([*SERVE, "--server", "uvicorn"], close_the_window, id="uvicorn, closed"),
        pytest.param([*SERVE, "--server", "uvicorn"], keep_terminating, id="uvicorn, impatient"),
        pytest.param([*MANAGE, "runserver", "127.0.0.1:0"], press_control_c, id="runserver"),
        pytest.param(PLAIN_DAPHNE, close_the_window, id="plain daphne"),
        pytest.param(
            [sys.executable, "-m", "uvicorn", ASGI, "--port", "0"], terminate, id="plain uvicorn"
        ),
    ],
)
def test_a_stop_saves_the_rooms_in_one_whole_file_and_in_a_backup(
    new_hall, tmp_path, command, stop
):
    hall = new_hall()
    with in_a_terminal(hall, command) as terminal:
        owner = Api(hall).join(ticket=fetch_ticket(hall.client(), "Anna"))
        with pytest.raises(ImproperlyConfigured, match="Another Gamehall is using"):
            lock_data_dir(hall.data_dir)
        with owner.socket() as socket:
            owner.move("R")
            wait_until(lambda: owner.dog()["dir"] == "R")
            told_at = datetime.now(UTC)
            stop(hall, terminal)
            assert socket.expect("serverCloses")[0]["code"] == "restarting"
        # Plain uvicorn ends by raising its signal again.
        assert hall.process.wait(90) == (-signal.SIGTERM if stop is terminate else 0)

    [(saved,)] = rows_of_the_file_alone(hall, "select saved from dogs_snapshot")
    assert datetime.fromisoformat(f"{saved}Z") > told_at
    assert rows_of_the_file_alone(hall, "select name from gamehall_player") == [("Anna",)]
    assert reasons_in(hall.data_dir / "backups")[-1] == "stop"
    backup = unpacked(backups_in(hall.data_dir / "backups")[-1], tmp_path)
    assert backup.sql("select saved from dogs_snapshot") == [(saved,)]


def test_under_nohup_the_hall_outlives_its_terminal(new_hall):
    hall = new_hall()
    with in_a_terminal(hall, ["nohup", *SERVE]) as terminal:
        assert hall.client().get("/healthz").status_code == 200
        terminal.close()
        hall.process.send_signal(signal.SIGHUP)
        for _ in range(3):
            assert hall.client().get("/healthz").status_code == 200
        assert hall.stop() == 0


def test_a_server_that_holds_the_folder_keeps_runserver_and_plain_daphne_out(hall):
    assert "Another Gamehall" in refusal_of(hall.manage("runserver", "0", "--noreload"))
    second = Hall(hall.data_dir)
    with in_a_terminal(second, PLAIN_DAPHNE) as terminal:
        with suppress(httpx.TransportError):
            assert second.client().get("/").is_server_error
        assert any(b"Another Gamehall is using" in line for line in terminal)
        second.process.wait(90)


def test_a_command_leaves_one_whole_file_also_after_a_kill(start_hall):
    hall = start_hall()
    fetch_ticket(hall.client(), "Anna")
    hall.stop(signal.SIGKILL)
    hall.manage("create_key", "bo", check=True)
    assert [file.name for file in hall.data_dir.glob(f"{DATABASE}*")] == [DATABASE]
    assert hall.sql("select name from gamehall_player order by id") == [("Anna",), ("bo",)]


def test_a_stop_leaves_no_deleted_name_though_another_program_is_connected(start_hall):
    hall = start_hall()
    with closing(hall.connect()) as other_program:
        # As an earlier release did where SQLite was built with other defaults than Debian's.
        other_program.execute("PRAGMA secure_delete=OFF")
        with other_program:
            other_program.execute("insert into gamehall_blockedword (word) values ('Zebedee')")
        with other_program:
            other_program.execute("delete from gamehall_blockedword")
        fetch_ticket(hall.client(), "Anna")
        assert hall.stop() == 0
        stored = {file.name: file.read_bytes() for file in hall.data_dir.glob(f"{DATABASE}*")}
    assert stored[f"{DATABASE}-wal"] == b""
    assert b"Anna" in stored[DATABASE]
    assert b"Zebedee" not in stored[DATABASE]
