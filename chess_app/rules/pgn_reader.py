"""Reading PGN that people bring.

python-chess's reader passes over what it does not know: it takes the German `Sf3` for the pawn move
`f3`, drops `Nf9`, and ends a game at a blank line. Here every word of a main line must be a move.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

import chess

from chess_app.rules.positions import parse_fen
from chess_app.rules.review import require_reviewable
from gamehall.refusal import Refused

MAX_BYTES = 1024 * 1024
MAX_GAMES = 2500
MAX_TAG_LENGTH = 100
STANDARD_VARIANTS = ("", "standard", "chess", "normal", "from position")

_TOKEN = re.compile(
    r"""
      \[\s*(?P<tag>\w+)\s*"(?P<value>(?:\\.|[^\\\n])*?)"\s*\]
    | \{[^}]*\} | ;.* | ^%.*                                    # comments
    | (?P<unclosed>[{\[])
    | (?P<open>\() | (?P<close>\))
    | (?P<result>1-0|0-1|1/2-1/2|½-½|\*)
    | (?P<numberless>0-0(?:-0)?|--|0000)                        # moves, unlike what follows
    | \d+\s*[.…]+ | \d+(?=\s) | [.…]+                           # move numbers
    | \$\d+ | [!?+\#=±∓∞⩲⩱/-]+ | e\.p\. | N(?=\s)               # annotations
    | (?P<word>[^\s{}()$!?;]+|\S)
    """,
    re.VERBOSE | re.MULTILINE,
)
_SPELLING = str.maketrans(
    {"\r": "\n", "\ufeff": None, "\x1a": None, "–": "-", "×": "x", "♙": None, "♟": None}
    | dict(zip("♔♕♖♗♘♚♛♜♝♞", "KQRBN" * 2, strict=True))
)


@dataclass(slots=True)
class Entry:
    """One game of a file, split into words but not yet played through."""

    tags: dict[str, str] = field(default_factory=dict)
    words: list[str] = field(default_factory=list)
    result: str | None = None
    source: str = ""

    def board(self) -> chess.Board:
        """The main line, played through. Refuses the first move that cannot be played, by name."""
        if (variant := self.tags.get("Variant", "")).lower() not in STANDARD_VARIANTS:
            raise Refused("badPgn", f"This game is {variant}. Only standard chess is reviewed.")
        require_reviewable(len(self.words))
        board = parse_fen(self.tags.get("FEN", chess.STARTING_FEN))
        for word in self.words:
            board.push(_parse_san(board, word))
        return board


def split_games(text: str) -> list[Entry]:
    """The games in `text` that have moves: at least one, or a refusal."""
    entries = []
    for entry in _entries(text.replace("\r\n", "\n").translate(_SPELLING)):
        if entry.words:
            entries.append(entry)
        if len(entries) > MAX_GAMES:
            raise Refused("badPgn", f"This file has more than {MAX_GAMES} games.")
    if not entries:
        raise Refused("badPgn", "No moves were found. A PGN has moves such as 1. e4 e5 2. Nf3.")
    return entries


def _entries(text: str) -> Iterator[Entry]:
    entry, start, depth = Entry(), 0, 0
    for token in _TOKEN.finditer(text):
        kind = token.lastgroup
        if kind == "unclosed" or (kind == "close" and not depth) or (kind == "value" and depth):
            raise _unbalanced(text, token.start())
        if kind in ("open", "close"):
            depth += 1 if kind == "open" else -1
        if depth or kind in (None, "close"):
            continue
        if entry.result or (kind == "value" and entry.words):
            entry.source = text[start : token.start()]
            yield entry
            entry, start = Entry(), token.start()
        if kind == "value":
            entry.tags[token["tag"]] = _printable(re.sub(r'\\([\\"])', r"\1", token["value"]))
        elif kind == "result":
            entry.result = token[0].replace("½", "1/2")
        else:
            entry.words.append(token[0])
    if depth:
        raise _unbalanced(text, len(text.rstrip()))
    entry.source = text[start:]
    yield entry


def _unbalanced(text: str, offset: int) -> Refused:
    line = text.count("\n", 0, offset) + 1
    return Refused("badPgn", f"A tag, comment or variation does not close by line {line}.")


def _parse_san(board: chess.Board, word: str) -> chess.Move:
    try:
        if move := board.parse_san(word):
            return move
        problem = "passes the turn, which is not legal"
    except chess.IllegalMoveError:
        problem = "is not legal"
    except chess.AmbiguousMoveError:
        problem = "is ambiguous"
    except chess.InvalidMoveError:
        problem = "is not a move in English notation"
    number = f"{board.fullmove_number}{'.' if board.turn else '...'}"
    raise Refused("badPgn", f"{number} {_printable(word)[:20]} {problem}.")


def _printable(text: str) -> str:
    return "".join(filter(str.isprintable, text))[:MAX_TAG_LENGTH].strip()
