"""The engine's best lines in a position, for someone who is studying it."""

import asyncio

import chess
import msgspec

from chess_app.engine.binary import HOW_TO_INSTALL
from chess_app.engine.process import Search
from chess_app.engine.shared import engines, has_stockfish
from gamehall.refusal import Refused

LINES = 3
PLIES = 10
DEPTH = 14
NODES = 1_000_000
"""Seldom reached: a search that is cut off midway knows only the first move of a line."""
PATIENCE_S = 10


class BestLine(msgspec.Struct, frozen=True):
    cp: int
    mate: int | None
    moves: list[str]


async def best_lines(board: chess.Board) -> list[BestLine]:
    """Best first. Live games go ahead of the search. `board` must have passed `parse_fen`."""
    if not has_stockfish():
        # A page would take `Unavailable` for an outage, and ask again without end.
        raise Refused("noEngine", HOW_TO_INSTALL)
    if not any(board.legal_moves):
        return []
    search = Search(board, "analysis board", DEPTH, LINES, NODES, wants_variation=True)
    try:
        async with asyncio.timeout(PATIENCE_S):
            result = await engines().search_in_background(search)
    except TimeoutError:
        raise Refused("engineBusy", "Stockfish is busy with games. Your turn will come.") from None
    return [
        BestLine(worth.cp, worth.mate, [move.uci() for move in moves[:PLIES]])
        for worth, moves in result.variations
    ]
