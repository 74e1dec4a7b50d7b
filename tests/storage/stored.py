"""Looks at what a hall has stored, and sets up the data of other releases."""

import sqlite3
import zipfile
from contextlib import closing

from testkit.server import Hall

DATABASE = "gamehall.sqlite3"
ADD_ANNA = (
    "insert into gamehall_player (name, banned, created, last_seen) "
    "values ('Anna', false, current_timestamp, current_timestamp)"
)


def backups_in(folder):
    return sorted(folder.glob("*"))


def reasons_in(folder):
    return [file.stem[len("2026-01-31-120000-") :] for file in backups_in(folder)]


def database_in(backup):
    with zipfile.ZipFile(backup) as archive:
        return archive.read(DATABASE)


def unpacked(backup, folder):
    """A `Hall` on the backup's database as it is, for `sql`."""
    hall = Hall(folder)
    (folder / DATABASE).write_bytes(database_in(backup))
    return hall


def all_rows(hall):
    return {table: hall.sql(f'select * from "{table}"') for table in hall.tables()}


def migrations_of(hall):
    return set(hall.sql("select app, name from django_migrations"))


def make_older(hall):
    """Give an empty database the hall's tables as the first release had them, and Anna."""
    hall.manage("migrate", "gamehall", "0001", check=True)
    hall.sql(ADD_ANNA)


def add_migration(hall, app, name):
    insert = "insert into django_migrations (app, name, applied) values (?, ?, current_timestamp)"
    hall.sql(insert, app, name)


def rows_of_the_file_alone(hall, query):
    """What someone gets who copies the database without the files beside it."""
    copy = hall.data_dir / "copy.sqlite3"
    copy.write_bytes((hall.data_dir / DATABASE).read_bytes())
    with closing(sqlite3.connect(copy)) as database:
        return database.execute(query).fetchall()


def refusal_of(command):
    assert (command.returncode, command.stdout) == (1, ""), command.stderr
    [line] = command.stderr.splitlines()
    return line
