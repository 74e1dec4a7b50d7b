"""Compiles launcher.c into the two programs that a teacher sees."""

import io
import os
import subprocess
import sys
from pathlib import Path

import resvg_py
from PIL import Image

from tools.windows.places import CACHE, HERE, ROOT

LAUNCHERS = {
    "Gamehall": ['-DCOMMAND=L"start"', "-DSTAYS_OPEN=0"],
    "Recover password": ['-DCOMMAND=L"recover"', "-DSTAYS_OPEN=1"],
}
ZIG_CC = [sys.executable, "-m", "ziglang", "cc", "-target", "x86_64-windows-gnu", "-O2", "-s"]


def add_launchers(top: Path, work: Path, version: str) -> None:
    logo = resvg_py.svg_to_bytes(svg_path=str(ROOT / "static/hall/logo.svg"), width=256, height=256)
    Image.open(io.BytesIO(bytes(logo))).save(work / "logo.ico")
    (work / "launcher.manifest").write_text((HERE / "launcher.manifest").read_text())
    numbers = ",".join(version.split(".")[:3])
    variables = os.environ | {"ZIG_GLOBAL_CACHE_DIR": str(CACHE / "zig")}
    for name, defines in LAUNCHERS.items():
        resources = work / "launcher.rc"
        template = (HERE / "launcher.rc").read_text()
        resources.write_text(template.format(name=name, version=version, numbers=numbers))
        flags = ["-municode", "-Wall", "-Werror", f'-DTITLE=L"{name}"', *defines]
        sources = [HERE / "launcher.c", resources]
        command = [*ZIG_CC, *flags, *map(str, sources), "-o", str(top / f"{name}.exe")]
        subprocess.run(command, cwd=work, env=variables, check=True)
