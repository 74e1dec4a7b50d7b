"""The two steps of every restore. Only the second touches the hall, and in one transaction."""

import sqlite3
from contextlib import closing
from pathlib import Path

from django.apps import apps
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection, connections
from django.db.migrations.exceptions import InconsistentMigrationHistory

from gamehall.operations.backups.copying import copy_rows, sqlite_file
from gamehall.operations.backups.unpacking import BadBackup, Flaw, Unpacked, unpack
from gamehall.operations.contents import table_names


def prepare(source: Path, folder: Path, max_bytes: int | None = None) -> Unpacked:
    """`unpack`, and migrate to this release."""
    unpacked = unpack(source, folder, max_bytes)
    try:
        with sqlite_file(unpacked.database) as alias:
            call_command("migrate", database=alias, verbosity=0, skip_checks=True)
            copy = connections[alias]
            is_whole = table_names(copy) >= set(copy.introspection.django_table_names())
    except (DatabaseError, InconsistentMigrationHistory) as error:
        raise BadBackup(Flaw.DAMAGED) from error
    if not is_whole:
        raise BadBackup(Flaw.DAMAGED)
    return unpacked


def put_in_place(database: Path) -> None:
    """Make the hall's data that of a prepared database. Raises `CommandError`."""
    try:
        if connection.vendor == "sqlite":
            connection.ensure_connection()
            with closing(sqlite3.connect(database)) as restored:
                restored.backup(connection.connection)
        else:
            call_command("migrate", verbosity=0, skip_checks=True)
            with sqlite_file(database) as alias:
                copy_rows(alias, "default", apps)
    except (DatabaseError, sqlite3.Error) as error:
        raise CommandError(f"The backup's database cannot be restored: {error}") from error
