"""Refuses a folder that would not unpack on Windows, or that tells of this machine."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from zipfile import ZipFile

from tools.windows.files import files_in

MAX_PATH = 259
ROOM_FOR_THE_FOLDER = 120
r"""For where it is unpacked, as C:\Users\NAME\OneDrive - SCHOOL\Downloads\Gamehall-1.0-windows."""


def problems_of(top: Path, private_folder: Path) -> Iterator[str]:
    files = files_in(top)
    names = [file.relative_to(top).as_posix() for file in files]
    for name in names:
        if len(name) > MAX_PATH - ROOM_FOR_THE_FOLDER:
            yield f"The path {name} is too long."
    for name, count in Counter(map(str.lower, names)).items():
        if count > 1:
            yield f"Windows cannot tell apart the files named {name}."
    for name, file in zip(names, files, strict=True):
        if any(bytes(private_folder) + b"/" in content for content in _contents_of(file)):
            yield f"{name} holds the path {private_folder}."


def _contents_of(file: Path) -> Iterator[bytes]:
    if file.suffix == ".zip":
        with ZipFile(file) as archive:
            yield from map(archive.read, archive.namelist())
    else:
        yield file.read_bytes()
