"""Finds the hall's own chess puzzles in games between the engine's low levels.

    PYTHONPATH=platform python -m tools.find_puzzles [--each 72] [--seed 1] [--games 3000] [FILE]

Every search has a fixed depth and one thread, so one release of Stockfish always gives one file.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random

import chess
import chess.engine
import msgspec

from chess_app.engine.binary import HOW_TO_INSTALL, find_stockfish
from chess_app.library.rules.difficulty import difficulty_of
from chess_app.library.rules.material import after, lead
from chess_app.library.rules.mates import mates_in_one, mates_in_two
from chess_app.library.rules.puzzle import Puzzle, Theme
from chess_app.library.rules.themes import forked, pinned, takes_free_piece, theme_of
from chess_app.library.shipped import FILE
from chess_app.rules.evaluation import Evaluation, ranking_cp
from chess_app.rules.levels import LEVELS, Line

THEMES = (Theme.FREE_PIECE, Theme.MATE_IN_ONE, Theme.FORK, Theme.PIN, Theme.MATE_IN_TWO)
PLAYERS = (LEVELS[2], LEVELS[3], LEVELS[4])
MOST_PLIES = 140
MOST_PIECES = 24
MOST_LEAD = 9
"""In pawns. A game is given up once a side has been further ahead for two moves."""
GLANCE_DEPTH, PROOF_DEPTH = 5, 14
WINNING_PERCENT = 65
MARGIN_PERCENT = 20
"""By this much, in chances of winning, an answer is better than any other move."""


class Judge:
    """Asks Stockfish, which forgets all that it knew before each verdict."""

    def __init__(self, engine: chess.engine.SimpleEngine) -> None:
        self._engine = engine
        engine.configure({"Threads": 1, "Hash": 2})

    def best_moves(self, board: chess.Board, depth: int, count: int) -> list[tuple[Line, float]]:
        """Each with the mover's chances of winning, in percent."""
        reports = self._engine.analyse(
            after(board), chess.engine.Limit(depth=depth), multipv=count, game=object()
        )
        scores = [report["score"].relative for report in reports]
        return [
            (Line(report["pv"][0], ranking_cp(score)), Evaluation.of(score).win_percent)
            for report, score in zip(reports, scores, strict=True)
        ]

    def only_answer(self, board: chess.Board, depth: int) -> chess.Move | None:
        """The move that wins, if no other comes near it."""
        if board.legal_moves.count() < 2:
            return None
        (best, chances), (_, next_chances) = self.best_moves(board, depth, 2)
        is_clear = chances >= WINNING_PERCENT and chances - next_chances >= MARGIN_PERCENT
        return best.move if is_clear else None

    def winning_line(self, board: chess.Board, plies: int, depth: int) -> list[chess.Move] | None:
        """The only answer, or for three plies also the best reply and the only answer to that."""
        if not (first := self.only_answer(board, depth)):
            return None
        if plies == 1:
            return [first]
        if after(board, first).is_game_over():
            return None
        reply = self.best_moves(after(board, first), depth, 1)[0][0].move
        last = self.only_answer(after(board, first, reply), depth)
        return [first, reply, last] if last else None


def play(judge: Judge, rng: Random) -> Iterator[tuple[chess.Board, Line]]:
    """The positions of one game, each with the line that its player thinks best."""
    board, level, lopsided_plies = chess.Board(), rng.choice(PLAYERS), 0
    while not board.is_game_over() and board.ply() < MOST_PLIES and lopsided_plies < 4:
        player = level.at(board)
        lines = [line for line, _ in judge.best_moves(board, player.depth, player.lines)]
        yield board, lines[0]
        board.push(player.choose(board, lines, rng))
        lopsided_plies = lopsided_plies + 1 if abs(lead(board, chess.WHITE)) > MOST_LEAD else 0


def solve(judge: Judge, board: chess.Board, best: Line, theme: Theme) -> list[chess.Move] | None:
    """The one solution of `board`, if that has this theme."""
    if theme in (Theme.MATE_IN_ONE, Theme.MATE_IN_TWO):
        line = _only_mate(board) if best.cp >= ranking_cp(chess.engine.Mate(2)) else None
        return line if line and theme_of(board, line) == theme else None
    tricks: dict[Theme, Callable[[chess.Board, chess.Move], object]]
    tricks = {Theme.FREE_PIECE: takes_free_piece, Theme.FORK: forked, Theme.PIN: pinned}
    if not tricks[theme](board, best.move):
        return None
    if theme == Theme.FREE_PIECE and board.halfmove_clock == 0:
        return None  # The last move may have been a capture, which makes this one a recapture.
    for depth in (GLANCE_DEPTH, PROOF_DEPTH):
        line = judge.winning_line(board, 1 if theme == Theme.FREE_PIECE else 3, depth)
        if not line or theme_of(board, line) != theme:
            return None
    return line


def _only_mate(board: chess.Board) -> list[chess.Move] | None:
    if mates := mates_in_one(board):
        return mates if len(mates) == 1 else None
    if len(firsts := mates_in_two(board)) != 1:
        return None
    for reply in after(board, *firsts).legal_moves:
        if len(mates := mates_in_one(after(board, *firsts, reply))) == 1:
            return [*firsts, reply, *mates]
    return None


def find(judge: Judge, each: int, seed: int, games: int) -> Iterator[Puzzle]:
    """Half of each theme for either colour, and only one puzzle from a game."""
    found: Counter[tuple[Theme, chess.Color]] = Counter()
    for game in range(games):
        for board, best in play(judge, Random(f"{seed} {game}")):
            if board.occupied.bit_count() > MOST_PIECES or board.is_check():
                continue
            wanted = [theme for theme in THEMES if found[theme, board.turn] < each / 2]
            lines = ((theme, solve(judge, board, best, theme)) for theme in wanted)
            theme, line = next((pair for pair in lines if pair[1]), (None, None))
            if theme and line:
                found[theme, board.turn] += 1
                moves = [move.uci() for move in line]
                yield Puzzle(
                    board.fen(), board.peek().uci(), moves, theme, difficulty_of(board, line)
                )
                break
        if found.total() >= each * len(THEMES):
            return


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=FILE)
    parser.add_argument("--each", type=int, default=72, help="how many of each theme")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--games", type=int, default=3000, help="give up after so many")
    options = parser.parse_args()
    command = find_stockfish() or sys.exit(HOW_TO_INSTALL)
    tally: Counter[str] = Counter()
    with chess.engine.SimpleEngine.popen_uci(command) as engine, options.file.open("wb", 0) as file:
        for puzzle in find(Judge(engine), options.each, options.seed, options.games):
            file.write(msgspec.json.encode(puzzle) + b"\n")
            tally[puzzle.theme] += 1
    print(", ".join(f"{tally[theme]} {theme}" for theme in THEMES))


if __name__ == "__main__":
    main()
