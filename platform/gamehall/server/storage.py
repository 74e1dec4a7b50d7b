"""What a server does with its data folder and database, before it serves and after."""

import atexit
import logging
from contextlib import ExitStack

from django.conf import settings
from django.core.management import CommandError
from django.db import DatabaseError, connection

from gamehall.config.data_dir import lock_data_dir
from gamehall.operations.address_file import withdraw_address
from gamehall.operations.backups.folder import back_up_at_stop
from gamehall.operations.backups.replacing import replacement
from gamehall.operations.migrating import migrate

logger = logging.getLogger(__name__)


class Storage:
    def __init__(self) -> None:
        self.is_open = False
        self._folder_lock: ExitStack | None = None

    def lock(self) -> None:
        """Take the data folder, until this process ends or restarts."""
        # The nodes of a cluster keep nothing in the data folder, and may share a machine.
        if not (settings.REDIS_URL or self._folder_lock):
            self._folder_lock = lock_data_dir(settings.DATA_DIR)
            withdraw_address()

    def unlock(self) -> None:
        if self._folder_lock is not None:
            self._folder_lock.close()

    def open(self) -> None:
        """Raises `CommandError` or `ImproperlyConfigured` if the hall must not run on this data."""
        self.lock()
        migrate()
        if hasattr(connection, "limit_waits"):
            connection.limit_waits()
        # Python calls this after its threads have ended, and so after the very last write.
        atexit.register(_leave_one_file)
        self.is_open = True

    def close(self) -> None:
        """Call it once all rooms are saved."""
        # A cluster goes on when one of its nodes stops, and a restore makes a backup of its own.
        if not (settings.REDIS_URL or replacement.is_ordered):
            try:
                back_up_at_stop()
            except (CommandError, DatabaseError) as error:
                logger.error("The backup at this stop has failed. %s", error)
        if connection.vendor == "sqlite":
            try:
                # `secure_delete` misses the copies that SQLite leaves when it moves rows about.
                connection.cursor().execute("VACUUM")
            except DatabaseError as error:
                logger.warning("The database's file could not be compacted: %s", error)
        _leave_one_file()


def empty_journal(wait_s: float = 0) -> bool:
    """SQLite alone would let deleted rows stand in its two files until much more is written."""
    return not hasattr(connection, "empty_journal") or connection.empty_journal(wait_s)


def _leave_one_file() -> None:
    try:
        is_whole = empty_journal(settings.DATABASE_WAIT_S)
    except DatabaseError:
        is_whole = False
    if not is_whole:
        logger.warning("The database is in use or full. Keep its -wal file together with it.")


storage = Storage()
