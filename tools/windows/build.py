"""The steps of the build, in order."""

import shutil
import subprocess
import tempfile
import tomllib
from pathlib import Path

from tools.windows import libraries
from tools.windows.checks import problems_of
from tools.windows.dlls import add_dlls
from tools.windows.engine import add_engine
from tools.windows.files import files_in, write_zip
from tools.windows.interpreter import add_python
from tools.windows.launchers import add_launchers
from tools.windows.licences import write_licences
from tools.windows.places import CACHE, PROGRAM, ROOT


def build(wheel: Path | None, out_dir: Path) -> None:
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    target = out_dir / f"Gamehall-{version}-windows.zip"
    with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
        work = Path(scratch)
        top = work / "top"
        _lay_out(top, work, wheel, version)

        _announce("Checking and zipping")
        # The path of a checkout such as /src is in many a file by chance.
        if problems := list(problems_of(top, ROOT if len(ROOT.parts) > 2 else CACHE)):
            raise SystemExit("\n".join(problems))
        write_zip(work / target.name, top, top.iterdir())
        out_dir.mkdir(parents=True, exist_ok=True)
        shutil.move(work / target.name, target)
        sizes = [file.stat().st_size for file in files_in(top)]
    print(
        f"{target}: {target.stat().st_size / 1e6:.0f} MB, "
        f"and {sum(sizes) / 1e6:.0f} MB in {len(sizes)} files when unpacked"
    )


def _lay_out(top: Path, work: Path, wheel: Path | None, version: str) -> None:
    program = top / PROGRAM
    program.mkdir(parents=True)
    _announce("Building the hall")
    source = Path(shutil.copy(_package("sdist", work), program))
    wheel = wheel or _package("wheel", work)

    _announce("Adding Python")
    add_python(program, work)
    _announce("Adding the chess engine")
    add_engine(program)

    _announce("Adding the libraries")
    folder = program / libraries.LOOSE
    installed = libraries.install(wheel, folder, work)
    vendor = folder / "gamehall/assets/static/vendor"
    write_licences(top / "Licences.txt", source.name, installed, vendor)
    libraries.compact(folder)

    _announce("Compiling the launchers")
    add_launchers(top, work, version)
    add_dlls(program)


def _package(kind: str, work: Path) -> Path:
    command = [*libraries.UV, "build", f"--{kind}", "--out-dir", str(work / kind), str(ROOT)]
    subprocess.run(command, check=True)
    (package,) = (work / kind).glob("gamehall-*")
    return package


def _announce(step: str) -> None:
    print(f"{step} ...", flush=True)
