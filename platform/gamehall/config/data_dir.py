"""The data folder, which holds the database and the secret key."""

import os
import secrets
import tempfile
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock, Timeout


def prepare_data_dir(folder: Path) -> str:
    """Make sure that the folder exists and can be written, and return its secret key."""
    key_file = folder / "secret_key"
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        # A temporary file has mode 0600, and linking it never shows anyone half a key.
        with tempfile.NamedTemporaryFile("w", dir=folder) as draft:
            if not key_file.exists():
                draft.write(secrets.token_urlsafe(50))
                draft.flush()
                os.link(draft.name, key_file)
        return key_file.read_text().strip()
    except FileExistsError as error:
        if key_file.is_file():
            return key_file.read_text().strip()
        raise _unusable(folder, error) from error
    except OSError as error:
        raise _unusable(folder, error) from error


def _unusable(folder: Path, error: OSError) -> ImproperlyConfigured:
    return ImproperlyConfigured(
        f"Cannot write to the data folder {folder} ({error.strerror}). "
        "Choose another with --data-dir."
    )


def lock_data_dir(folder: Path) -> FileLock:
    """Take the folder for this process, for as long as the returned lock lives."""
    lock = FileLock(folder / "serve.lock", blocking=False)
    try:
        lock.acquire()
    except Timeout as error:
        raise ImproperlyConfigured(
            f"Another Gamehall is using the data folder {folder}. "
            "Stop it, or choose another with --data-dir."
        ) from error
    return lock
