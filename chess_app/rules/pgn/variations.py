"""Plays the lines of a game into a tree. A fault in a variation costs the rest of that line."""

from dataclasses import dataclass

import chess
import chess.pgn

from chess_app.rules.annotated.tree import (
    MAX_DEPTH,
    MAX_MOVES,
    Tree,
    cut_to_limits,
    from_game,
    too_deep,
    too_many_moves,
)
from chess_app.rules.pgn.lines import Lines, Word
from gamehall.refusal import Refused

QUOTED_LENGTH = 20
_NO_BRACES = str.maketrans("{}", "()")


@dataclass(slots=True)
class _Branch:
    """A line that is still to be played, and where it begins."""

    words: list[Word]
    parent: chess.pgn.GameNode
    board: chess.Board


def grow_tree(
    start: chess.Board, lines: Lines, plies: int, *, may_go_on: bool
) -> tuple[Tree, list[Refused]]:
    """The tree, and why any part of `lines` is not in it. The main line's `plies` are legal.

    A variation that repeats the last move shows how the game would have gone on. Unless the main
    line `may_go_on`, that becomes a comment.
    """
    game = chess.pgn.Game()
    game.setup(start)
    game.comments = [*lines.comments]
    grower = _Grower(game)
    grower.grow(_Branch(lines.main[:plies], game, start.copy(stack=False)))
    main_line = [*game.mainline()]
    if not may_go_on and len(main_line) > plies:
        last = main_line[plies - 1]
        exporter = chess.pgn.StringExporter(columns=None)
        last.comments.append(last.mainline().accept(exporter).translate(_NO_BRACES))
        last.variations.clear()
    tree, faults = from_game(game), grower.faults
    for stray in lines.strays:
        faults.append(
            Refused(
                "badPgn",
                "The variation with %(move)s follows no move.",
                move=stray[0].san[:QUOTED_LENGTH],
            )
        )
    for noted in tree.with_notes():
        faults += cut_to_limits(noted)
    return tree, faults


class _Grower:
    def __init__(self, game: chess.pgn.Game) -> None:
        self.faults: list[Refused] = []
        self._depths: dict[chess.pgn.GameNode, int] = {game: 0}
        self._words_left = MAX_MOVES

    def grow(self, main: _Branch) -> None:
        """A line comes before its variations, so that it stays the main one where they meet."""
        branches = [main]
        while branches and self._words_left >= 0:
            found: list[_Branch] = []
            try:
                self._play(branches.pop(), found)
            except Refused as fault:
                self.faults.append(fault)
            branches += found

    def _play(self, branch: _Branch, found: list[_Branch]) -> None:
        node, board = branch.parent, branch.board
        for word in branch.words:
            self._words_left -= 1
            if self._words_left < 0:
                raise too_many_moves()
            for words in word.variations[:MAX_MOVES][::-1]:
                found.append(_Branch(words, node, board.copy(stack=False)))
            move = parse_san(board, word.san)
            node = child = self._child(node, move)
            child.starting_comments += word.before
            child.comments += word.after
            child.nags |= word.nags
            board.push(move)

    def _child(self, parent: chess.pgn.GameNode, move: chess.Move) -> chess.pgn.ChildNode:
        if parent.has_variation(move):
            return parent.variation(move)
        depth = self._depths[parent] + bool(parent.variations)
        if depth > MAX_DEPTH:
            raise too_deep()
        child = parent.add_variation(move)
        self._depths[child] = depth
        return child


def parse_san(board: chess.Board, word: str) -> chess.Move:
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
