"""Plays many trials, on all cores."""

import os
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from typing import Any

from gamehall.workshop.terminal.programs import Program, PythonProgram
from gamehall.workshop.trials.replies import Fault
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


class BotFailed(Exception):
    def __init__(self, job: Job, turn: int, fault: Fault) -> None:
        super().__init__(job, turn, fault)
        self.job, self.turn, self.fault = job, turn, fault


def play(job: Job) -> float:
    """The score. Raises `BotFailed`."""
    trial = Trial(job.simulation, job.setup, job.seed)
    program = (
        Program(job.bot.command, job.turn_limit_s)
        if job.bot.command
        else PythonProgram(job.bot.source, trial.seed_for(0), job.turn_limit_s)
    )
    with closing(program):
        while not trial.simulation.is_over:
            if fault := trial.take(0, program.reply(trial.state(0))):
                raise BotFailed(job, trial.turn, fault)
            trial.advance()
    return trial.simulation.figures(0)["score"]


def play_all(jobs: Sequence[Job]) -> Iterator[float]:
    """The scores in order, up to the first failure."""
    cores = min(len(jobs), _usable_cores())
    with ProcessPoolExecutor(cores) as pool:
        # Only as many as are being played are handed out, so that a failure ends all soon.
        playing: list[Future[float]] = []
        for job in jobs:
            if len(playing) == cores:
                yield playing.pop(0).result()
            playing.append(pool.submit(play, job))
        yield from (future.result() for future in playing)


def _usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, MOST_PROCESSES_ON_WINDOWS)
