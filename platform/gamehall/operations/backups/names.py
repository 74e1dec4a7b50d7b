"""The hall's own backups are named for their time and reason: `2027-03-01-081500-daily.zip`.

Any other file in their folder is the operator's own, and is left alone.
"""

import re
import time
from datetime import datetime, timedelta
from pathlib import Path

from django.utils import timezone

from gamehall.config.data_dir import KEEP_BACKUPS_DAYS

_CLOCKS_DIFFER_BY_S = 60
"""A network drive dates a file by its own clock."""
_TIME = "%Y-%m-%d-%H%M%S"
_NAME = re.compile(r"(\d{4}-\d\d-\d\d-\d{6})-(daily|stop|manual|before-.+)\.zip")


def new_name(reason: str) -> str:
    return f"{timezone.localtime():{_TIME}}-{reason}.zip"


def time_in_name(file: Path) -> datetime | None:
    try:
        return datetime.strptime(found[1], _TIME) if (found := _NAME.fullmatch(file.name)) else None
    except ValueError:
        return None


def reason_in_name(file: Path) -> str:
    return file.stem.split("-", 4)[-1]


def backups_in(place: Path) -> list[Path]:
    """The newest first. A folder that cannot be read has none, and the next backup says why."""
    try:
        return sorted(filter(time_in_name, place.iterdir()), key=_recency, reverse=True)
    except OSError:
        return []


def _recency(file: Path) -> tuple[bool, float, str]:
    """Not by name, which goes back with the time zone. Files from the future come last."""
    written_s = file.stat().st_mtime
    return written_s < time.time() + _CLOCKS_DIFFER_BY_S, written_s, file.name


def delete_old_backups(place: Path) -> None:
    """The newest always stays."""
    oldest_kept = f"{timezone.localtime() - timedelta(days=KEEP_BACKUPS_DAYS):{_TIME}}"
    for file in backups_in(place)[1:]:
        if file.name < oldest_kept:
            file.unlink()
