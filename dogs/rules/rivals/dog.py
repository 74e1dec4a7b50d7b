"""A dog of a pack."""

from dogs.rules.dog import Dog, Move


class PackDog(Dog, kw_only=True):
    """Its id is its seat."""

    side: int
    catches: int = 0
    dazed_ms: int = 0
    """For how much longer it stands after it was caught."""
    next_move: tuple[Move, bool] = ("", False)
    """The move, and its `assist`, that it makes once it is no longer dazed."""
