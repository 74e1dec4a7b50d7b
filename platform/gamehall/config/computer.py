"""The settings that belong to this computer, and so stay when a backup is restored.

They are the file `computer.json` in the data folder. The hall's other stored settings are in its
database: see `HallSettings`.
"""

from pathlib import Path
from typing import Any

import msgspec
from filelock import FileLock

from gamehall.config.data_dir import replace_on_disk

FILE = "computer.json"


class ComputerSettings(msgspec.Struct, frozen=True):
    format: int = 1
    port: int = 8080
    """Where `start` listened last."""
    other_devices: bool = False
    second_backup_folder: str = ""


def read_computer_settings(data_dir: Path) -> ComputerSettings:
    """A file that is missing or damaged gives the defaults, which let nobody in."""
    try:
        return msgspec.json.decode((data_dir / FILE).read_bytes(), type=ComputerSettings)
    except (FileNotFoundError, msgspec.DecodeError, UnicodeError):
        return ComputerSettings()


def change_computer_settings(data_dir: Path, **changes: Any) -> None:
    with FileLock(data_dir / "computer.lock", mode=0o600):
        stored = read_computer_settings(data_dir)
        if (changed := msgspec.structs.replace(stored, **changes)) != stored:
            replace_on_disk(data_dir / FILE, msgspec.json.encode(changed).decode())
