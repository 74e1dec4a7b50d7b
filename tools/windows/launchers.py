"""Compiles launcher.c into the two programs that a teacher sees."""

import io
import shutil
from pathlib import Path

import resvg_py
from PIL import Image

from tools.windows.compiler import compile_c
from tools.windows.places import HERE, ROOT

LAUNCHERS = {
    "Gamehall": ['-DCOMMAND=L"start"', "-DSTAYS_OPEN=0"],
    "Recover password": ['-DCOMMAND=L"recover"', "-DSTAYS_OPEN=1"],
}


def add_launchers(top: Path, work: Path, version: str) -> None:
    logo = resvg_py.svg_to_bytes(svg_path=str(ROOT / "static/hall/logo.svg"), width=256, height=256)
    Image.open(io.BytesIO(bytes(logo))).save(work / "logo.ico")
    shutil.copy(HERE / "launcher.manifest", work)
    template, resources = (HERE / "launcher.rc").read_text(), work / "launcher.rc"
    numbers = ",".join(version.split(".")[:3])
    for name, defines in LAUNCHERS.items():
        resources.write_text(template.format(name=name, version=version, numbers=numbers))
        flags = ["-municode", f'-DTITLE=L"{name}"', *defines]
        compile_c(top / f"{name}.exe", *flags, HERE / "launcher.c", resources)
