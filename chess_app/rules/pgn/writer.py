"""Writing a game as PGN, with its review if it has one."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import chess
import chess.pgn

from chess_app.rules.annotated.tree import Tree, to_game
from chess_app.rules.pgn.notation import play_and_write
from chess_app.rules.pgn.results import standard_result
from chess_app.rules.review import Assessment, judge

_NAGS = {
    "inaccuracy": chess.pgn.NAG_DUBIOUS_MOVE,
    "mistake": chess.pgn.NAG_MISTAKE,
    "blunder": chess.pgn.NAG_BLUNDER,
}
_JUDGEMENTS = range(chess.pgn.NAG_GOOD_MOVE, chess.pgn.NAG_DUBIOUS_MOVE + 1)
_EVAL = re.compile(r"\[%eval [^\]]*\]")


class _Fault(NamedTuple):
    name: str
    better: str
    """In algebraic notation."""

    def __str__(self) -> str:
        return f"{self.name.capitalize()}. {self.better} was best."


def write_pgn(
    start_fen: str,
    moves: str,
    tags: Mapping[str, str],
    assessments: Sequence[Assessment] = (),
    clock_log: Sequence[int] = (),
) -> str:
    """`clock_log` is what the mover had left after each move, in milliseconds.

    It builds no `chess.pgn.Game`, whose export plays every move six times.
    """
    board, out = chess.Board(start_fen), chess.pgn.StringExporter()
    first_ply = board.ply()
    sans = play_and_write(board, moves)
    # The result is written again after the moves, where anything else could be read as a move.
    result = standard_result(tags["Result"] if "Result" in tags else board.result())
    setup = {} if start_fen == chess.STARTING_FEN else {"FEN": start_fen, "SetUp": "1"}
    for name, value in chess.pgn.Headers(None, **{**setup, **tags, "Result": result}).items():
        out.visit_header(name, value)
    out.end_headers()
    faults, needs_number = _faults(board, assessments) if assessments else {}, True
    for index, san in enumerate(sans):
        moves_before, is_blacks = divmod(first_ply + index, 2)
        number = f"{moves_before + 1}{'...' if is_blacks else '.'} "
        if needs_number or not is_blacks:
            out.write_token(number)
        out.write_token(f"{san} ")
        notes = ""
        if index + 1 < len(assessments) and assessments[index + 1].evaluation.mate != 0:
            notes += f"{{ [%eval {assessments[index + 1].evaluation}] }} "
        if fault := faults.get(index):
            out.visit_nag(_NAGS[fault.name])
            notes += f"{{ {fault} }} "
        if index < len(clock_log):
            notes += _clock_note(max(0, clock_log[index]) // 1000)
        if needs_number := bool(notes):
            out.write_token(notes)
        if fault:
            for token in ("( ", number, f"{fault.better} ", ") "):
                out.write_token(token)
    out.visit_result(result)
    return out.result() + "\n"


def write_tree(tree: Tree, tags: Mapping[str, str], assessments: Sequence[Assessment] = ()) -> str:
    """With its comments and variations. `assessments` are those of its main line."""
    game = to_game(tree)
    game.headers.update({**tags, "Result": standard_result(tags.get("Result", ""))})
    if assessments:
        _add_review(game, assessments)
    return game.accept(chess.pgn.StringExporter()) + "\n"


def _add_review(game: chess.pgn.Game, assessments: Sequence[Assessment]) -> None:
    """The engine's notes come after the author's, whose marks stand."""
    faults = _faults(game.end().board(), assessments)
    for index, node in enumerate(game.mainline()):
        if (evaluation := assessments[index + 1].evaluation).mate != 0:
            kept = (_EVAL.sub("", comment).strip() for comment in node.comments)
            node.comments = [*filter(None, kept), f"[%eval {evaluation}]"]
        if fault := faults.get(index):
            if node.nags.isdisjoint(_JUDGEMENTS):
                node.nags.add(_NAGS[fault.name])
            if not any(str(fault) in comment for comment in node.comments):
                node.comments.append(str(fault))
            better = node.parent.board().parse_san(fault.better)
            if not node.parent.has_variation(better):
                node.parent.add_variation(better)


def _faults(board: chess.Board, assessments: Sequence[Assessment]) -> dict[int, _Fault]:
    """By the index of the move. It takes the board's moves back."""
    faults = {}
    for index, verdict in reversed([*enumerate(judge(board, assessments))]):
        if verdict.fault and verdict.better:
            while len(board.move_stack) > index:
                board.pop()
            faults[index] = _Fault(verdict.fault, board.san(chess.Move.from_uci(verdict.better)))
    return faults


@lru_cache(maxsize=4096)
def _clock_note(left_s: int) -> str:
    return f"{{ [%clk {left_s // 3600}:{left_s // 60 % 60:02}:{left_s % 60:02}] }} "
