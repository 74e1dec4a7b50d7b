"""The folder of the backups that the hall makes by itself, each named for its time and reason."""

import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path

from django.conf import settings
from django.contrib.auth.models import User
from django.core.management import CommandError
from django.db.migrations import Migration
from django.utils import timezone

from gamehall.config.data_dir import KEEP_BACKUPS_DAYS
from gamehall.identity.models import Player
from gamehall.operations.backups.archive import DRAFT_PREFIX, write_backup
from gamehall.operations.locks import Lock, holding
from gamehall.results.models import Result

_NAME = re.compile(r"\d{4}-\d\d-\d\d-\d{6}-(daily|stop|before-.+)\.zip")
"""Any other file in the folder is the operator's own, and is left alone."""


def is_daily_backup_due() -> bool:
    """Whether the hall has been used, and has no backup of today of any kind."""
    place, today = settings.BACKUP_DIR, timezone.localdate().isoformat()
    if place is None or any(file.name.startswith(today) for file in _backups_in(place)):
        return False
    return _has_been_used()


def back_up_daily() -> None:
    """Of the nodes that try at once, one makes it."""
    with _open_folder() as place:
        if is_daily_backup_due():
            _add(place, "daily")


def back_up_at_stop() -> None:
    """A hall that runs for one lesson would otherwise have that lesson in no backup."""
    if _has_been_used():
        with _open_folder() as place:
            _add(place, "stop")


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


def _backups_in(place: Path) -> list[Path]:
    """A folder that cannot be read has none. The backup that is then due reports the cause."""
    try:
        return [file for file in place.iterdir() if _NAME.fullmatch(file.name)]
    except OSError:
        return []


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


def _add(place: Path, reason: str) -> Path:
    """Old backups go only once a new one is whole, so the newest always stays."""
    now = timezone.localtime()
    target = place / f"{now:%Y-%m-%d-%H%M%S}-{reason}.zip"
    write_backup(target)
    oldest_kept = f"{now - timedelta(days=KEEP_BACKUPS_DAYS):%Y-%m-%d-%H%M%S}"
    for file in _backups_in(place):
        if file.name < oldest_kept:
            file.unlink()
    return target
