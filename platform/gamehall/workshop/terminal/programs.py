"""Bots as programs that read a state and write an answer, a line each."""

import os
import re
import sys
from contextlib import suppress
from math import inf
from pathlib import Path
from subprocess import PIPE, Popen
from threading import Event, Thread
from typing import IO, ClassVar, cast

import msgspec
import psutil

import gamehall
from gamehall.workshop.trials.compiling import FILE_NAME
from gamehall.workshop.trials.pace import TRIAL_LIMIT_S, TURN_LIMIT_S
from gamehall.workshop.trials.replies import (
    MAX_DETAIL,
    MAX_REPLY_BYTES,
    Fault,
    FaultKind,
    Reply,
    read_reply,
)

TICK_S = 0.1
LAST_WORDS_S = 2
"""For a program that is told to end, before it is killed."""


class Program:
    """A bot in any language, for one trial. A command that is one string goes to the shell."""

    environment: ClassVar[dict[str, str]] = {}

    def __init__(
        self, command: str | list[str], turn_limit_s: float, trial_limit_s: float = inf
    ) -> None:
        self._process = Popen(
            command,
            shell=isinstance(command, str),
            stdin=PIPE,
            stdout=PIPE,
            env=os.environ | self.environment,
        )
        self._input = cast(IO[bytes], self._process.stdin)
        self._output = cast(IO[bytes], self._process.stdout)
        self.overrun: FaultKind | None = None
        """Why the clock has ended it."""
        self._is_thinking = False
        self._turns = 0
        self._closed = Event()
        Thread(target=self._keep_time, args=[turn_limit_s, trial_limit_s], daemon=True).start()

    def reply(self, state: bytes) -> Reply:
        self._is_thinking = True
        self._turns += 1
        self._send(state)
        line = self._output.readline(MAX_REPLY_BYTES)
        self._is_thinking = False
        if self.overrun:
            return Reply(fault=Fault(self.overrun, line=self._last_line()))
        return self._read(line) if line else Reply(fault=Fault("stopped"))

    def close(self) -> None:
        self._closed.set()
        self._kill()
        with suppress(OSError), self._process:
            pass

    def _keep_time(self, turn_limit_s: float, trial_limit_s: float) -> None:
        """It counts ticks and reads no clock, so a computer that stands still costs one tick."""
        turn, turn_s, trial_s = 0, 0.0, 0.0
        while not self.overrun:
            if self._closed.wait(TICK_S):
                return
            if self._is_thinking:
                turn_s = turn_s + TICK_S if turn == self._turns else 0
                turn, trial_s = self._turns, trial_s + TICK_S
            if turn_s >= turn_limit_s:
                self.overrun = "tooSlow"
            elif trial_s >= trial_limit_s:
                self.overrun = "outOfTime"
        # That frees `reply` from a pipe, on which Windows has no other way to stop waiting.
        self._stop()

    def _stop(self) -> None:
        self._kill()

    def _kill(self) -> None:
        family = []
        with suppress(psutil.NoSuchProcess):
            # A shell, or a command such as `npm start`, leaves the work to its children.
            own = psutil.Process(self._process.pid)
            family = [own, *own.children(recursive=True)]
        for process in family:
            with suppress(psutil.NoSuchProcess):
                process.kill()

    def _last_line(self) -> int | None:
        """Of the bot's own file, where it was when it was stopped."""
        return None

    def _send(self, line: bytes) -> None:
        # A program that has ended shows itself by its closed output.
        with suppress(OSError):
            self._input.write(line + b"\n")
            self._input.flush()

    def _read(self, line: bytes) -> Reply:
        try:
            return Reply(msgspec.json.decode(line))
        except (ValueError, RecursionError):
            text = line.decode(errors="replace").strip()[: MAX_DETAIL // 10]
            return Reply(fault=Fault("badAnswer", f"{text!r}, which is not JSON"))


class PythonProgram(Program):
    """A bot's file, in a process of its own."""

    environment = {
        "PYTHONHASHSEED": "0",
        "PYTHONUTF8": "1",
        "PYTHONPATH": str(Path(gamehall.__file__).parents[1]),
    }

    def __init__(self, source: str, seed: int, turn_limit_s: float) -> None:
        command = [sys.executable, "-P", "-m", f"{__package__}.python_bot"]
        super().__init__(command, turn_limit_s, turn_limit_s * TRIAL_LIMIT_S / TURN_LIMIT_S)
        # The time that Python takes to start is not the bot's.
        self._output.readline()
        self._send(msgspec.json.encode([source, seed]))

    def _read(self, line: bytes) -> Reply:
        return read_reply(line)

    def _stop(self) -> None:
        self._process.terminate()
        if not self._closed.wait(LAST_WORDS_S):
            self._kill()

    def _last_line(self) -> int | None:
        stack = self._output.read(MAX_REPLY_BYTES).decode(errors="replace")
        found = re.search(rf'File "{FILE_NAME}", line (\d+)', stack)
        return int(found[1]) if found else None
