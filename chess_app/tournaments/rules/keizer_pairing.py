"""A Keizer round: neighbours on the ladder meet. Any two or more players can be paired."""

from collections.abc import Collection, Mapping, Sequence
from itertools import takewhile

from chess_app.tournaments.rules.crosstable import Cell, Crosstable, Outcome, Pair
from chess_app.tournaments.rules.keizer import rank

NO_REMATCH_ROUNDS = 4
COLOR_SIGNS = {"w": 1, "b": -1}


def pair_round(table: Crosstable, present: Collection[int]) -> list[Pair]:
    """The boards from the top of the ladder down, with the bye last.

    Nobody meets an opponent of the last `NO_REMATCH_ROUNDS` rounds. Where too few have come for
    that, it holds for as many of those rounds as it can.
    """
    order = [rung.player for rung in rank(table) if rung.player in present]
    byes = []
    if len(order) % 2:
        odd = max(reversed(order), key=lambda player: _games_since_bye(table[player]))
        order.remove(odd)
        byes.append(Pair(odd, None))
    rounds = NO_REMATCH_ROUNDS
    while (matched := _match(order, _recent_opponents(table, rounds))) is None:
        rounds -= 1
    return [with_colors(table, higher, lower) for higher, lower in matched] + byes


def with_colors(table: Crosstable, higher: int, lower: int) -> Pair:
    """White goes to whoever is more short of it, then who had Black last, then to `lower`."""

    def whiteness(player: int) -> tuple[int, list[int]]:
        signs = [COLOR_SIGNS[cell.color] for cell in table[player] if cell.is_played]
        return sum(signs), signs[-1:] or [0]

    return Pair(*sorted((lower, higher), key=whiteness))


def _games_since_bye(cells: Sequence[Cell]) -> int:
    """The bye goes to whoever has most, so it takes turns and spares a newcomer."""
    no_game = (Outcome.PAIRING_BYE, Outcome.FORFEIT_WIN)
    since = takewhile(lambda cell: cell.outcome not in no_game, reversed(cells))
    return sum(cell.is_played for cell in since)


def _recent_opponents(table: Crosstable, rounds: int) -> dict[int, set[int | None]]:
    return {
        player: {cell.opponent for cell in cells[::-1][:rounds] if cell.is_played}
        for player, cells in table.items()
    }


def _match(
    order: Sequence[int], barred: Mapping[int, Collection[int | None]]
) -> list[tuple[int, int]] | None:
    """The first player gets the nearest opponent who leaves the others a way to be paired.

    The search is short: with four opponents barred for each, any ten or more players can be
    paired (by Dirac's theorem), so it only ever turns back among the last ten.
    """
    if not order:
        return []
    first, *others = order
    for opponent in others:
        if opponent not in barred[first]:
            rest = _match([each for each in others if each != opponent], barred)
            if rest is not None:
                return [(first, opponent), *rest]
    return None
