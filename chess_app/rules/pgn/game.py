"""One game of a file, and playing it through."""

from dataclasses import dataclass, field

import chess

from chess_app.rules.annotated.tree import Tree
from chess_app.rules.pgn.lines import Lines
from chess_app.rules.pgn.results import standard_result
from chess_app.rules.pgn.variations import grow_tree, parse_san
from chess_app.rules.positions import parse_fen, repair_fen
from chess_app.rules.review import require_reviewable
from gamehall.refusal import Refused

STANDARD_VARIANTS = ("", "?", "standard", "chess", "classical", "normal", "fromposition")


@dataclass(slots=True)
class PgnGame:
    tags: dict[str, str] = field(default_factory=dict)
    lines: Lines = field(default_factory=Lines)
    ending: str = ""
    """The result as it was written after the moves."""
    may_end_in_forfeit: bool = False
    """Whether the last word is a `0-0` that is the result, if it cannot be castling."""
    unclosed_at: int | None = None
    """The line of a tag, comment or variation that does not close."""
    source: str = ""
    """The part of the file that holds this game and no other."""

    @property
    def words(self) -> list[str]:
        """The main line, in which every word must be a move."""
        return [word.san for word in self.lines.main]

    @property
    def result(self) -> str:
        tagged = standard_result(self.tags.get("Result", ""))
        return standard_result(self.ending) if tagged == "*" else tagged

    def start(self) -> chess.Board:
        """The first position. Refuses whatever keeps the game from a review, except its moves."""
        board = self._position()
        require_reviewable(len(self.lines.main))
        return board

    def board(self) -> chess.Board:
        """The main line, played through for a review. Refuses the first thing that is wrong."""
        return self._play(self.start())

    def tree(self, *, may_go_on: bool = True) -> tuple[Tree, list[Refused]]:
        """As `grow_tree`. Refuses a wrong position or main line, whose length the caller bounds."""
        plies = len(self._play(self._position()).move_stack)
        return grow_tree(self._position(), self.lines, plies, may_go_on=may_go_on)

    def _position(self) -> chess.Board:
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
                "This game is %(variant)s. The hall has only standard chess.",
                variant=variant,
            )
        fen = self.tags.get("FEN")
        return parse_fen(repair_fen(fen)) if fen else chess.Board()

    def _play(self, board: chess.Board) -> chess.Board:
        words = self.words
        for ply, word in enumerate(words, start=1):
            if ply == len(words) and self.may_end_in_forfeit and not _can_castle_short(board):
                break
            board.push(parse_san(board, word))
        return board


def _can_castle_short(board: chess.Board) -> bool:
    return any(map(board.is_kingside_castling, board.generate_castling_moves()))
