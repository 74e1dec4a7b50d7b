"""The folder of the backups that the hall makes by itself."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.contrib.auth.models import User
from django.core.management import CommandError
from django.db.migrations import Migration
from django.utils import timezone

from gamehall.identity.models import Player
from gamehall.operations.backups.archive import DRAFT_PREFIX, write_backup
from gamehall.operations.backups.names import backups_in, delete_old_backups, new_name
from gamehall.operations.backups.second_folder import copy_newest_backup
from gamehall.operations.locks import Lock, holding
from gamehall.results.models import Result


def own_backups() -> list[Path]:
    """The newest first."""
    return backups_in(settings.BACKUP_DIR) if settings.BACKUP_DIR else []


def is_daily_backup_due() -> bool:
    """Whether the hall has been used, and has no backup of today of any kind."""
    today = timezone.localdate().isoformat()
    if settings.BACKUP_DIR is None or any(file.name.startswith(today) for file in own_backups()):
        return False
    return _has_been_used()


def back_up(reason: str) -> None:
    with _open_folder() as place:
        _add(place, reason)


def back_up_daily() -> None:
    """Of the nodes that try at once, one makes it."""
    with _open_folder() as place:
        if is_daily_backup_due():
            _add(place, "daily")


def back_up_at_stop() -> None:
    """A hall that runs for one lesson would otherwise have that lesson in no backup."""
    if _has_been_used():
        back_up("stop")


def back_up_before(migration: Migration) -> Path:
    reason = f"before-{migration.app_label}-{migration.name}"
    with _open_folder() as place:
        made = _add(place, reason)
        # A service that is restarted for ever on a failing migration must not fill the disk.
        for earlier in set(place.glob(f"{timezone.localdate()}-*-{reason}.zip")) - {made}:
            earlier.unlink()
    return made


def _has_been_used() -> bool:
    """A hall that has lost its database must not push out its backups with empty ones."""
    return any(model._default_manager.exists() for model in (Player, User, Result))


@contextmanager
def _open_folder() -> Iterator[Path]:
    place = settings.BACKUP_DIR
    if place is None:
        raise CommandError("A cluster's backups need a folder: set GAMEHALL_BACKUP_DIR.")
    try:
        with holding(Lock.BACKUPS):
            place.mkdir(mode=0o700, parents=True, exist_ok=True)
            # A process that was killed leaves its draft.
            for draft in place.glob(f"{DRAFT_PREFIX}*"):
                shutil.rmtree(draft)
            yield place
    except OSError as error:
        raise CommandError(f"Cannot write to the folder {place}: {error.strerror}.") from error
    copy_newest_backup()


def _add(place: Path, reason: str) -> Path:
    """Old backups go only once a new one is whole."""
    target = place / new_name(reason)
    write_backup(target)
    delete_old_backups(place)
    return target
