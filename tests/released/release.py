"""Opens what a release has stored as if its hall had only just stopped.

Cookies expire, stages end and pruning deletes by the calendar, so every stored moment is moved on
by the fixtures' age. Nothing else in them is touched.
"""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from statistics import fmean
from zipfile import ZipFile

from testkit.server import Hall
from tests.released.reading import DOGS_FLAGS

FIXTURES = Path(__file__).with_name("fixtures")
SOURCES = ["data folder", "backup"]
MOMENT = re.compile(r"\d{4}-\d\d-\d\dT[\d:.]+(Z|\+00:00)")

_DATETIME_COLUMNS = """
    select tables.name, columns.name
    from sqlite_master as tables, pragma_table_info(tables.name) as columns
    where tables.type = 'table' and columns.type = 'datetime'
"""


def _as_todays_download(data):
    """A player's download of format 1 listed each kind of event in its own way."""
    if "nights" not in data or "results" not in data:
        return data
    workshop, chess = data.get("workshop", {}), data.pop("chess_tournaments", {})
    leagues = [{"title": each["title"], "organised": True} for each in workshop.pop("hosted", [])]
    for entry in workshop.get("entries", []):
        points = [score["points"] for score in entry.pop("scores")]
        leagues.append({"title": entry["league"], "points": fmean(points or [0])})
    tournaments = [
        {key: value for key, value in each.items() if key not in ("rating", "rounds")}
        for each in (*chess.get("entered", []), *chess.get("organised", []))
    ]
    nights = [
        {"title": each["night__title"], "created": each["night__created"]}
        | {key: each[key] for key in ("name", "place", "points") if key in each}
        for each in data.pop("nights")
    ]
    if workshop and not any(workshop.values()):
        del data["workshop"]
    events = [*leagues, *tournaments, *nights]
    return data | {"format": 2} | ({"events": events} if events else {})


class Release:
    """`keys` is what its people kept, and `answers` is what it read with them."""

    def __init__(self, commit):
        self.folder = FIXTURES / commit
        self.keys = json.loads((self.folder / "keys.json").read_text(encoding="utf-8"))
        answers = (self.folder / "answers.json").read_text(encoding="utf-8")
        self.answers = json.loads(answers, object_hook=_as_todays_download)
        self.age = None

    def hall(self, source, folder):
        """Today's hall, not yet started, on one of the `SOURCES`."""
        hall = Hall(folder / "hall", *DOGS_FLAGS)
        if source == "backup":
            contents = folder / "backup"
            self.unpack("backup.zip", contents)
            restored = hall.manage("restore", shutil.make_archive(contents, "zip", contents))
            assert restored.returncode == 0, restored.stderr
        else:
            self.unpack("data_folder.zip", hall.data_dir)
        shutil.copy(FIXTURES / "maps.json", hall.data_dir)
        return hall

    def unpack(self, archive, folder):
        # Taken now, since a running stage could end between the tests' collection and their turn.
        age = datetime.now(UTC) - datetime.fromisoformat(self.keys["stopped"])
        self.age = timedelta(seconds=int(age.total_seconds()))
        with ZipFile(self.folder / archive) as packed:
            packed.extractall(folder)
        with closing(sqlite3.connect(folder / "gamehall.sqlite3")) as database, database:
            database.create_function(
                "later", 1, lambda moment: moment and str(datetime.fromisoformat(moment) + self.age)
            )
            for table, column in database.execute(_DATETIME_COLUMNS).fetchall():
                database.execute(f'update "{table}" set "{column}" = later("{column}")')

    def as_released(self, today, released):
        """Today's answer less the fields that are new, with its moments moved back."""
        if isinstance(today, dict) and isinstance(released, dict):
            shared = [key for key in released if key in today]
            return {key: self.as_released(today[key], released[key]) for key in shared}
        if isinstance(today, list) and isinstance(released, list) and len(today) == len(released):
            return list(map(self.as_released, today, released))
        if isinstance(released, str) and MOMENT.fullmatch(released):
            is_same = datetime.fromisoformat(today) - self.age == datetime.fromisoformat(released)
            return released if is_same else today
        return today
