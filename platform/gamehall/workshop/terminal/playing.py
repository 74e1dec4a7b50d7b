"""Plays many trials or games, on all cores."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import dataclass
from time import perf_counter
from typing import Any, NamedTuple, TypeVar

import msgspec

from gamehall.workshop.terminal.contestants import Contestant
from gamehall.workshop.terminal.programs import Program
from gamehall.workshop.trials.match_game import MatchGame
from gamehall.workshop.trials.match_replays import Failure, Outcome
from gamehall.workshop.trials.pace import more_patience
from gamehall.workshop.trials.replies import Hint
from gamehall.workshop.trials.trial import Trial

MOST_PROCESSES_ON_WINDOWS = 61

Result = TypeVar("Result")


@dataclass(frozen=True)
class Job:
    simulation: str
    setup: Any
    seed: int
    bots: Sequence[Contestant]
    """A trial's one, or a game's two by side."""
    turn_limit_s: float
    records: bool = False


class PlayedTrial(NamedTuple):
    score: float
    failure: Failure | None = None
    hint: Hint | None = None


class PlayedGame(NamedTuple):
    outcome: Outcome
    frames: bytes
    """As JSON, and `null` unless the job `records`."""


class Programs(ExitStack):
    """The bots' processes for one play of a job. They end with the `with` block."""

    def __init__(self, turn_limit_s: float) -> None:
        super().__init__()
        self._turn_limit_s = turn_limit_s
        self._started: list[Program] = []

    @property
    def ran_over(self) -> bool:
        return any(program.overrun for program in self._started)

    def start(self, bot: Contestant, seed: int) -> Program:
        self._started.append(self.enter_context(closing(bot.start(seed, self._turn_limit_s))))
        return self._started[-1]


def play_trial(job: Job, programs: Programs) -> PlayedTrial:
    trial, (bot,) = Trial(job.simulation, job.setup, job.seed), job.bots
    program = programs.start(bot, trial.seed_for(0))
    while not trial.simulation.is_over:
        if fault := trial.take(0, program.reply(trial.state(0))):
            return PlayedTrial(0, Failure(trial.turn, fault))
        trial.advance()
    return PlayedTrial(trial.simulation.figures(0)["score"], hint=trial.hint_for(bot.source))


def play_game(job: Job, programs: Programs) -> PlayedGame:
    levels = [bot.level for bot in job.bots]
    game = MatchGame(job.simulation, job.setup, job.seed, levels, job.records)
    seated = [
        programs.start(job.bots[game.side_of(seat)], game.trial.seed_for(seat))
        for seat in game.bot_seats
    ]
    while not game.is_over:
        game.play_turn(
            [each.reply(state) for each, state in zip(seated, game.states(), strict=True)]
        )
    return PlayedGame(game.outcome(), msgspec.json.encode(game.recorder and game.recorder.frames))


def play_all(play: Callable[[Job, Programs], Result], jobs: Sequence[Job]) -> Iterator[Result]:
    """In order."""
    cores = min(len(jobs), _usable_cores())
    with ProcessPoolExecutor(cores) as pool:
        # Only as many as are being played are handed out, so that a caller who stops ends all soon.
        playing: list[Future[Result]] = []
        for job in jobs:
            if len(playing) == cores:
                yield playing.pop(0).result()
            playing.append(pool.submit(_play_until_sure, play, job))
        yield from (future.result() for future in playing)


def _play_until_sure(play: Callable[[Job, Programs], Result], job: Job) -> Result:
    """Plays again for as long as the computer may be to blame that the clock has ended a bot."""
    patience = 1.0
    while True:
        with Programs(patience * job.turn_limit_s) as programs:
            result = play(job, programs)
        patience = more_patience(patience, perf_counter) if programs.ran_over else 0
        if not patience:
            return result


def _usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, MOST_PROCESSES_ON_WINDOWS)
