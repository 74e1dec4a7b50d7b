from chess_app.models.game import Game, HallTime, Score, new_key, new_short_key
from chess_app.models.imprint import Imprint
from chess_app.models.lobby import Challenge, Presence
from chess_app.models.rating import Rating, RatingChange
from chess_app.models.real_game import RealGame
from chess_app.models.review import Review

__all__ = [
    "Challenge",
    "Game",
    "HallTime",
    "Imprint",
    "Presence",
    "Rating",
    "RatingChange",
    "RealGame",
    "Review",
    "Score",
    "new_key",
    "new_short_key",
]
