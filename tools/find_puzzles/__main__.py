"""Finds the hall's own chess puzzles in games between the engine's low levels.

    PYTHONPATH=platform python -m tools.find_puzzles [--each 72] [--seed 1] [--games 499] [FILE]

With one release of Stockfish, one seed always gives the same file.
"""

import argparse
import sys
from pathlib import Path

import msgspec

from chess_app.engine.binary import HOW_TO_INSTALL, find_stockfish
from chess_app.library.shipped import FILE
from tools.find_puzzles.engine import open_engine
from tools.find_puzzles.finding import Finder


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=FILE)
    parser.add_argument("--each", type=int, default=72, help="the most of each theme")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--games", type=int, default=499, help="the most that are played")
    options = parser.parse_args()
    command = find_stockfish() or sys.exit(HOW_TO_INSTALL)
    with open_engine(command) as engine, options.file.open("wb", buffering=0) as file:
        finder = Finder(engine, options.each)
        for game in range(1, options.games + 1):
            for puzzle in finder.search_game(options.seed, game):
                file.write(msgspec.json.encode(puzzle) + b"\n")
            print(f"After game {game}, {finder.missing.total()} are missing.", flush=True)
            if not finder.missing.total():
                return


if __name__ == "__main__":
    main()
