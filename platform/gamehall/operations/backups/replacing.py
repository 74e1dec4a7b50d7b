"""A restore over a hall that exists. A page orders it, and the next start carries it out.

Each step renames something in the data folder's `restore/`, so a start after a kill can tell how
far it had come:

- With `ordered`, nothing has been done yet, and the start begins.
- With `begun/`, the hall is untouched, and the start gives the restore up.
- With `ready/`, the hall is backed up and wholly old or wholly new, and the start finishes.
"""

import logging
import os
import secrets
import shutil
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.utils.translation import gettext, gettext_noop

from gamehall.config.data_dir import KEY_FILE, replace_on_disk, write_to_disk
from gamehall.database.errors import naming_database_errors
from gamehall.env import env
from gamehall.identity.members_only import is_members_only
from gamehall.identity.models import HallSettings
from gamehall.operations.backups.archive import DATABASE
from gamehall.operations.backups.copying import sqlite_file
from gamehall.operations.backups.folder import back_up
from gamehall.operations.backups.restoring import prepare, put_in_place

logger = logging.getLogger(__name__)

MAX_UNPACKED_BYTES = 4 * 1024**3
INTERRUPTED = gettext_noop("The hall was ended before the restore was through.")


def restore_folder() -> Path:
    """Every start empties it."""
    folder: Path = settings.DATA_DIR / "restore"
    return folder


class Replacement:
    def __init__(self) -> None:
        self.is_ordered = False
        self.failure = ""
        """Why this start did not restore what was ordered, in English."""

    def order(self, backup: Path) -> None:
        """A copy, since the file may be so old that the next backup deletes it."""
        restore_folder().mkdir(mode=0o700, exist_ok=True)
        draft = restore_folder() / f"ordering-{secrets.token_hex(8)}"
        shutil.copyfile(backup, draft)
        draft.replace(restore_folder() / "ordered")
        self.is_ordered = True

    def carry_out(self) -> bool:
        """Whether the secret key has changed, which only a new process takes up."""
        folder = restore_folder()
        try:
            with naming_database_errors():
                self._replace_database(folder)
        except (CommandError, OSError) as error:
            self.failure = getattr(error, "strerror", None) or str(error)
            logger.error("The restore has failed, and the hall is as it was. %s", self.failure)
            shutil.rmtree(folder, ignore_errors=True)
        is_new_key = (folder / "ready").exists() and _take_key(folder / "ready")
        shutil.rmtree(folder, ignore_errors=True)
        return is_new_key

    def problems(self) -> list[str]:
        sentence = gettext("The restore has failed, and the hall is as it was. %(reason)s")
        return [sentence % {"reason": gettext(self.failure)}] if self.failure else []

    def _replace_database(self, folder: Path) -> None:
        begun, ready = folder / "begun", folder / "ready"
        if begun.exists():
            raise CommandError(INTERRUPTED)
        if (folder / "ordered").exists():
            begun.mkdir()
            ordered = (folder / "ordered").replace(begun / "backup.zip")
            back_up("before-restore")
            unpacked = prepare(ordered, begun, MAX_UNPACKED_BYTES)
            if is_members_only():
                _shut(unpacked.database)
            with unpacked.database.open("r+b") as database:
                os.fsync(database.fileno())
            write_to_disk(begun / KEY_FILE, unpacked.secret_key)
            begun.rename(ready)
        if ready.exists():
            put_in_place(ready / DATABASE)


def _shut(database: Path) -> None:
    """A restore never opens a hall to strangers."""
    with sqlite_file(database) as alias:
        stored = HallSettings.objects.using(alias)
        stored.update_or_create(pk=HallSettings.ONLY_ROW, defaults={"members_only": True})


def _take_key(ready: Path) -> bool:
    key = (ready / KEY_FILE).read_text(encoding="utf-8")
    is_new = key != settings.SECRET_KEY and not env.str("SECRET_KEY", default="")
    if is_new:
        replace_on_disk(settings.DATA_DIR / KEY_FILE, key)
    # One rename ends the restore. Deleting the files one by one could be cut short.
    ready.rename(ready.with_name("done"))
    logger.info("Restored a backup.")
    return is_new


replacement = Replacement()
