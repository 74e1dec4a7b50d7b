"""Installs the hall and its libraries for Windows, in as few files as they can run from."""

import subprocess
import sys
from importlib.metadata import Distribution, distributions
from pathlib import Path

from tools.windows.bytecode import compile_sources
from tools.windows.files import delete, write_zip
from tools.windows.pins import PYTHON_VERSION
from tools.windows.places import ROOT

LOOSE = "lib"
ZIPPED = "lib.zip"
UV = [sys.executable, "-m", "uv", "--quiet", "--system-certs"]

HALL = ("gamehall", "dogs", "chess_app", "maze")
"""These keep their sources as files, since the workshop sends the games' rules to the browser."""
OPEN_THEIR_FILES = ("django", "autobahn", "limits")
"""The first two cannot run from a zip. `limits` would list the whole zip twelve times a start."""
METADATA = ("METADATA", "entry_points.txt")
"""The rest of a .dist-info is licences, which are gathered elsewhere, and this machine's paths."""
UNUSED = (
    *("bin", "share", "*-stubs", ".lock", "**/__pycache__", "**/py.typed"),
    *(f"**/*.{kind}" for kind in ("pyi", "pyx", "pxd", "pxi", "lib", "exp", "obj")),
    *(f"{name}/**/test" for name in ("twisted", "autobahn", "hyperlink")),
    *(f"{name}/**/tests" for name in ("networkx", "zope", "regex", "csp")),
    "django/**/*.po",
    "django/conf/*_template",
    *(f"django/contrib/{app}" for app in ("gis", "admindocs", "flatpages", "humanize")),
    "django/contrib/redirects",
    *(f"django/contrib/{app}/locale" for app in ("postgres", "sites", "sessions")),
)


def install(wheel: Path, folder: Path, work: Path) -> list[Distribution]:
    """Installs the wheel with what it needs on Windows, at the pins of requirements.txt."""
    lines = (ROOT / "requirements.txt").read_text().splitlines()
    pins = work / "pins.txt"
    pins.write_text("\n".join(line for line in lines if not line.startswith("-e")))
    target = ["--python-platform", "x86_64-pc-windows-msvc", "--python-version", PYTHON_VERSION]
    flags = ["--python", sys.executable, "--only-binary", ":all:", "--link-mode", "copy"]
    places = ["--target", str(folder), "--constraints", str(pins)]
    subprocess.run([*UV, "pip", "install", *target, *flags, *places, wheel], check=True)

    installed = sorted(distributions(path=[str(folder)]), key=_name_of)
    pinned = {line.partition("==")[0] for line in lines} | {"gamehall"}
    if unpinned := [name for name in map(_name_of, installed) if name not in pinned]:
        raise SystemExit(f"requirements.txt needs a pin for: {', '.join(unpinned)}")
    return installed


def compact(folder: Path) -> None:
    """Compiles all in `folder`, and moves what can run from a zip into one beside it."""
    for pattern in UNUSED:
        delete(folder.glob(pattern))
    delete(path for path in folder.glob("*.dist-info/*") if path.name not in METADATA)
    _drop_other_languages(folder)
    hall = [folder / name for name in HALL]
    others = [path for path in folder.iterdir() if path not in hall]
    compile_sources(folder, hall, standalone=False)
    compile_sources(folder, others, standalone=True)

    others = [path for path in folder.iterdir() if path not in hall]
    zipped = [path for path in others if _runs_from_a_zip(path)]
    write_zip(folder.with_name(ZIPPED), folder, zipped)
    delete(zipped)
    delete(source for path in others for source in path.rglob("*.py"))


def _drop_other_languages(folder: Path) -> None:
    """Django's admin stays in the hall's languages. Its forms' messages stay in all."""
    kept = {"en", *(path.name for path in (ROOT / "locale").iterdir())}
    for app in ("admin", "contenttypes"):
        catalogues = (folder / "django" / "contrib" / app / "locale").iterdir()
        delete(path for path in catalogues if path.name not in kept)


def _runs_from_a_zip(path: Path) -> bool:
    is_compiled = path.suffix in (".pyd", ".dll") or any(path.rglob("*.pyd"))
    # To find a library's version in a zip, Python would list the whole zip at every start.
    return not (is_compiled or path.suffix == ".dist-info" or path.name in OPEN_THEIR_FILES)


def _name_of(distribution: Distribution) -> str:
    return distribution.name.lower().replace("_", "-").replace(".", "-")
