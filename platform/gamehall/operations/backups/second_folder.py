"""A copy of the newest backup in a second folder, such as a USB stick that is not always there."""

import os
import shutil
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile

import psutil
from django.conf import settings
from django.utils.translation import gettext

from gamehall.config.computer import change_computer_settings, read_computer_settings
from gamehall.operations.backups.archive import DRAFT_PREFIX
from gamehall.operations.backups.names import backups_in, delete_old_backups
from gamehall.operations.locks import Lock, holding
from gamehall.refusal import Refused

_DRIVES = ("/media/", "/run/media/", "/Volumes/")
"""Where Linux and macOS mount a stick. Windows calls its drive removable."""


def second_folder() -> str:
    """As the superuser named it, or nothing."""
    return read_computer_settings(settings.DATA_DIR).second_backup_folder


def copies_folder() -> Path | None:
    """Each hall has its own in there, so that a new hall never deletes an old one's backups."""
    named = second_folder()
    return Path(named, f"Gamehall-{settings.COOKIE_TAG}") if named else None


def name_second_folder(typed: str) -> None:
    """Nothing stops the copying. Raises `Refused`."""
    # Windows' "Copy as path" adds quotes, and "E:" alone would be E's current folder.
    text = typed.strip().strip('"')
    text += os.sep if text.endswith(":") else ""
    if text:
        _check_folder(Path(text))
    change_computer_settings(settings.DATA_DIR, second_backup_folder=text)


def removable_drives() -> list[str]:
    drives = psutil.disk_partitions()
    return [
        d.mountpoint for d in drives if "removable" in d.opts or d.mountpoint.startswith(_DRIVES)
    ]


def copy_newest_backup() -> None:
    """If it is not there yet, and the folder is. `problems` tells when it has not worked."""
    if _is_behind():
        with holding(Lock.BACKUPS), suppress(OSError):
            _copy(backups_in(settings.BACKUP_DIR)[0])


def problems() -> list[str]:
    sentence = gettext(
        "The last backup has not reached %(folder)s. If that is a USB stick, plug it in and check "
        "that it has room: the hall tries again every five minutes."
    )
    return [sentence % {"folder": second_folder()}] if _is_behind() else []


def _is_behind() -> bool:
    place = copies_folder()
    own = backups_in(settings.BACKUP_DIR) if place and settings.BACKUP_DIR else []
    return bool(place and own and place / own[0].name not in backups_in(place))


def _copy(backup: Path) -> None:
    if (place := copies_folder()) is None:
        return
    # Without `parents`: the folder of a stick that is away must not be made on the laptop's disk.
    place.mkdir(mode=0o700, exist_ok=True)
    draft = place / f"{DRAFT_PREFIX}copy"
    try:
        with backup.open("rb") as source, draft.open("wb") as copy:
            shutil.copyfileobj(source, copy)
            copy.flush()
            os.fsync(copy.fileno())
        draft.replace(place / backup.name)
    finally:
        draft.unlink(missing_ok=True)
    delete_old_backups(place)


def _check_folder(folder: Path) -> None:
    try:
        if not (folder.is_absolute() and folder.is_dir()):
            raise Refused(
                "badFolder", "The hall's computer has no such folder. Give the folder's whole path."
            )
        if folder.resolve().is_relative_to(settings.DATA_DIR.resolve()):
            raise Refused("badFolder", "Choose a folder outside the hall's own, on another disk.")
        TemporaryFile(dir=folder).close()
    except OSError as error:
        raise Refused("badFolder", "The hall cannot write to that folder.") from error
