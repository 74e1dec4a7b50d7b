"""Keeps a table that can be filled again from a file from swelling a month of backups."""

import sqlite3
from contextlib import closing
from pathlib import Path

from gamehall.games.feature_config import installed_features


def row_limits() -> dict[str, int]:
    """The features' `backed_up_rows`, by table."""
    return {
        feature.get_model(name)._meta.db_table: most
        for feature in installed_features()
        for name, most in feature.backed_up_rows.items()
    }


def trim_huge_tables(database: Path) -> None:
    """In a copy of the hall's SQLite file, which may be in any release's schema."""
    with closing(sqlite3.connect(database)) as copy, copy:
        # Else every freed page would be written anew. The copy is rebuilt before it is packed.
        copy.execute("PRAGMA secure_delete=OFF")
        tables = {name for (name,) in copy.execute("SELECT name FROM sqlite_master")}
        for table, most in row_limits().items():
            one_too_many = f"SELECT 1 FROM {table} LIMIT 1 OFFSET {most}"
            if table in tables and copy.execute(one_too_many).fetchall():
                # SQLite empties a table far faster than it deletes most of its rows.
                oldest = f"SELECT * FROM {table} ORDER BY rowid LIMIT {most}"
                copy.execute(f"CREATE TEMPORARY TABLE kept AS {oldest}")
                copy.execute(f"DELETE FROM {table}")
                copy.execute(f"INSERT INTO {table} SELECT * FROM kept")
                copy.execute("DROP TABLE kept")
