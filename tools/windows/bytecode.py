"""Compiles Python's sources ahead, since a first start would otherwise compile thousands."""

import subprocess
from collections.abc import Sequence
from pathlib import Path

from tools.windows.conda import local_python


def compile_sources(folder: Path, paths: Sequence[Path], *, standalone: bool) -> None:
    """Tracebacks will name the files of `paths` as within `folder`, and not by this machine's path.

    A `standalone` .pyc lies beside its source, where Python finds it in a zip or with no source.
    """
    # Unpacking changes the times of files, by which Python would take its bytecode for stale.
    flags = ["-q", "-f", "-j", "0", "--invalidation-mode", "unchecked-hash", "-s", str(folder)]
    if standalone:
        flags.append("-b")
    python = [local_python(), "-I", "-W", "ignore::SyntaxWarning"]
    subprocess.run([*map(str, python), "-m", "compileall", *flags, *paths], check=True)
