"""How a player's rating moves from one step to the next. None is a player without a rating."""

from typing import NamedTuple

from chess_app.rules.ratings.glicko import Strength

FIRST_DEVIATION = 150.0
"""Of a rating from a list. It is provisional, yet one game moves it far less than an unknown."""
DAY_S = 86_400


class Career(NamedTuple):
    """All that a player's next rating depends on."""

    rating: float
    deviation: float
    volatility: float
    games: int
    as_of_s: float


def after_game(
    white: Career | None, black: Career | None, score: float, at_s: float
) -> tuple[Career, Career]:
    """The `score` is White's."""
    return _after(white, black, score, at_s), _after(black, white, 1 - score, at_s)


def after_listing(career: Career | None, rating: int, at_s: float) -> Career:
    """A list's rating holds only for someone who has played no rated game."""
    if career and career.games:
        return career
    return Career(rating, FIRST_DEVIATION, Strength().volatility, 0, at_s)


def strength_at(career: Career | None, at_s: float) -> Strength:
    if career is None:
        return Strength()
    strength = Strength(career.rating, career.deviation, career.volatility)
    return strength.after_idling((at_s - career.as_of_s) / DAY_S)


def _after(own: Career | None, other: Career | None, score: float, at_s: float) -> Career:
    after = strength_at(own, at_s).after([(strength_at(other, at_s), score)])
    games = own.games + 1 if own else 1
    return Career(after.rating, after.deviation, after.volatility, games, at_s)
