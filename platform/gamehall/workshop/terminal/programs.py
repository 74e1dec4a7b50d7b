"""Bots as programs that read a state and write an answer, a line each."""

import os
import re
import sys
from contextlib import suppress
from pathlib import Path
from subprocess import PIPE, Popen
from threading import Event, Thread
from time import monotonic
from typing import IO, ClassVar, cast

import msgspec
import psutil

import gamehall
from gamehall.workshop.trials.compiling import FILE_NAME
from gamehall.workshop.trials.replies import MAX_DETAIL, MAX_REPLY_BYTES, Fault, Reply, read_reply

PYTHON_START_S = 30


class Program:
    """A bot in any language, for one trial. A command that is one string goes to the shell."""

    environment: ClassVar[dict[str, str]] = {}

    def __init__(self, command: str | list[str], turn_limit_s: float) -> None:
        self._process = Popen(
            command,
            shell=isinstance(command, str),
            stdin=PIPE,
            stdout=PIPE,
            env=os.environ | self.environment,
        )
        self._input = cast(IO[bytes], self._process.stdin)
        self._output = cast(IO[bytes], self._process.stdout)
        self._asked_at = monotonic()
        self._was_too_slow = False
        self._closed = Event()
        Thread(target=self._end_when_silent, args=[turn_limit_s], daemon=True).start()

    def reply(self, state: bytes) -> Reply:
        self._asked_at = monotonic()
        self._send(state)
        line = self._output.readline(MAX_REPLY_BYTES)
        if self._was_too_slow:
            return Reply(fault=Fault("tooSlow"))
        return self._read(line) if line else Reply(fault=Fault("stopped"))

    def close(self) -> None:
        self._closed.set()
        self._kill()
        with suppress(OSError), self._process:
            pass

    def _end_when_silent(self, limit_s: float) -> None:
        """That frees `reply` from a pipe, on which Windows has no other way to stop waiting."""
        while not self._closed.wait(self._asked_at + limit_s - monotonic()):
            if monotonic() >= self._asked_at + limit_s:
                self._was_too_slow = True
                return self._kill()
        return None

    def _kill(self) -> None:
        family = []
        with suppress(psutil.NoSuchProcess):
            # A shell, or a command such as `npm start`, leaves the work to its children.
            own = psutil.Process(self._process.pid)
            family = [own, *own.children(recursive=True)]
        for process in family:
            with suppress(psutil.NoSuchProcess):
                process.kill()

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
    """A bot's file, in a process of its own. That keeps its own time, and so can name the line."""

    environment = {
        "PYTHONHASHSEED": "0",
        "PYTHONUTF8": "1",
        "PYTHONPATH": str(Path(gamehall.__file__).parents[1]),
    }

    def __init__(self, source: str, seed: int, turn_limit_s: float) -> None:
        command = [sys.executable, "-P", "-m", f"{__package__}.python_bot"]
        super().__init__(command, 2 * turn_limit_s + PYTHON_START_S)
        self._send(msgspec.json.encode([source, seed, turn_limit_s]))

    def _read(self, line: bytes) -> Reply:
        if not line.startswith(b"Timeout"):
            return read_reply(line)
        stack = self._output.read(MAX_REPLY_BYTES).decode(errors="replace")
        found = re.search(rf'File "{FILE_NAME}", line (\d+)', stack)
        return Reply(fault=Fault("tooSlow", line=int(found[1]) if found else None))
