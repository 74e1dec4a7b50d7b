"""Opens a file that someone says is a backup. All that is in it may be wrong."""

import shutil
import sqlite3
import zlib
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime
from enum import Enum
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo, is_zipfile

from django.core.management import CommandError
from django.db import DatabaseError, connections
from django.utils.translation import gettext_noop

from gamehall.operations.backups.archive import DATABASE, FORMAT
from gamehall.operations.backups.copying import sqlite_file
from gamehall.operations.contents import ForeignData, NewerData, check_contents

MAX_TEXT_BYTES = 1024
"""Of the members `format` and `secret_key`."""
ROOM_FOR_COPIES = 3
"""A restore has the database on the disk unpacked, in SQLite's journal, and in its place."""
_DAMAGE = (BadZipFile, EOFError, zlib.error, ValueError, NotImplementedError, sqlite3.DatabaseError)
_IS_ENCRYPTED = 0x1


class Flaw(Enum):
    NO_ZIP = gettext_noop(
        "This is no whole Gamehall backup: it is not a zip file, or is cut short."
    )
    FOREIGN = gettext_noop("This is no whole Gamehall backup: the zip file holds something else.")
    REPACKED = gettext_noop(
        "This zip file has a password, or is packed in an unusual way. Take the hall's own file."
    )
    DAMAGED = gettext_noop("This backup is damaged. Try another copy of it, or an earlier backup.")
    NEWER = gettext_noop("This backup is from a newer release of Gamehall. Upgrade the hall first.")
    TOO_LARGE = gettext_noop("This backup is too large to be restored in the browser.")
    NO_ROOM = gettext_noop("This computer's disk has too little room to restore this backup.")


class BadBackup(CommandError):
    def __init__(self, flaw: Flaw) -> None:
        super().__init__(flaw.value)


@dataclass(frozen=True)
class Unpacked:
    database: Path
    secret_key: str
    made: datetime
    """By the clock of the hall that made it."""


def unpack(source: Path, folder: Path, max_bytes: int | None = None) -> Unpacked:
    """Raises `BadBackup`, or `OSError` if a file cannot be read or written."""
    with source.open("rb") as file:
        if not is_zipfile(file):
            raise BadBackup(Flaw.NO_ZIP)
        try:
            with ZipFile(file) as archive:
                unpacked = _extract(archive, folder, max_bytes)
            _check_database(unpacked.database)
        except (*_DAMAGE, DatabaseError) as error:
            raise BadBackup(Flaw.DAMAGED) from error
    return unpacked


def _extract(archive: ZipFile, folder: Path, max_bytes: int | None) -> Unpacked:
    # Safari unpacks a download, and packing it again puts its files into a folder.
    members = {PurePosixPath(member.filename).name: member for member in archive.infolist()}
    if "format" not in members:
        raise BadBackup(Flaw.FOREIGN)
    if (version := _text_of(archive, members["format"])) != FORMAT:
        raise BadBackup(Flaw.NEWER if version.isdecimal() else Flaw.FOREIGN)
    if not members.keys() >= {"secret_key", DATABASE}:
        raise BadBackup(Flaw.FOREIGN)
    if not (secret_key := _text_of(archive, members["secret_key"])):
        raise BadBackup(Flaw.DAMAGED)
    # zipfile reads no more of a member than the size that it claims to have.
    size = _plain(members[DATABASE]).file_size
    if max_bytes is not None and size > max_bytes:
        raise BadBackup(Flaw.TOO_LARGE)
    if ROOM_FOR_COPIES * size > shutil.disk_usage(folder).free:
        raise BadBackup(Flaw.NO_ROOM)
    with archive.open(members[DATABASE]) as packed, (folder / DATABASE).open("wb") as database:
        shutil.copyfileobj(packed, database)
    return Unpacked(folder / DATABASE, secret_key, datetime(*members["format"].date_time))


def _plain(member: ZipInfo) -> ZipInfo:
    if member.flag_bits & _IS_ENCRYPTED or member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise BadBackup(Flaw.REPACKED)
    return member


def _text_of(archive: ZipFile, member: ZipInfo) -> str:
    if _plain(member).file_size > MAX_TEXT_BYTES:
        raise BadBackup(Flaw.FOREIGN)
    with archive.open(member) as text:
        return text.read(MAX_TEXT_BYTES).decode()


def _check_database(file: Path) -> None:
    with closing(sqlite3.connect(file)) as database:
        if database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise BadBackup(Flaw.DAMAGED)
    try:
        with sqlite_file(file) as alias:
            is_hall = check_contents(connections[alias]).is_hall
    except ForeignData:
        is_hall = False
    except NewerData as error:
        raise BadBackup(Flaw.NEWER) from error
    if not is_hall:
        raise BadBackup(Flaw.FOREIGN)
