"""The migrations also carry a release's rows along on PostgreSQL.

Restoring a backup does not show that, since it migrates its copy on SQLite.
"""

import subprocess
import sys

from tests.released.reading_classes import pupils_away_from_home, read_classes
from tests.released.test_3b59a4d import ANSWERS, KEYS, RELEASE

COPY_UNMIGRATED = """
import django
django.setup()
from django.conf import settings
from gamehall.operations.backups.copying import copy_rows, copy_schema, sqlite_file
with sqlite_file(settings.DATA_DIR / "gamehall.sqlite3") as stored:
    copy_rows(stored, "default", copy_schema(stored, "default"))
"""


def test_a_class_and_a_club_read_as_the_release_read_them(postgres, tmp_path):
    hall = RELEASE.hall("data folder", tmp_path)
    hall.env["DATABASE_URL"] = postgres.new_database()
    variables = hall.env | {"DJANGO_SETTINGS_MODULE": "gamehall.settings"}
    subprocess.run([sys.executable, "-c", COPY_UNMIGRATED], env=variables, check=True)
    assert "events_event" not in hall.tables()
    with hall:
        assert RELEASE.as_released(read_classes(hall, KEYS), ANSWERS) == ANSWERS
        assert pupils_away_from_home(hall) == []
        assert "Traceback" not in hall.log, hall.log
