"""`python -m testkit.wheel FILE` checks that a wheel has all that a hall reads, and no tests."""

import subprocess
import sys
from pathlib import PurePosixPath
from zipfile import ZipFile

from testkit.server import ROOT

PLACES = {
    "platform/gamehall": "gamehall",
    **{game: game for game in ("dogs", "chess_app", "maze")},
    **{folder: f"gamehall/assets/{folder}" for folder in ("templates", "static", "locale")},
}
"""The folders of a checkout, and where a wheel has them."""
MADE_BY_THE_BUILD = [
    "static/built/**/*.gz",
    "static/built/**/*",
    "static/vendor/**/*",
    "static/vendor/pyodide/*.wasm",
    "static/vendor/pyodide/*.whl",
]


def expected_files():
    listing = subprocess.check_output(["git", "ls-files", "-z", *PLACES], cwd=ROOT, text=True)
    files = [path for path in listing.split("\0") if path and "/tests/" not in path]
    files += [path.removesuffix(".po") + ".mo" for path in files if path.endswith(".po")]
    for pattern in MADE_BY_THE_BUILD:
        made = [path.relative_to(ROOT).as_posix() for path in ROOT.glob(pattern) if path.is_file()]
        assert made, f"The build has made no {pattern}"
        files += made
    return {
        place + path.removeprefix(folder)
        for path in files
        for folder, place in PLACES.items()
        if path.startswith(f"{folder}/")
    }


def main(wheel):
    with ZipFile(wheel) as archive:
        found = set(archive.namelist())
    missing = sorted(expected_files() - found)
    assert not missing, f"The wheel lacks {missing}"
    extra = [path for path in found if {"tests", "__pycache__"} & set(PurePosixPath(path).parts)]
    assert not extra, f"The wheel should not have {extra}"
    print(f"The wheel has all {len(found)} files.")


if __name__ == "__main__":
    main(sys.argv[1])
