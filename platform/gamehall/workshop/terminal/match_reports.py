"""What `gamehall match` counts and prints."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Any, NamedTuple

import msgspec

from gamehall.workshop.trials.statistics import Estimate, win_rate

Pair = tuple[int, int]
"""Two bots, by their places on the command line."""


class Record(NamedTuple):
    wins: int
    draws: int
    losses: int

    @property
    def games(self) -> int:
        return sum(self)

    @property
    def rate(self) -> Estimate:
        return win_rate(*self)


class Tally:
    """The results of a match, in which everyone meets everyone."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = names
        self.pairs = list(combinations(range(len(names)), 2))
        self._wins: Counter[Pair] = Counter()
        """By winner and loser."""
        self._draws: Counter[frozenset[int]] = Counter()

    def add(self, sides: Pair, winning_side: int | None) -> None:
        if winning_side is None:
            self._draws[frozenset(sides)] += 1
        else:
            self._wins[sides[winning_side], sides[1 - winning_side]] += 1

    def between(self, bot: int, rival: int) -> Record:
        draws = self._draws[frozenset((bot, rival))]
        return Record(self._wins[bot, rival], draws, self._wins[rival, bot])

    def overall(self, bot: int) -> Record:
        records = [self.between(bot, rival) for rival in range(len(self.names))]
        return Record(*map(sum, zip(*records, strict=True)))


def as_json(tally: Tally) -> str:
    def describe(pair: Pair) -> dict[str, Any]:
        record = tally.between(*pair)
        return {
            "bots": [tally.names[bot] for bot in pair],
            "games": record.games,
            "wins": [record.wins, record.losses],
            "draws": record.draws,
        }

    pairs = [describe(pair) for pair in tally.pairs]
    whole = {
        "bots": tally.names,
        "games": sum(pair["games"] for pair in pairs),
        "wins": [tally.overall(bot).wins for bot in range(len(tally.names))],
        "draws": sum(pair["draws"] for pair in pairs),
    }
    return msgspec.json.encode(whole | ({"pairs": pairs} if len(pairs) > 1 else {})).decode()


def table(tally: Tally) -> Iterator[str]:
    """The best first. It ends with a verdict on two bots, or on each pair of more."""
    order = sorted(range(len(tally.names)), key=lambda bot: -tally.overall(bot).rate.mean)
    width = max(len("Bot"), *map(len, tally.names))
    yield f"{'Bot':<{width}}   Wins  Draws  Losses  Share  95% interval"
    for bot in order:
        wins, draws, losses = record = tally.overall(bot)
        rate = record.rate
        yield (
            f"{tally.names[bot]:<{width}}  {wins:>5}  {draws:>5}  {losses:>6}"
            f"  {rate.mean:>5.0%}  {rate.low:.0%} to {rate.high:.0%}"
        )
    yield ""
    for bot, rival in combinations(order, 2):
        yield _verdict(tally.names[bot], tally.names[rival], tally.between(bot, rival))


def _verdict(name: str, rival: str, record: Record) -> str:
    rate, result = record.rate, f"{record.wins} to {record.losses}"
    if (rate.low or 0) > 0.5:
        return f"{name} is better than {rival}: {result}."
    if (rate.high or 1) < 0.5:
        return f"{name} is worse than {rival}: {result}."
    return f"{name} and {rival} are too close to tell apart: {result}. More seeds may settle it."
