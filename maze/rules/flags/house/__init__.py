"""The house bots. Each is told only `state`, and adds one idea to the one before."""

from maze.rules.flags.house.bots import Dodger, Duellist, Marksman, Rusher

HOUSE_BOTS: dict[int, type[Rusher]] = {1: Rusher, 2: Marksman, 3: Dodger, 4: Duellist}

__all__ = ["HOUSE_BOTS", "Rusher"]
