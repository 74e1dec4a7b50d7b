"""Notices that any thread or process has written to the database."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

from gamehall.activity import activity, to_whole_second

LOOK_EVERY_S = 1


async def watch_for_writes(file: Path) -> None:
    """Notes them as `activity`. It asks on the event loop, since that takes only microseconds."""
    with closing(sqlite3.connect(file, timeout=0)) as database:
        seen = None
        while True:
            version = _version_of(database)
            if version is None or version != seen:
                activity.note()
            seen = version
            await asyncio.sleep(to_whole_second(LOOK_EVERY_S))


def _version_of(database: sqlite3.Connection) -> int | None:
    try:
        return int(database.execute("PRAGMA data_version").fetchone()[0])
    except sqlite3.Error:
        return None
