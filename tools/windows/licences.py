"""Gathers the licences of all that the zip holds into one text."""

import json
import re
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distribution
from pathlib import Path

from tools.windows.conda import windows_package
from tools.windows.engine import stockfish_files
from tools.windows.files import files_in
from tools.windows.pins import CONDA, STOCKFISH
from tools.windows.places import HERE

LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
NOT_PLAIN_TEXT = (".rtf", ".docx")


def write_licences(target: Path, source: str, libraries: list[Distribution], vendor: Path) -> None:
    """`source` names the hall's source archive. `vendor` has the libraries for the browser."""
    preface = (HERE / "licences.txt").read_text().format(source=source, engine=STOCKFISH.version)
    sections = [
        _section(f"Stockfish.js {STOCKFISH.version}", [stockfish_files() / "Copying.txt"]),
        _section("mingw-w64, whose start-up code is in the launchers", [_mingw_licence()]),
        *_of_conda_packages(),
        *map(_of_library, libraries),
        *(
            _section(f"{file.parent.relative_to(vendor)}, for the browser", [file])
            for file in files_in(vendor)
            if LICENCE_FILE.match(file.name)
        ),
    ]
    # The byte order mark and the line ends are for Notepad.
    target.write_text("\n\n".join([preface, *sections]), encoding="utf-8-sig", newline="\r\n")


def _mingw_licence() -> Path:
    return Path(str(distribution("ziglang").locate_file("ziglang/lib/libc/mingw/COPYING")))


def _of_conda_packages() -> Iterator[str]:
    for name, pin in CONDA.items():
        info = windows_package(name) / "info"
        licence = json.loads((info / "index.json").read_text())["license"]
        files = files_in(info / "licenses")
        texts = [file for file in files if file.suffix.lower() not in NOT_PLAIN_TEXT]
        yield _section(f"{name} {pin.version}: {licence}", texts)


def _of_library(library: Distribution) -> str:
    metadata = library.metadata
    classifiers = [each for each in metadata.get_all("Classifier", []) if "License ::" in each]
    stated = [*metadata.get_all("License-Expression", []), *metadata.get_all("License", [])]
    texts = [
        Path(str(file.locate()))
        for file in library.files or []
        if file.parts[0].endswith(".dist-info") and LICENCE_FILE.search("/".join(file.parts[1:]))
    ]
    if not (texts or stated or classifiers):
        raise SystemExit(f"{library.name} states no licence.")
    remarks = [*(stated or classifiers), *metadata.get_all("Project-URL", [])]
    return _section(f"{library.name} {library.version}", texts, remarks)


def _section(title: str, files: Iterable[Path], remarks: Iterable[str] = ()) -> str:
    texts = (file.read_text(encoding="utf-8", errors="replace").strip() for file in files)
    return "\n\n".join(["\n".join(["=" * 80, title, *remarks, "=" * 80]), *texts])
