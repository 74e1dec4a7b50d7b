"""How the command line shows a bot's fault, and a hint for one that has not failed."""

from collections.abc import Iterable, Iterator

from gamehall.workshop.advice import SENTENCES
from gamehall.workshop.terminal.contestants import Contestant
from gamehall.workshop.trials.match_replays import Failure
from gamehall.workshop.trials.replies import Advice, FaultKind, Hint

_CAUSES: dict[FaultKind, str] = {
    "noTurn": "It defines no function turn(state).",
    "badAnswer": "It answered {detail}. {answers}",
    "tooSlow": "It gave no answer in time. Is there an endless loop?",
    "outOfTime": "It thought for too long, over all its turns.",
    "flood": "It printed too much in one turn. Is print inside an endless loop?",
    "memory": "It ran out of memory.",
    "stopped": "It ended before the trial did.",
}


def describe_failure(bot: Contestant, seed: int, failure: Failure, answers: str) -> Iterator[str]:
    """`answers` is the game's sentence on what a bot may return."""
    fault, answers = failure.fault, answers.replace("`", "")
    place = f", line {fault.line}" if fault.line else ""
    yield f"{bot.name} failed on seed {seed}, turn {failure.turn}{place}:"
    yield from _quoted(bot.source, filter(None, (*reversed(fault.callers), fault.line)))
    if fault.detail or not fault.advice:
        yield _CAUSES.get(fault.kind, "{detail}").format(detail=fault.detail, answers=answers)
    if fault.advice:
        yield _sentence(fault.advice)


def describe_hint(bot: Contestant, seed: int, hint: Hint) -> Iterator[str]:
    yield f"A hint for {bot.name} from seed {seed}, line {hint.line}:"
    yield from _quoted(bot.source, [hint.line])
    yield _sentence(hint.advice)


def _quoted(source: str, numbers: Iterable[int]) -> Iterator[str]:
    lines = dict(enumerate(source.split("\n"), start=1))
    return (f"{number:>5} | {lines.get(number, '')}" for number in numbers)


def _sentence(advice: Advice) -> str:
    return str(SENTENCES[advice.slip]) % advice.words
