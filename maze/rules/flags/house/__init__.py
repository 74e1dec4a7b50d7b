"""The house bots. Each is told only `state`, and adds one idea to the one before."""

from maze.rules.flags.house.bots import Defender, Marksman, Runner, Tactician

HOUSE_BOTS: dict[int, type[Runner]] = {1: Runner, 2: Marksman, 3: Defender, 4: Tactician}

__all__ = ["HOUSE_BOTS", "Runner"]
