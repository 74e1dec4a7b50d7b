"""The data folder's file `address`, by which a second command finds the hall that is running."""

from contextlib import suppress
from pathlib import Path

from django.conf import settings

from gamehall.config.data_dir import replace_on_disk


def publish_address(url: str) -> None:
    """Call it once the hall answers."""
    replace_on_disk(_file(), url)


def withdraw_address() -> None:
    """For the owner of the data folder: at its stop, and at its start after a kill."""
    _file().unlink(missing_ok=True)


def published_address() -> str:
    with suppress(FileNotFoundError):
        return _file().read_text(encoding="utf-8")
    return ""


def _file() -> Path:
    file: Path = settings.DATA_DIR / "address"
    return file
