"""A backup is a zip of `format`, `secret_key` and the whole database as `gamehall.sqlite3`.

The database travels as SQLite whatever the hall runs on, and in the schema that it has, so the
release that wrote the data and every later one can restore it. Restoring is also how a hall moves
between SQLite and PostgreSQL.
"""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from django.conf import settings
from django.core.management import CommandError
from django.db import DatabaseError, connection

from gamehall.operations.backups.copying import copy_rows, copy_schema, sqlite_file
from gamehall.operations.backups.logins import remove_logins
from gamehall.operations.contents import check_contents

FORMAT = "1"
DATABASE = "gamehall.sqlite3"
DRAFT_PREFIX = ".unfinished-backup-"


def write_backup(target: Path) -> None:
    """Reads the hall at one moment, and holds up none of its writes. Raises `CommandError`."""
    if not check_contents(connection).is_hall:
        raise CommandError("There is no hall to back up here. Check --data-dir or DATABASE_URL.")
    try:
        # Built beside the target and then moved, so that a file of that name is always whole.
        with TemporaryDirectory(prefix=DRAFT_PREFIX, dir=target.parent) as folder:
            copy, draft = Path(folder, DATABASE), Path(folder, "backup")
            _copy_database(copy)
            remove_logins(copy)
            _pack(copy, draft)
            draft.replace(target)
    except (OSError, sqlite3.Error, DatabaseError) as error:
        cause = getattr(error, "strerror", None) or str(error).partition("\n")[0]
        raise CommandError(f"Cannot write {target}: {cause}.") from error


def _copy_database(copy: Path) -> None:
    if connection.vendor == "sqlite":
        with closing(sqlite3.connect(copy)) as destination:
            connection.connection.backup(destination)
    else:
        with sqlite_file(copy) as alias:
            copy_rows("default", alias, copy_schema("default", alias))


def _pack(database: Path, target: Path) -> None:
    target.touch(mode=0o600)
    with target.open("wb") as file:
        with ZipFile(file, "w", ZIP_DEFLATED) as archive:
            archive.writestr("format", FORMAT)
            archive.writestr("secret_key", settings.SECRET_KEY)
            archive.write(database, DATABASE)
        file.flush()
        os.fsync(file.fileno())
