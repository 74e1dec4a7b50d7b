"""A backup is a zip of `format`, `secret_key` and the whole database as `gamehall.sqlite3`.

The database travels as SQLite whatever the hall runs on, so a later release can migrate it, and
restoring it is also how a hall moves between SQLite and PostgreSQL.
"""

import shutil
import sqlite3
import zlib
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection

from gamehall.operations.copying import copy_rows, sqlite_file

FORMAT = "1"
DATABASE = "gamehall.sqlite3"


def write_backup(target: Path) -> None:
    if not connection.introspection.table_names():
        raise CommandError("There is no hall to back up here. Check --data-dir or DATABASE_URL.")
    if target.exists():
        raise CommandError(f"{target} exists already. Choose another name.")
    # Built beside the target and then moved, so that a file of that name is always whole.
    with TemporaryDirectory(dir=target.parent) as folder:
        copy, draft = Path(folder, DATABASE), Path(folder, "backup.zip")
        if connection.vendor == "sqlite":
            with closing(sqlite3.connect(copy)) as destination:
                connection.connection.backup(destination)
        else:
            with sqlite_file(copy) as alias:
                copy_rows("default", alias)
        draft.touch(mode=0o600)
        with ZipFile(draft, "w", ZIP_DEFLATED) as archive:
            archive.writestr("format", FORMAT)
            archive.writestr("secret_key", settings.SECRET_KEY)
            archive.write(copy, DATABASE)
        draft.rename(target)


def restore_backup(source: Path) -> str:
    """Fill an empty database from a backup, and return the backup's secret key."""
    if connection.introspection.table_names():
        raise CommandError("This database is not empty. Restore into a new folder or database.")
    with TemporaryDirectory() as folder:
        copy = Path(folder, DATABASE)
        try:
            secret_key = _unpack(source, copy)
            with sqlite_file(copy) as alias:
                if connection.vendor != "sqlite":
                    call_command("migrate", verbosity=0, skip_checks=True)
                    copy_rows(alias, "default")
        except (BadZipFile, KeyError, EOFError, zlib.error, UnicodeError) as error:
            raise CommandError(f"{source} is no whole Gamehall backup: {error}") from error
        except DatabaseError as error:
            raise CommandError(f"The backup's database cannot be restored: {error}") from error
        if connection.vendor == "sqlite":
            with closing(sqlite3.connect(copy)) as restored:
                restored.backup(connection.connection)
    return secret_key


def _unpack(source: Path, database: Path) -> str:
    with ZipFile(source) as archive:
        version = archive.read("format").decode()
        if version != FORMAT:
            raise CommandError(f"{source} has format {version!r}: restore it with a newer release.")
        with archive.open(DATABASE) as packed, database.open("wb") as unpacked:
            shutil.copyfileobj(packed, unpacked)
        return archive.read("secret_key").decode()
