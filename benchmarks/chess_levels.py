"""Plays each chess level against the one below it, and level 1 against a random mover.

    PYTHONPATH=platform python -m benchmarks.chess_levels [--games 40] [LEVEL ...]

Prints the table in docs/chess.md, and fails if a level scores under 65%.
"""

import argparse
import asyncio
import sys
from collections import Counter
from random import Random

import chess

from chess_app.engine.pool import EnginePool
from chess_app.rules.ends.endings import on_the_board
from chess_app.rules.levels import LEVELS
from chess_app.tests.driving import stockfish_path

MUST_SCORE = 0.65
RANDOM_MOVER = 0


def queen_is_free(board: chess.Board) -> bool:
    """Whether the side to move can take a queen that nothing defends."""
    queens = board.pieces_mask(chess.QUEEN, not board.turn)
    return any(
        not board.is_attacked_by(not board.turn, move.to_square)
        for move in board.generate_legal_moves(to_mask=queens)
    )


async def play(pool: EnginePool, level: int, color: chess.Color, rng: Random) -> tuple[str, bool]:
    """One game of `level` against the level below: its outcome, and whether it hung a queen."""
    board, game, hung_queen = chess.Board(), object(), False
    while not (ending := on_the_board(board)):
        mover = level if board.turn == color else level - 1
        if mover == RANDOM_MOVER:
            board.push(rng.choice(list(board.legal_moves)))
        else:
            # Each side is its own game to the engine, so neither profits from the other's search.
            board.push(await pool.reply(board, LEVELS[mover], rng, game=(game, mover)))
        hung_queen |= mover == level and queen_is_free(board)
    return ending.outcome_for(color), hung_queen


async def ladder(levels: list[int], games: int) -> bool:
    pool = EnginePool(size=1, deadline_s=60, program=stockfish_path())
    passed, footnote = True, ""
    print("| Level | Against | Won | Drawn | Lost | Score |")
    print("|---|---|---|---|---|---|")
    try:
        for level in levels:
            rng = Random(level)
            played = [await play(pool, level, game % 2 == 0, rng) for game in range(games)]
            tally = Counter(outcome for outcome, _ in played)
            score = (tally["win"] + tally["draw"] / 2) / games
            passed &= score >= MUST_SCORE
            print(
                f"| {level} | {level - 1 or 'random moves'} | {tally['win']} | {tally['draw']} "
                f"| {tally['loss']} | {score:.0%} |",
                flush=True,
            )
            if level == 1:
                hung = sum(hung_queen for _, hung_queen in played)
                footnote = f"\nLevel 1 left its queen free to take in {hung} of {games} games."
        print(footnote)
    finally:
        await pool.close()
    return passed


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", type=int, default=list(LEVELS))
    parser.add_argument("--games", type=int, default=40)
    options = parser.parse_args()
    sys.exit(not asyncio.run(ladder(options.levels, options.games)))
