"""Moves with their variations, comments and shapes, as they are stored and sent to a page.

A line is a list, so nesting is the depth of variations and not the length of a game.
"""

import re
from collections.abc import Iterable, Iterator
from typing import Annotated

import chess
import chess.pgn
import msgspec

from chess_app.rules.annotated.comments import (
    COMMAND,
    SHAPE,
    plain_shape,
    read_comments,
    write_comments,
)
from chess_app.rules.annotated.plain_text import normalise
from chess_app.rules.positions import parse_fen
from gamehall.refusal import Refused

MAX_CHAPTERS = 64
MAX_MOVES = 3000
MAX_DEPTH = 10
MAX_COMMENT_LENGTH = 4000
MAX_SHAPES = 100
MAX_NAG = 255
LIMITS = {
    "chapters": MAX_CHAPTERS,
    "moves": MAX_MOVES,
    "depth": MAX_DEPTH,
    "comment": MAX_COMMENT_LENGTH,
    "shapes": MAX_SHAPES,
}
"""For a page, which refuses at once what the server would."""
TOO_BIG = "tooBig"
"""The code of a refusal for one of these limits."""

Shape = Annotated[str, msgspec.Meta(pattern=rf"\A{SHAPE}\Z")]
Nag = Annotated[int, msgspec.Meta(ge=0, le=MAX_NAG)]


class Move(msgspec.Struct, omit_defaults=True):
    uci: str
    comment: str = ""
    intro: str = ""
    """A comment before the move."""
    nags: list[Nag] = []
    shapes: list[Shape] = []
    commands: str = ""
    """Such as `[%clk 0:03:00]`. They are carried along, and not shown."""
    variations: list[list["Move"]] = []
    """Lines that are played instead of this move."""


class Tree(msgspec.Struct, omit_defaults=True):
    fen: str
    comment: str = ""
    shapes: list[Shape] = []
    commands: str = ""
    line: list[Move] = []

    def moves(self) -> Iterator[Move]:
        """Those of all its lines."""
        lines = [self.line]
        for line in lines:
            for move in line:
                lines += move.variations
                yield move

    def with_notes(self) -> "Iterator[Tree | Move]":
        """All that can have a comment and shapes: its first position, and its moves."""
        yield self
        yield from self.moves()

    def count_moves(self) -> int:
        return sum(1 for _ in self.moves())


def plain_tree(fen: str, moves: Iterable[str] = ()) -> Tree:
    return Tree(fen, line=[*map(Move, moves)])


def too_many_moves() -> Refused:
    return Refused(TOO_BIG, "A chapter or game holds at most %(most)s moves.", most=MAX_MOVES)


def too_deep() -> Refused:
    return Refused(TOO_BIG, "Variations go at most %(most)s deep.", most=MAX_DEPTH)


def malformed() -> Refused:
    return Refused("badTree", "These moves could not be read. Reload the page.")


def parse_tree(text: str | bytes) -> Tree:
    """A client's JSON, as a tree of legal moves within the limits. Raises `Refused`."""
    try:
        tree = msgspec.json.decode(text, type=Tree)
    except RecursionError:
        raise too_deep() from None
    except (msgspec.DecodeError, UnicodeError):
        raise malformed() from None
    if tree.count_moves() > MAX_MOVES:
        raise too_many_moves()
    board = parse_fen(tree.fen)
    tree.fen = board.fen()
    _check_line(board, tree.line, depth=0)
    for noted in tree.with_notes():
        if not re.fullmatch(rf"(?:{COMMAND} *+)*+", noted.commands):
            raise malformed()
        noted.comment, noted.commands = _tidy(noted.comment), _tidy(noted.commands)
        noted.shapes = [*dict.fromkeys(map(plain_shape, noted.shapes))]
        for excess in cut_to_limits(noted):
            raise excess
    return tree


def cut_to_limits(noted: Tree | Move) -> Iterator[Refused]:
    """Shortens the comments and the shapes that are past their limits, and says so for each."""
    for field in ("comment", "intro", "commands"):
        if len(text := getattr(noted, field, "")) > MAX_COMMENT_LENGTH:
            setattr(noted, field, "" if field == "commands" else text[:MAX_COMMENT_LENGTH])
            yield Refused(
                TOO_BIG, "A comment has at most %(most)s characters.", most=MAX_COMMENT_LENGTH
            )
    if len(noted.shapes) > MAX_SHAPES:
        del noted.shapes[MAX_SHAPES:]
        yield Refused(
            TOO_BIG, "A position has at most %(most)s arrows and circles.", most=MAX_SHAPES
        )


def _tidy(text: str) -> str:
    return text and normalise(text).strip()


def _check_line(board: chess.Board, line: list[Move], depth: int) -> None:
    if depth > MAX_DEPTH:
        raise too_deep()
    for move in line:
        for variation in move.variations:
            if not variation or variation[0].variations:
                raise malformed()
            _check_line(board.copy(stack=False), variation, depth + 1)
        played = _parse_uci(board, move.uci)
        move.uci, move.intro, move.nags = played.uci(), _tidy(move.intro), sorted({*move.nags})
        # A path names a move by its UCI, so no two moves of one position may be the same.
        if len({move.uci, *(other[0].uci for other in move.variations)}) <= len(move.variations):
            raise malformed()
        board.push(played)


def _parse_uci(board: chess.Board, uci: str) -> chess.Move:
    try:
        if move := board.parse_uci(uci):
            return move
    except ValueError:
        pass
    raise Refused("illegalMove", "%(move)s is not legal here.", move=uci[:5])


def to_game(tree: Tree) -> chess.pgn.Game:
    game = chess.pgn.Game()
    game.setup(chess.Board(tree.fen))
    game.comments = write_comments(tree.comment, tree.shapes, tree.commands)
    _add_line(game, tree.line)
    return game


def _add_line(parent: chess.pgn.GameNode, line: list[Move]) -> None:
    for move in line:
        node = parent.add_variation(chess.Move.from_uci(move.uci), nags=move.nags)
        node.starting_comments = write_comments(move.intro)
        node.comments = write_comments(move.comment, move.shapes, move.commands)
        for variation in move.variations:
            _add_line(parent, variation)
        parent = node


def from_game(game: chess.pgn.Game) -> Tree:
    """The caller has bounded the depth of its variations."""
    line = _line_from(game.variations[0]) if game.variations else []
    return Tree(game.board().fen(), *read_comments(game.comments), line)


def _line_from(first: chess.pgn.ChildNode) -> list[Move]:
    line = []
    for node in (first, *first.mainline()):
        before, after = read_comments(node.starting_comments), read_comments(node.comments)
        main, *others = node.parent.variations
        move = Move(
            node.move.uci(),
            comment=after.text,
            intro=before.text,
            nags=sorted(node.nags),
            shapes=[*dict.fromkeys(before.shapes + after.shapes)],
            commands=f"{before.commands} {after.commands}".strip(),
            variations=[*map(_line_from, others)] if node is main else [],
        )
        line.append(move)
    return line
