"""A backup that a browser sends in pieces, each of which fits into one request."""

import re
import shutil
import time
from contextlib import suppress
from pathlib import Path

from gamehall.operations.backups.replacing import restore_folder
from gamehall.operations.backups.unpacking import ROOM_FOR_COPIES, BadBackup, Flaw
from gamehall.web import unknown_action

MAX_UPLOAD_BYTES = 1024**3
KEEP_UPLOADS_S = 3600
_NAME = re.compile(r"upload-[0-9a-f]{32}")
"""The page makes it up, so that two tabs never write into one file."""


def store_piece(name: str, size: int, offset: int, piece: bytes) -> None:
    """`size` is the whole file's. A piece may come twice. Raises `BadBackup` or `Refused`."""
    if size > MAX_UPLOAD_BYTES:
        raise BadBackup(Flaw.TOO_LARGE)
    if not (_NAME.fullmatch(name) and 0 <= offset <= size - len(piece)):
        raise unknown_action()
    file = restore_folder() / name
    if offset == 0:
        file.parent.mkdir(mode=0o700, exist_ok=True)
        if ROOM_FOR_COPIES * size > shutil.disk_usage(file.parent).free:
            raise BadBackup(Flaw.NO_ROOM)
        file.touch(mode=0o600)
    if not file.exists() or offset > file.stat().st_size:
        raise unknown_action()
    with file.open("r+b") as opened:
        opened.seek(offset)
        opened.write(piece)


def find_upload(name: str) -> Path | None:
    file = restore_folder() / name
    return file if _NAME.fullmatch(name) and file.exists() else None


def prune_uploads() -> None:
    for file in restore_folder().glob("upload-*"):
        with suppress(OSError):
            if abs(time.time() - file.stat().st_mtime) > KEEP_UPLOADS_S:
                file.unlink()
