"""Plays many trials, on all cores."""

import os
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from time import perf_counter
from typing import Any, NamedTuple

from gamehall.workshop.terminal.programs import Program, PythonProgram
from gamehall.workshop.trials.pace import more_patience
from gamehall.workshop.trials.replies import Fault, Hint
from gamehall.workshop.trials.trial import Trial

MOST_PROCESSES_ON_WINDOWS = 61


@dataclass(frozen=True)
class Contestant:
    """A Python file's `source`, or else a `command`."""

    name: str
    source: str = ""
    command: str = ""


@dataclass(frozen=True)
class Job:
    simulation: str
    setup: Any
    seed: int
    bot: Contestant
    turn_limit_s: float


class Played(NamedTuple):
    score: float
    hint: Hint | None


class BotFailed(Exception):
    def __init__(self, job: Job, turn: int, fault: Fault) -> None:
        super().__init__(job, turn, fault)
        self.job, self.turn, self.fault = job, turn, fault


def play(job: Job) -> Played:
    """Raises `BotFailed`, unless the computer may be to blame: then it plays again."""
    patience = 1.0
    while True:
        trial = Trial(job.simulation, job.setup, job.seed)
        with closing(_start(job.bot, trial.seed_for(0), patience * job.turn_limit_s)) as program:
            fault = _play_out(trial, program)
        if fault is None:
            return Played(trial.simulation.figures(0)["score"], trial.hint_for(job.bot.source))
        patience = more_patience(patience, perf_counter) if program.overrun else 0
        if not patience:
            raise BotFailed(job, trial.turn, fault)


def _start(bot: Contestant, seed: int, turn_limit_s: float) -> Program:
    if bot.command:
        return Program(bot.command, turn_limit_s)
    return PythonProgram(bot.source, seed, turn_limit_s)


def _play_out(trial: Trial, program: Program) -> Fault | None:
    while not trial.simulation.is_over:
        if fault := trial.take(0, program.reply(trial.state(0))):
            return fault
        trial.advance()
    return None


def play_all(jobs: Sequence[Job]) -> Iterator[Played]:
    """In order, up to the first failure."""
    cores = min(len(jobs), _usable_cores())
    with ProcessPoolExecutor(cores) as pool:
        # Only as many as are being played are handed out, so that a failure ends all soon.
        playing: list[Future[Played]] = []
        for job in jobs:
            if len(playing) == cores:
                yield playing.pop(0).result()
            playing.append(pool.submit(play, job))
        yield from (future.result() for future in playing)


def _usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, MOST_PROCESSES_ON_WINDOWS)
