"""Where Stockfish is."""

import os
import shutil
import sys
from pathlib import Path

from gamehall.refusal import gettext_noop

# Debian installs it among the games, which are often not on PATH.
USUAL_FOLDERS = ("/usr/games", "/usr/local/games", "/usr/local/bin", "/opt/homebrew/bin")
BUNDLED = Path(sys.prefix, "engine")
"""Where the Windows download has Node.js, and Stockfish as a script for it."""
HOW_TO_INSTALL = gettext_noop(
    "Playing against the computer, hints and reviews need Stockfish, which was not found. Install "
    "it with `sudo apt install stockfish` or `brew install stockfish`. On Windows, download it "
    "from stockfishchess.org and set GAMEHALL_STOCKFISH to the program's path."
)


def find_stockfish(named: str = "") -> list[str] | None:
    """The command for the program or script that the operator has `named`.

    If none is named, it is for a native Stockfish in the usual places, or else the bundled one.
    """
    if named.endswith(".js"):
        return _under_node(Path(named))
    if named:
        return [program] if (program := shutil.which(named)) else None
    if program := _first_in([*os.get_exec_path(), *USUAL_FOLDERS, str(BUNDLED)], "stockfish"):
        return [program]
    return _under_node(BUNDLED / "stockfish.js")


def _under_node(script: Path) -> list[str] | None:
    node = script.is_file() and _first_in([str(script.parent), *os.get_exec_path()], "node")
    return [node, str(script)] if node else None


def _first_in(folders: list[str], name: str) -> str | None:
    # For a bare name Windows would also try .js and .cmd, and find the script or npm's wrapper.
    file = f"{name}.exe" if sys.platform == "win32" else name
    return shutil.which(file, path=os.pathsep.join(folders))
