"""What a restore would replace. Plain SQL, since a backup may be in any release's schema."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.conf import settings
from django.db import DatabaseError, connections
from django.db.backends.base.base import BaseDatabaseWrapper

from gamehall.operations.backups.copying import sqlite_file
from gamehall.operations.backups.names import time_in_name
from gamehall.operations.backups.replacing import MAX_UNPACKED_BYTES, restore_folder
from gamehall.operations.backups.unpacking import BadBackup, Flaw, unpack
from gamehall.operations.contents import table_names


@dataclass(frozen=True)
class Summary:
    classes: list[str]
    cards: set[str]
    """The digest of each pupil's."""
    players: int
    results: int
    superusers: list[str]


@dataclass(frozen=True)
class Comparison:
    made: datetime
    is_this_hall: bool
    now: Summary
    then: Summary

    @property
    def lost_classes(self) -> list[str]:
        return [name for name in self.now.classes if name not in self.then.classes]

    @property
    def void_cards(self) -> int:
        return len(self.now.cards - self.then.cards)


def compare_with(backup: Path) -> Comparison:
    """Raises `BadBackup` or `OSError`."""
    restore_folder().mkdir(mode=0o700, exist_ok=True)
    with TemporaryDirectory(dir=restore_folder()) as folder:
        unpacked = unpack(backup, Path(folder), MAX_UNPACKED_BYTES)
        try:
            with sqlite_file(unpacked.database) as alias:
                then = _summary_of(connections[alias])
        except DatabaseError as error:
            raise BadBackup(Flaw.DAMAGED) from error
    made, is_own = time_in_name(backup) or unpacked.made, unpacked.secret_key == settings.SECRET_KEY
    return Comparison(made, is_own, _summary_of(connections["default"]), then)


def _summary_of(database: BaseDatabaseWrapper) -> Summary:
    tables = table_names(database)

    def column(values: str, table: str, rest: str = "") -> list[Any]:
        if table not in tables:
            return []
        with database.cursor() as cursor:
            cursor.execute(f"SELECT {values} FROM {table} {rest}")
            return [value for (value,) in cursor.fetchall()]

    return Summary(
        classes=column("name", "classes_classroom", "ORDER BY name"),
        cards=set(column("card_digest", "classes_pupil")),
        players=sum(column("count(*)", "gamehall_player")),
        results=sum(column("count(*)", "gamehall_result")),
        superusers=column("username", "auth_user", "WHERE is_superuser AND is_active ORDER BY 1"),
    )
