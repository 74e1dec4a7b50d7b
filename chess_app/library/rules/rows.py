"""The lines of lichess's puzzle file, as lichess writes them or as a spreadsheet saves them."""

import csv
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum
from itertools import chain, islice
from zlib import crc32

import chess

from chess_app.library.rules.difficulty import difficulty_at
from chess_app.library.rules.puzzle import Difficulty, Theme
from chess_app.rules.positions import parse_fen
from chess_app.rules.solutions import MAX_SOLVER_MOVES
from gamehall.refusal import Refused, gettext_noop

MAX_LINE_LENGTH = 2000
MAX_FEN_LENGTH = 100
LINES_BEFORE_THE_TABLE = 20
SEPARATORS = ",;\t|"
COLUMNS = {"puzzleid": 0, "fen": 1, "moves": 2, "rating": 3, "themes": 7}
"""Where they are in a file without a header."""
THEMES = {
    "mateIn1": Theme.MATE_IN_ONE,
    "mateIn2": Theme.MATE_IN_TWO,
    "mateIn3": Theme.MATE_IN_THREE,
    "mate": Theme.OTHER,
    "fork": Theme.FORK,
    "pin": Theme.PIN,
    "skewer": Theme.SKEWER,
    "discoveredAttack": Theme.DISCOVERED_ATTACK,
    "hangingPiece": Theme.FREE_PIECE,
}
"""By lichess's names. Of a puzzle's several themes, the first one here counts."""
_PLACEMENT = re.compile(r"(?:[1-8pnbrqkPNBRQK]+/){7}")
_RATING = re.compile(r"([0-9]{1,4})(?:[.,]0{1,2})?")


class Fault(Enum):
    """Why a line is skipped."""

    COLUMNS = gettext_noop("Columns are missing")
    RATING = gettext_noop("The rating is no whole number")
    POSITION = gettext_noop("The position cannot be played")
    MOVES = gettext_noop("The moves are no legal solution")
    LENGTH = gettext_noop("The solution is too long")


class BadRow(ValueError):
    def __init__(self, fault: Fault) -> None:
        self.fault = fault


@dataclass(frozen=True, slots=True)
class Row:
    """The cells that matter, unchecked."""

    line: int
    id: str
    fen: str
    moves: str
    rating: str
    themes: str

    @property
    def key(self) -> str:
        """The id alone would not do: Excel saves 00008 as 8, and 002e5 and 02E05 as 2E+05."""
        name = re.sub("[^0-9A-Za-z]", "", self.id)[:15]
        return f"{name:0>5}-{crc32(f'{self.fen} {self.moves}'.encode()):08x}"

    def checked(self) -> tuple[str, str, int, Theme, Difficulty]:
        """The position, the moves, the rating, the theme and the difficulty. Raises `BadRow`."""
        if not (self.fen and self.moves and self.rating):
            raise BadRow(Fault.COLUMNS)
        if not (number := _RATING.fullmatch(self.rating)):
            raise BadRow(Fault.RATING)
        moves = _legal_moves(_board_of(self.fen), self.moves.split())
        names, rating = self.themes.split(), int(number[1])
        theme = next((ours for name, ours in THEMES.items() if name in names), Theme.OTHER)
        return self.fen, moves, rating, theme, difficulty_at(rating)


def parse_rows(lines: Iterable[str]) -> Iterator[Row]:
    """All but empty lines and headers. Raises `Refused` if the first lines show no puzzle file."""
    numbered = enumerate(lines, 1)
    for number, line in islice(numbered, LINES_BEFORE_THE_TABLE):
        separator = max(SEPARATORS, key=line.count)
        if places := _places_in(_cells_of(line, separator)):
            return _rows_of(chain([(number, line)], numbered), separator, places)
    raise Refused(
        "notPuzzles",
        "This is not lichess's puzzle file, which is a CSV with the columns PuzzleId, FEN, Moves "
        "and Rating.",
    )


def _rows_of(
    numbered: Iterable[tuple[int, str]], separator: str, places: list[int | None]
) -> Iterator[Row]:
    for number, line in numbered:
        cells = _cells_of(line, separator)
        row = Row(
            number, *(cells[at] if at is not None and at < len(cells) else "" for at in places)
        )
        if any(cells) and row.fen.lower() != "fen":
            yield row


def _cells_of(line: str, separator: str) -> list[str]:
    """Line by line, so that a stray quotation mark spoils no other row."""
    cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    return [" ".join(cell.split()) for cell in cells]


def _places_in(cells: list[str]) -> list[int | None] | None:
    """Where the `COLUMNS` are, if this is the header or a puzzle."""
    names = [re.sub("[^a-z]", "", cell.lower()) for cell in cells]
    if {"fen", "moves", "rating"} <= set(names):
        return [names.index(name) if name in names else None for name in COLUMNS]
    if len(cells) > COLUMNS["rating"] and _PLACEMENT.match(cells[COLUMNS["fen"]]):
        return list(COLUMNS.values())
    return None


def _board_of(fen: str) -> chess.Board:
    if len(fen) > MAX_FEN_LENGTH or not fen.isascii():
        raise BadRow(Fault.POSITION)
    try:
        return parse_fen(fen)
    except Refused:
        raise BadRow(Fault.POSITION) from None


def _legal_moves(board: chess.Board, written: list[str]) -> str:
    """The opponent has the first move and the solver the last, so their number is even."""
    if len(written) > 2 * MAX_SOLVER_MOVES:
        raise BadRow(Fault.LENGTH)
    if len(written) % 2:
        raise BadRow(Fault.MOVES)
    try:
        moves = [board.push_uci(uci) for uci in written]
    except ValueError:
        raise BadRow(Fault.MOVES) from None
    if not all(moves):  # python-chess takes 0000 for a move that passes.
        raise BadRow(Fault.MOVES)
    return " ".join(move.uci() for move in moves)
