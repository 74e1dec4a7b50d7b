"""What a list of scores says, and how surely."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean, stdev
from typing import Literal

import msgspec

_Z = NormalDist().inv_cdf(0.975)
_FIRST_T_VALUES = (12.706, 4.303, 3.182, 2.776, 2.571)


class Estimate(msgspec.Struct, frozen=True):
    """A mean with its 95% interval. One score has no spread and no interval."""

    mean: float
    spread: float | None = None
    low: float | None = None
    high: float | None = None


class Comparison(msgspec.Struct, frozen=True):
    new: Estimate
    old: Estimate
    difference: Estimate
    verdict: Literal["better", "worse", "tooClose"]


def t_value(degrees: int) -> float:
    """The 97.5% point of Student's t: from a table at first, and then by Fisher's series."""
    if degrees <= len(_FIRST_T_VALUES):
        return _FIRST_T_VALUES[degrees - 1]
    z = _Z
    return (
        z
        + (z**3 + z) / (4 * degrees)
        + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * degrees**2)
        + (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / (384 * degrees**3)
    )


def margin(spread: float, count: int) -> float:
    """How far the 95% interval of a mean reaches to either side. `spread` is the sample's."""
    return t_value(count - 1) * spread / sqrt(count)


def estimate(scores: Sequence[float]) -> Estimate:
    mean = fmean(scores)
    if len(scores) == 1:
        return Estimate(mean)
    spread = stdev(map(float, scores))
    reach = margin(spread, len(scores))
    return Estimate(mean, spread, mean - reach, mean + reach)


def win_rate(wins: int, draws: int, losses: int) -> Estimate:
    """The share of the games that were won, in which a draw is half. The interval is Wilson's.

    A seed's two games, one from each side, can go the very same way, so they count as one sample.
    """
    games = wins + draws + losses
    share, samples = (wins + draws / 2) / games, games / 2
    weight = _Z**2 / samples
    middle = (share + weight / 2) / (1 + weight)
    reach = _Z * sqrt((share * (1 - share) + weight / 4) / samples) / (1 + weight)
    return Estimate(share, low=max(0.0, middle - reach), high=min(1.0, middle + reach))


def compare(new: Sequence[float], old: Sequence[float]) -> Comparison:
    """Seed by seed, so that the luck which both bots share cancels out."""
    difference = estimate([ours - theirs for ours, theirs in zip(new, old, strict=True)])
    verdict: Literal["better", "worse", "tooClose"] = "tooClose"
    if (difference.low or 0) > 0:
        verdict = "better"
    elif (difference.high or 0) < 0:
        verdict = "worse"
    return Comparison(estimate(new), estimate(old), difference, verdict)
