"""The data folder, which holds the database, the secret key and the backups."""

import os
import secrets
import tempfile
from contextlib import ExitStack, suppress
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock, Timeout

DATABASE_FILE = "gamehall.sqlite3"
KEY_FILE = "secret_key"
LOCK_FILE = "serve.lock"
KEEP_BACKUPS_DAYS = 30


def prepare_data_dir(folder: Path) -> str:
    """Make sure that the folder exists and can be written, and return its secret key."""
    key_file = folder / KEY_FILE
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        _make_private(folder)
        tempfile.TemporaryFile(dir=folder).close()
        if not _read_key(key_file):
            # Of two commands that start at once, one makes it.
            with FileLock(key_file.with_suffix(".lock"), mode=0o600):
                if not _read_key(key_file):
                    write_to_disk(key_file, secrets.token_urlsafe(50))
        return _read_key(key_file)
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot write to the data folder {folder} ({error.strerror}). "
            "Choose another with --data-dir."
        ) from error


def _read_key(file: Path) -> str:
    return file.read_text(encoding="utf-8").strip() if file.exists() else ""


def write_to_disk(file: Path, text: str) -> None:
    """Returns once a power cut can no longer lose it. Only this user can read a new file."""
    file.touch(mode=0o600)
    with file.open("w", encoding="utf-8") as opened:
        opened.write(text)
        opened.flush()
        os.fsync(opened.fileno())


def replace_on_disk(file: Path, text: str) -> None:
    """`write_to_disk` in one step: a reader or a kill finds the old text or the new."""
    write_to_disk(draft := file.with_name(f"{file.name}.draft"), text)
    draft.replace(file)


def _make_private(folder: Path) -> None:
    """File by file, since the folder may be one that holds other things, and that others read."""
    # SQLite would make its file readable by all. Its -wal and -shm files take that file's mode.
    with suppress(FileExistsError):
        (folder / DATABASE_FILE).touch(mode=0o600, exist_ok=False)
    for name in (DATABASE_FILE, f"{DATABASE_FILE}-wal", f"{DATABASE_FILE}-shm", KEY_FILE):
        # Only a file's owner may change its mode.
        with suppress(FileNotFoundError, PermissionError):
            (folder / name).chmod(0o600)


def lock_data_dir(folder: Path, advice: str = "choose another with --data-dir") -> ExitStack:
    """Take the folder until the result is closed. A process that has it may take it again."""
    lock = FileLock(
        folder / LOCK_FILE, mode=0o600, blocking=False, thread_local=False, is_singleton=True
    )
    held = ExitStack()
    try:
        held.enter_context(lock)
    except Timeout as error:
        raise ImproperlyConfigured(
            f"Another Gamehall is using the data folder {folder}. Stop it, or {advice}."
        ) from error
    return held
