"""What the maze benchmarks share: a crowd of runners, and a reading of the server under it."""

import json
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from benchmarks.harness import cpu_seconds

SETTLE_S = 1.5
ENV = {"GAMEHALL_MAX_SOCKETS_PER_ADDRESS": "5000"}


@dataclass(frozen=True)
class Reading:
    cores: float
    """The server's processor time, as a share of one core."""
    hz: float
    p99_gap_ms: float
    refused: int
    bytes_per_s: float
    """To one runner, with the websocket's framing."""


class Runners:
    def __init__(self, process: "subprocess.Popen[str]", server_pid: int) -> None:
        self._process, self._server_pid = process, server_pid

    def watch(self, seconds: float) -> Reading:
        self._tally()
        began, spent = time.monotonic(), cpu_seconds(self._server_pid)
        time.sleep(seconds)
        cores = (cpu_seconds(self._server_pid) - spent) / (time.monotonic() - began)
        tally = self._tally()
        return Reading(
            cores, tally["hz"], tally["p99GapMs"], int(tally["refused"]), tally["bytesPerS"]
        )

    def _tally(self) -> dict[str, float]:
        assert self._process.stdin and self._process.stdout
        print(file=self._process.stdin, flush=True)
        tally: dict[str, float] = json.loads(self._process.stdout.readline())
        return tally


@contextmanager
def running(
    count: int,
    port: int,
    server_pid: int,
    churn_per_s: int = 0,
    feed: str = "json",
    mode: str = "",
    rooms: Sequence[str] = (),
) -> Iterator[Runners]:
    """With a `mode`, the runners roam in these private rooms."""
    script = Path(__file__).with_name("maze_load.js")
    command = [
        "node",
        *map(str, (script, port, count, churn_per_s, feed)),
        *([mode, *rooms] if mode else []),
    ]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as load:
        try:
            if not load.stdout or load.stdout.readline() != "ready\n":
                raise RuntimeError("The runners did not all join.")
            time.sleep(SETTLE_S)
            yield Runners(load, server_pid)
        finally:
            load.terminate()
