"""Writing a game as PGN, with its review if it has one."""

from collections.abc import Mapping, Sequence

import chess
import chess.pgn

from chess_app.rules.pgn.results import standard_result
from chess_app.rules.review import Assessment, judge

_NAGS = {
    "inaccuracy": chess.pgn.NAG_DUBIOUS_MOVE,
    "mistake": chess.pgn.NAG_MISTAKE,
    "blunder": chess.pgn.NAG_BLUNDER,
}


def write_pgn(
    board: chess.Board,
    tags: Mapping[str, str],
    assessments: Sequence[Assessment] = (),
    clock_log: Sequence[int] = (),
) -> str:
    """`clock_log` is what the mover had left after each move, in milliseconds."""
    game = chess.pgn.Game.from_board(board)
    game.headers.update(tags)
    # The result is written again after the moves, where anything else could be read as a move.
    game.headers["Result"] = standard_result(game.headers["Result"])
    position = board.root()
    verdicts = judge(board, assessments)
    for node, verdict, after in zip(list(game.mainline()), verdicts, assessments[1:], strict=False):
        notes = [] if after.evaluation.mate == 0 else [f"[%eval {after.evaluation}]"]
        if verdict.fault and verdict.better:
            better = chess.Move.from_uci(verdict.better)
            notes.append(f"{verdict.fault.capitalize()}. {position.san(better)} was best.")
            node.nags = {_NAGS[verdict.fault]}
            node.parent.add_variation(better)
        node.comments = notes
        position.push(node.move)
    for node, left_ms in zip(game.mainline(), clock_log, strict=False):
        node.set_clock(left_ms // 1000)
    return game.accept(chess.pgn.StringExporter()) + "\n"
