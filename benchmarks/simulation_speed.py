"""The classic simulations on one core, beside the release's, which must end each trial alike."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks import scripted_trials
from benchmarks.harness import RELEASE, ROUNDS, Row, alternate, released_checkout
from testkit.server import ROOT

SEEDS = 18


def turns_per_s(checkout: Path, game: str, endings: set[tuple[int, ...]]) -> float:
    command = [sys.executable, "-P", scripted_trials.__file__, game, str(SEEDS)]
    env = os.environ | {"PYTHONPATH": f"{checkout}:{checkout / 'platform'}"}
    rate, checksums = json.loads(subprocess.check_output(command, env=env))
    endings.add(tuple(checksums))
    return float(rate)


def run() -> Iterator[Row]:
    with released_checkout() as release:
        for game in ("dogs", "maze"):
            endings: set[tuple[int, ...]] = set()
            ours, theirs = alternate(
                *(partial(turns_per_s, checkout, game, endings) for checkout in (ROOT, release)),
                rounds=5 * ROUNDS,
            )
            if len(endings) > 1:
                raise RuntimeError(f"A trial of {game} ends otherwise than in {RELEASE}.")
            yield Row(f"A classic trial of {game}", "turns/s", ours, RELEASE, theirs)
