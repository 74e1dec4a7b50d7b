"""Listing, deleting and zipping files."""

import shutil
from collections.abc import Iterable
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile


def files_in(*paths: Path) -> list[Path]:
    """The paths that are files, and all files below the others, in order."""
    found = (each for path in paths for each in (path, *path.rglob("*")))
    return sorted(each for each in found if each.is_file())


def delete(paths: Iterable[Path]) -> None:
    for path in list(paths):
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)


def write_zip(target: Path, folder: Path, paths: Iterable[Path]) -> None:
    """Zips `paths` under their names within `folder`."""
    # Python finds a package without an __init__ in a zip only if its folder has an entry.
    entries = sorted(each for path in paths for each in (path, *path.rglob("*")))
    with ZipFile(target, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for entry in entries:
            archive.write(entry, entry.relative_to(folder))
