"""What all team modes agree on. It is free of Django, and rules can import it in the browser."""

SIDES = (0, 1)
MAX_TEAM_SIZE = 8
HOUSE_LEVELS = range(1, 5)
"""The strengths of a mode's house bots, the weakest first."""


def side_of(seat: int, seats: int) -> int:
    """In a simulation, the first half of the seats is side 0."""
    return 2 * seat // seats
