"""Classic trials with scripted answers. It runs in any checkout, since it imports only the rules.

`python scripted_trials.py GAME SEEDS` prints the turns played in a second of CPU, and the trials'
checksums, as JSON. A turn is the bot's state as JSON, its answer, and the game's step.
"""

import json
import sys
import time
import zlib
from pathlib import Path
from random import Random
from typing import Any

import msgspec

import dogs
from dogs.rules.simulation import DogsSimulation
from maze.rules.simulation import MazeSimulation

TURNS_PER_ANSWER = 5
UNCOMPARED_FIGURES = {"together"}
"""Those that release 3b59a4d does not measure."""


def new_trial(game: str, seed: int) -> tuple[Any, list[Any]]:
    """On each shipped map in turn. The answers are enough for the longest trial."""
    rng = Random(seed)
    if game == "dogs":
        config = json.loads(Path(dogs.__file__).with_name("maps.json").read_bytes())
        config |= {"maps": [config["maps"][seed % 3]], "dogRetirementTime": 1000}
        return DogsSimulation({"config": config}, seed, 1), rng.choices("LRUD", k=180)
    size = (7, 4, 11)[seed % 3]
    places = [rng.choices(range(2 * size), k=2) for _ in range(240)]
    simulation = MazeSimulation({"size": size, "durationMs": 120_000}, seed, 1)
    return simulation, [{"run": place, "shoot": place} for place in places]


def play(game: str, seed: int) -> tuple[int, int]:
    """The number of turns, and a checksum of the figures and the last frame."""
    simulation, answers = new_trial(game, seed)
    turns = 0
    while not simulation.is_over:
        msgspec.json.encode(simulation.observe(0))
        simulation.act(0, None if turns % TURNS_PER_ANSWER else answers[turns // TURNS_PER_ANSWER])
        simulation.advance()
        turns += 1
    figures = {k: v for k, v in simulation.figures(0).items() if k not in UNCOMPARED_FIGURES}
    # The last digits of a runner's direction differ between systems.
    end = json.loads(
        msgspec.json.encode([turns, figures, simulation.frame()]),
        parse_float=lambda digits: round(float(digits), 6),
    )
    return turns, zlib.crc32(json.dumps(end).encode())


if __name__ == "__main__":
    began = time.process_time()
    turns, checksums = zip(*(play(sys.argv[1], n) for n in range(int(sys.argv[2]))), strict=True)
    print(json.dumps([sum(turns) / (time.process_time() - began), checksums]))
