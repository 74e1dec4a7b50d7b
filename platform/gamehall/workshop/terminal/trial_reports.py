"""What `gamehall trial` prints."""

from collections.abc import Iterator, Sequence
from typing import Any

import msgspec

from gamehall.workshop.trials.statistics import Estimate, compare, estimate

WORST_SEEDS = 5
_VERDICTS = {
    "better": "{new} is better than {old}.",
    "worse": "{new} is worse than {old}.",
    "tooClose": "{new} and {old} are too close to tell apart. More seeds may settle it.",
}


def as_json(seeds: Sequence[int], scores: Sequence[float], old: Sequence[float]) -> str:
    """`old` is empty unless there is a bot to compare with."""
    report: dict[str, Any] = {"seeds": seeds, "scores": scores}
    report |= msgspec.structs.asdict(estimate(scores))
    if old:
        found = compare(scores, old)
        report["against"] = {"scores": old, **msgspec.structs.asdict(found.old)}
        report |= {"difference": found.difference, "verdict": found.verdict}
    return msgspec.json.encode(report).decode()


def table(seeds: Sequence[int], scores: Sequence[float]) -> Iterator[str]:
    found = estimate(scores)
    worst = sorted(zip(scores, seeds, strict=True))[:WORST_SEEDS]
    yield f"Mean         {found.mean:.1f}{_interval(found)}"
    if found.spread is not None:
        yield f"Spread       {found.spread:.1f} (standard deviation)"
    yield f"Range        {min(scores):g} to {max(scores):g}"
    yield "Worst seeds  " + ", ".join(f"{seed} (scored {score:g})" for score, seed in worst)


def comparison(
    seeds: Sequence[int], scores: Sequence[float], old: Sequence[float], names: Sequence[str]
) -> Iterator[str]:
    found = compare(scores, old)
    width = max(8, *map(len, names))
    yield f"{'Seed':>6}  {names[0]:>{width}}  {names[1]:>{width}}  Difference"
    for seed, ours, theirs in zip(seeds, scores, old, strict=True):
        yield f"{seed:>6}  {ours:>{width}g}  {theirs:>{width}g}  {ours - theirs:>+10g}"
    yield f"{'Mean':>6}  {found.new.mean:>{width}.1f}  {found.old.mean:>{width}.1f}"
    yield f"\nDifference: {found.difference.mean:+.1f}{_interval(found.difference)}"
    yield _VERDICTS[found.verdict].format(new=names[0], old=names[1])


def _interval(found: Estimate) -> str:
    return "" if found.low is None else f" (95% interval: {found.low:.1f} to {found.high:.1f})"
