from chess_app.models.game import Game, HallTime, Score, new_key
from chess_app.models.imprint import Imprint
from chess_app.models.review import Review

__all__ = ["Game", "HallTime", "Imprint", "Review", "Score", "new_key"]
