import chess
from django.db import models

from chess_app.library.rules.puzzle import Difficulty, Puzzle, Theme


class ImportedPuzzle(models.Model):
    """A row of lichess's file whose moves were found legal. It belongs to the whole hall."""

    key = models.CharField(max_length=24, unique=True)
    """lichess's id, and a checksum of the position and the moves."""
    fen = models.CharField(max_length=100)
    moves = models.TextField()
    """In UCI. The first is the opponent's."""
    rating = models.PositiveSmallIntegerField()
    theme = models.CharField(max_length=20)
    difficulty = models.CharField(max_length=10)

    class Meta:
        indexes = [models.Index(fields=["theme", "difficulty", "id"], name="puzzles_to_choose")]

    def __str__(self) -> str:
        return self.key

    def as_puzzle(self) -> Puzzle:
        board = chess.Board(self.fen)
        last_move, *moves = self.moves.split()
        board.push_uci(last_move)
        theme, difficulty = Theme(self.theme), Difficulty(self.difficulty)
        return Puzzle(board.fen(), last_move, moves, theme, difficulty, self.rating, self.key)
