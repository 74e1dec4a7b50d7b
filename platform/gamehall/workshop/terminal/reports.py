"""What `gamehall trial` prints."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import msgspec

from gamehall.workshop.advice import SENTENCES
from gamehall.workshop.terminal.playing import BotFailed, Job
from gamehall.workshop.trials.replies import Advice, FaultKind, Hint
from gamehall.workshop.trials.statistics import Estimate, compare, estimate

WORST_SEEDS = 5
_VERDICTS = {
    "better": "{new} is better than {old}.",
    "worse": "{new} is worse than {old}.",
    "tooClose": "{new} and {old} are too close to tell apart. More seeds may settle it.",
}
_CAUSES: dict[FaultKind, str] = {
    "noTurn": "It defines no function turn(state).",
    "badAnswer": "It answered {detail}. {answers}",
    "tooSlow": "It gave no answer in time. Is there an endless loop?",
    "outOfTime": "It thought for too long, over all its turns.",
    "flood": "It printed too much in one turn. Is print inside an endless loop?",
    "memory": "It ran out of memory.",
    "stopped": "It ended before the trial did.",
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


def failure(failed: BotFailed, answers: str) -> Iterator[str]:
    job, fault = failed.job, failed.fault
    place = f", line {fault.line}" if fault.line else ""
    yield f"{job.bot.name} failed on seed {job.seed}, turn {failed.turn}{place}:"
    yield from _quoted(job.bot.source, filter(None, (*reversed(fault.callers), fault.line)))
    if fault.detail or not fault.advice:
        yield _CAUSES.get(fault.kind, "{detail}").format(detail=fault.detail, answers=answers)
    if fault.advice:
        yield _sentence(fault.advice)


def hint(job: Job, found: Hint) -> Iterator[str]:
    yield f"A hint for {job.bot.name} from seed {job.seed}, line {found.line}:"
    yield from _quoted(job.bot.source, [found.line])
    yield _sentence(found.advice)


def _quoted(source: str, numbers: Iterable[int]) -> Iterator[str]:
    lines = dict(enumerate(source.split("\n"), start=1))
    return (f"{number:>5} | {lines.get(number, '')}" for number in numbers)


def _sentence(advice: Advice) -> str:
    return str(SENTENCES[advice.slip]) % advice.words


def _interval(found: Estimate) -> str:
    return "" if found.low is None else f" (95% interval: {found.low:.1f} to {found.high:.1f})"
