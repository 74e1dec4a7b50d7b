"""Where Stockfish is."""

import os
import shutil

from gamehall.refusal import gettext_noop

# Debian installs it among the games, which are often not on PATH.
USUAL_FOLDERS = ("/usr/games", "/usr/local/games", "/usr/local/bin", "/opt/homebrew/bin")
HOW_TO_INSTALL = gettext_noop(
    "Playing against the computer, hints and reviews need Stockfish, which was not found. Install "
    "it with `sudo apt install stockfish` or `brew install stockfish`. On Windows, download it "
    "from stockfishchess.org and set GAMEHALL_STOCKFISH to the program's path."
)


def find_stockfish(named: str = "") -> str | None:
    """The program that the operator has `named`, or else one in the usual places."""
    if named:
        return shutil.which(named)
    return shutil.which("stockfish", path=os.pathsep.join([*os.get_exec_path(), *USUAL_FOLDERS]))
