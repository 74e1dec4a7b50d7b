"""The data folder, which holds the database and the secret key."""

import secrets
import tempfile
from contextlib import suppress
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
            _make_key(key_file)
        return _read_key(key_file)
    except OSError as error:
        raise _unusable(folder, error) from error


def _read_key(file: Path) -> str:
    return file.read_text(encoding="utf-8").strip() if file.exists() else ""


def _make_key(file: Path) -> None:
    """Of two commands that start at once, one makes it."""
    with FileLock(file.with_suffix(".lock"), mode=0o600):
        if not _read_key(file):
            file.touch(mode=0o600)
            file.write_text(secrets.token_urlsafe(50), encoding="utf-8")


def _make_private(folder: Path) -> None:
    """File by file, since the folder may be one that holds other things, and that others read."""
    # SQLite would make its file readable by all. Its -wal and -shm files take that file's mode.
    with suppress(FileExistsError):
        (folder / DATABASE_FILE).touch(mode=0o600, exist_ok=False)
    for name in (DATABASE_FILE, f"{DATABASE_FILE}-wal", f"{DATABASE_FILE}-shm", KEY_FILE):
        # Only a file's owner may change its mode.
        with suppress(FileNotFoundError, PermissionError):
            (folder / name).chmod(0o600)


def _unusable(folder: Path, error: OSError) -> ImproperlyConfigured:
    return ImproperlyConfigured(
        f"Cannot write to the data folder {folder} ({error.strerror}). "
        "Choose another with --data-dir."
    )


def lock_data_dir(folder: Path) -> FileLock:
    """Take the folder for this process, for as long as the returned lock lives."""
    lock = FileLock(folder / LOCK_FILE, mode=0o600, blocking=False)
    try:
        lock.acquire()
    except Timeout as error:
        raise ImproperlyConfigured(
            f"Another Gamehall is using the data folder {folder}. "
            "Stop it, or choose another with --data-dir."
        ) from error
    return lock
