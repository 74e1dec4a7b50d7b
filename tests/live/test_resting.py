"""Background work rests while nothing happens."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from gamehall.activity import activity
from gamehall.database.sqlite import watcher
from gamehall.live.registry import Registry
from gamehall.live.writer import Writer
from gamehall.periodic import Periodic
from gamehall.refusal import Unavailable

TICK_S = 0.001
MANY_TICKS_S = 0.1


async def test_work_rests_until_another_connection_writes(tmp_path, monkeypatch):
    monkeypatch.setattr(watcher, "LOOK_EVERY_S", TICK_S)
    file, runs = tmp_path / "db", asyncio.Queue()
    tasks = [
        asyncio.create_task(watcher.watch_for_writes(file)),
        Periodic(lambda: runs.put("run"), TICK_S, rests=True).start(),
    ]
    await runs.get()
    await asyncio.sleep(MANY_TICKS_S)
    assert runs.empty()
    with closing(sqlite3.connect(file)) as other:
        other.execute("create table t (x)")
    await runs.get()
    for task in tasks:
        task.cancel()


async def test_work_that_has_failed_does_not_rest():
    runs = asyncio.Queue()

    async def fail():
        await runs.put("run")
        raise Unavailable

    task = Periodic(fail, TICK_S, rests=True).start()
    async with asyncio.timeout(60):
        assert [await runs.get() for _ in range(3)] == ["run"] * 3
    task.cancel()


@pytest.mark.parametrize("is_used", [False, True])
async def test_the_rooms_clock_rests_until_something_happens(monkeypatch, is_used):
    monkeypatch.setattr("gamehall.live.scheduler.RESTING_PASS_S", 600)
    rooms, passes = Registry(Writer()), asyncio.Queue()
    monkeypatch.setattr(rooms.scheduler, "run_pass", passes.put_nowait)
    await rooms.start([])
    await passes.get()
    if is_used:
        activity.note()
        await passes.get()
    await asyncio.sleep(MANY_TICKS_S)
    assert passes.empty()
    await rooms.stop()
