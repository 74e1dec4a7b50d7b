"""From the results of games to ratings, and to how sure their order is. It is free of Django."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from math import hypot, sqrt
from random import Random
from typing import NamedTuple

from openskill.models import BradleyTerryFull

MEAN, SPREAD = 1000.0, 400.0
"""Of a bot that has not played."""
CHANCES = 4
"""A bot that fails in its first so many games is broken, and gets no more."""
_BETA = 400 / 2.303 / sqrt(2)
"""As in chess, a bot that is 400 ahead wins ten games in eleven."""
_PASSES = 4
_DRAWS = 400
_UNLIKELY = 0.05


class Result(NamedTuple):
    """One game. A bot is any number that tells it from the others."""

    bots: tuple[int, int]
    winner: int | None
    """A side, or None for a draw."""
    failed: tuple[bool, bool] = (False, False)


class Rating(NamedTuple):
    mean: float = MEAN
    spread: float = SPREAD
    """The standard deviation of `mean`."""

    def lead_over(self, other: "Rating") -> float:
        """In standard deviations: with 1.6 it is the better one 95 times in 100."""
        return (self.mean - other.mean) / hypot(self.spread, other.spread)


def never_finished(results: Iterable[Result]) -> Counter[int]:
    """The bots that have failed in every game, each with its number of games."""
    failures, finished = Counter[int](), set()
    for result in results:
        for bot, has_failed in zip(result.bots, result.failed, strict=True):
            if has_failed:
                failures[bot] += 1
            else:
                finished.add(bot)
    return Counter({bot: count for bot, count in failures.items() if bot not in finished})


def rate(results: Sequence[Result]) -> dict[int, Rating]:
    """The same results give the same ratings, in whatever order they come.

    A bot that has never finished a game gets none. A failure lowers the rating of the bot that
    failed and leaves the other's alone, since meeting a faulty bot is luck and not skill.

    openskill takes games one at a time, and judges each by what it knows so far. So it goes over
    them several times, in shuffled orders, and the spread is then widened to that of one pass.
    """
    model = BradleyTerryFull(MEAN, SPREAD, _BETA, tau=0, gamma=lambda *_: 1.0)
    unrated = never_finished(results)
    games = sorted((each for each in results if unrated.keys().isdisjoint(each.bots)), key=repr)
    known = {bot: Rating() for each in results for bot in each.bots if bot not in unrated}
    shuffler = Random(0)
    for _ in range(_PASSES):
        shuffler.shuffle(games)
        for bots, winner, failed in games:
            ranks = [float(winner == 1), float(winner == 0)]
            if all(failed):
                continue
            rated = model.rate([[model.rating(*known[bot])] for bot in bots], ranks)
            for side, (rating,) in enumerate(rated):
                if not failed[1 - side]:
                    known[bots[side]] = Rating(rating.mu, rating.sigma)
    return {
        bot: Rating(round(mean, 1), round(min(SPREAD, spread * sqrt(_PASSES)), 1))
        for bot, (mean, spread) in known.items()
    }


def likely_places(ratings: Mapping[int, Rating]) -> dict[int, tuple[int, int]]:
    """For each bot, the best and the worst place between which it belongs 9 times in 10."""
    return dict(zip(ratings, _likely_places(tuple(ratings.values())), strict=True))


@lru_cache(maxsize=32)
def _likely_places(ratings: tuple[Rating, ...]) -> list[tuple[int, int]]:
    """By drawing strengths that fit the ratings, and ranking the bots by those."""
    chance, places = Random(0), [list[int]() for _ in ratings]
    for _ in range(_DRAWS):
        drawn = sorted((-chance.gauss(*rating), bot) for bot, rating in enumerate(ratings))
        for place, (_, bot) in enumerate(drawn, start=1):
            places[bot].append(place)
    tail = int(_UNLIKELY * _DRAWS)
    return [(each[tail], each[-1 - tail]) for each in map(sorted, places)]
