"""The hall's own puzzles, which `tools/find_puzzles` has found. They are in no table."""

from functools import cache
from pathlib import Path

import msgspec

from chess_app.library.rules.puzzle import Puzzle

FILE = Path(__file__).with_name("shipped.jsonl")


@cache
def shipped_puzzles() -> tuple[Puzzle, ...]:
    return tuple(msgspec.json.Decoder(Puzzle).decode_lines(FILE.read_bytes()))
