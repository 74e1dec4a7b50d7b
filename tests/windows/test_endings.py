"""However Windows ends the hall, it saves what is live and leaves no engine behind."""

import sqlite3
from contextlib import closing

import pytest

from chess_app.tests.driving import seated
from testkit.waiting import wait_until


def start_with_an_engine(laptop):
    hall = laptop.start_hall()
    seated(hall).post("/move", content="e2e4").raise_for_status()
    assert len(laptop.running("node.exe")) == 1
    return hall


def expect_a_clean_stop(laptop, hall):
    assert len(laptop.backups("stop")) == 1
    # The hall empties its journal last of all.
    assert [file for file in laptop.data_dir.glob("*-wal") if file.stat().st_size] == []
    with closing(sqlite3.connect(laptop.data_dir / "gamehall.sqlite3")) as database:
        [(moves,)] = database.execute("select moves from chess_app_game")
    assert moves.startswith("e2e4 ")
    wait_until(lambda: not laptop.running("node.exe"))
    assert "Traceback" not in hall.text + laptop.log
    assert "because of a problem" not in hall.text


def test_ctrl_c_stops_the_hall_cleanly(used_laptop):
    hall = start_with_an_engine(used_laptop)
    used_laptop.press_ctrl_c()
    assert hall.wait_closed() == 0
    expect_a_clean_stop(used_laptop, hall)


@pytest.mark.parametrize("ending", ["close_the_window", "log_off"])
def test_a_hall_that_windows_ends_stops_cleanly(used_laptop, ending):
    """Windows terminates the launcher while it is exiting, so it has no definite exit code."""
    hall = start_with_an_engine(used_laptop)
    getattr(used_laptop, ending)()
    hall.wait_closed()
    expect_a_clean_stop(used_laptop, hall)


def test_a_hall_that_is_killed_takes_its_engine_along_and_starts_again(used_laptop):
    hall = start_with_an_engine(used_laptop)
    for python in used_laptop.running("python.exe"):
        python.kill()
    wait_until(lambda: not used_laptop.running("node.exe"))
    hall.wait_closed()
    assert used_laptop.start_hall().client().get("/healthz").is_success
