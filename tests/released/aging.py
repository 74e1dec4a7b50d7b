"""Unpacks the fixtures as if their hall had only just stopped.

Cookies expire, stages end and pruning deletes by the calendar, so every stored moment is moved on
by the fixtures' age. Nothing else in them is touched.
"""

import json
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from zipfile import ZipFile

FIXTURES = Path(__file__).with_name("fixtures")
KEYS = json.loads((FIXTURES / "keys.json").read_text(encoding="utf-8"))

_DATETIME_COLUMNS = """
    select tables.name, columns.name
    from sqlite_master as tables, pragma_table_info(tables.name) as columns
    where tables.type = 'table' and columns.type = 'datetime'
"""


def age_of_fixtures():
    age = datetime.now(UTC) - datetime.fromisoformat(KEYS["stopped"])
    return timedelta(seconds=int(age.total_seconds()))


def unpack(archive, folder, age):
    with ZipFile(FIXTURES / archive) as packed:
        packed.extractall(folder)
    with closing(sqlite3.connect(folder / "gamehall.sqlite3")) as database, database:
        database.create_function(
            "later", 1, lambda moment: moment and str(datetime.fromisoformat(moment) + age)
        )
        for table, column in database.execute(_DATETIME_COLUMNS).fetchall():
            database.execute(f'update "{table}" set "{column}" = later("{column}")')
