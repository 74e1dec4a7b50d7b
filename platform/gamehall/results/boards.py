"""Where games import the types with which they declare their leaderboards."""

from gamehall.games.boards import Board, Measure, periods_of

__all__ = ["Board", "Measure", "periods_of"]
