"""Compiles C for Windows with Zig, which pip can install and pin."""

import os
import subprocess
from pathlib import Path

from tools.windows.environment import prepared_python
from tools.windows.places import CACHE


def compile_c(target: Path, *arguments: str | Path) -> None:
    zig_cc = [str(prepared_python()), "-m", "ziglang", "cc", "-target", "x86_64-windows-gnu"]
    flags = ["-O2", "-s", "-Wall", "-Werror", "-o", str(target)]
    cache = dict.fromkeys(("ZIG_GLOBAL_CACHE_DIR", "ZIG_LOCAL_CACHE_DIR"), str(CACHE / "zig"))
    subprocess.run([*zig_cc, *flags, *arguments], env=os.environ | cache, check=True)
