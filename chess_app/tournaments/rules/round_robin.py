"""Everyone plays everyone, in the order of FIDE's Berger tables."""

from chess_app.tournaments.rules.crosstable import Pair


def rounds_for(players: int) -> int:
    return max(1, players - 1 + players % 2)


def pair_round(players: int, number: int) -> list[Pair]:
    """The boards of the round with this number. Of an odd field, one player is on none."""
    circle = rounds_for(players)
    last = circle + 1
    pivot = (number - 1) * (last // 2)

    def seat(offset: int) -> int:
        return (pivot + offset) % circle + 1

    top = Pair(seat(0), last) if number % 2 else Pair(last, seat(0))
    others = [Pair(seat(step), seat(-step)) for step in range(1, last // 2)]
    return [top, *others] if last <= players else others
