"""One game of a file, and playing it through."""

from dataclasses import dataclass, field

import chess

from chess_app.rules.pgn.results import standard_result
from chess_app.rules.positions import parse_fen, repair_fen
from chess_app.rules.review import require_reviewable
from gamehall.refusal import Refused

STANDARD_VARIANTS = ("", "?", "standard", "chess", "classical", "normal", "fromposition")
QUOTED_LENGTH = 20


@dataclass(slots=True)
class PgnGame:
    tags: dict[str, str] = field(default_factory=dict)
    words: list[str] = field(default_factory=list)
    """The main line, in which every word must be a move."""
    ending: str = ""
    """The result as it was written after the moves."""
    may_end_in_forfeit: bool = False
    """Whether the last word is a `0-0` that is the result, if it cannot be castling."""
    unclosed_at: int | None = None
    """The line of a tag, comment or variation that does not close."""
    source: str = ""
    """The part of the file that holds this game and no other."""

    @property
    def result(self) -> str:
        tagged = standard_result(self.tags.get("Result", ""))
        return standard_result(self.ending) if tagged == "*" else tagged

    def start(self) -> chess.Board:
        """The first position. Refuses whatever is wrong with the game, except for its moves."""
        if self.unclosed_at:
            raise Refused(
                "badPgn",
                "A tag, comment or variation does not close by line %(line)s.",
                line=self.unclosed_at,
            )
        variant = self.tags.get("Variant", "")
        if variant.lower().replace(" ", "") not in STANDARD_VARIANTS:
            raise Refused(
                "badPgn",
                "This game is %(variant)s. Only standard chess is reviewed.",
                variant=variant,
            )
        require_reviewable(len(self.words))
        fen = self.tags.get("FEN")
        return parse_fen(repair_fen(fen)) if fen else chess.Board()

    def board(self) -> chess.Board:
        """The main line, played through. Refuses the first thing that is wrong, by name."""
        board = self.start()
        for ply, word in enumerate(self.words, start=1):
            if ply == len(self.words) and self.may_end_in_forfeit and not _can_castle_short(board):
                break
            board.push(_parse_san(board, word))
        return board


def _can_castle_short(board: chess.Board) -> bool:
    return any(map(board.is_kingside_castling, board.generate_castling_moves()))


def _parse_san(board: chess.Board, word: str) -> chess.Move:
    quoted = f"{board.fullmove_number}{'.' if board.turn else '...'} {word[:QUOTED_LENGTH]}"
    try:
        move = board.parse_san(word)
    except chess.IllegalMoveError:
        raise Refused("badPgn", "%(move)s is not legal.", move=quoted) from None
    except chess.AmbiguousMoveError:
        raise Refused("badPgn", "%(move)s is ambiguous.", move=quoted) from None
    except chess.InvalidMoveError:
        raise Refused(
            "badPgn", "%(move)s is not a move in English notation.", move=quoted
        ) from None
    if not move:
        raise Refused("badPgn", "%(move)s passes the turn, which is not legal.", move=quoted)
    return move
