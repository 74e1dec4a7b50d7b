"""One round of Odd One Out. Time and chance come in as arguments."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random

from gamehall.refusal import Refused

LOOK_ALIKES = ["OQ", "EF", "MN", "PR", "CG", "UV", "bd", "pq", "69", "5S", "8B", "nh"]
LARGEST_SIDE = 7
FIRST_POINTS, LATER_POINTS = 3, 1
BREAK_MS, ROUND_MS = 5000, 55_000
PUZZLE_MS = 10_000
LAST_CHANCE_MS = 2000
"""What the others have left once someone has found it."""
REVEAL_MS = 500
FREEZE_MS = 1500


@dataclass
class Puzzle:
    number: int
    letters: str
    odd_tile: int
    finders: set[int] = field(default_factory=set)


def make_puzzle(number: int, rng: Random) -> Puzzle:
    tiles = min(3 + number // 3, LARGEST_SIDE) ** 2
    usual, odd = rng.sample(rng.choice(LOOK_ALIKES), 2)
    odd_tile = rng.randrange(tiles)
    return Puzzle(number, usual * odd_tile + odd + usual * (tiles - odd_tile - 1), odd_tile)


class Round:
    """A break, and then one puzzle after another. Players are known by their ids."""

    def __init__(self, now_ms: int) -> None:
        self.starts_ms = self._next_puzzle_ms = now_ms + BREAK_MS
        self.ends_ms = self.starts_ms + ROUND_MS
        self.puzzle: Puzzle | None = None
        self.scores: Counter[int] = Counter()
        self._frozen_until_ms: dict[int, int] = {}

    def advance(self, now_ms: int, rng: Random) -> bool:
        """Returns whether there is a new puzzle."""
        if now_ms < self._next_puzzle_ms:
            return False
        self.puzzle = make_puzzle(self.puzzle.number + 1 if self.puzzle else 0, rng)
        self._next_puzzle_ms = now_ms + PUZZLE_MS
        return True

    def pick(self, player: int, number: int, tile: int, now_ms: int, present: set[int]) -> int:
        """Returns the points. A pick that is repeated, or meant for another puzzle, gets none."""
        puzzle = self.puzzle
        if puzzle is None or puzzle.number != number or player in puzzle.finders:
            return 0
        if now_ms < self._frozen_until_ms.get(player, 0):
            raise Refused("frozen", "Wait a moment after a miss.")
        if tile != puzzle.odd_tile:
            self._frozen_until_ms[player] = now_ms + FREEZE_MS
            raise Refused("wrongTile", "Not that one!")
        points = LATER_POINTS if puzzle.finders else FIRST_POINTS
        self.scores[player] += points
        puzzle.finders.add(player)
        wait_ms = REVEAL_MS if puzzle.finders >= present else LAST_CHANCE_MS
        self._next_puzzle_ms = min(self._next_puzzle_ms, now_ms + wait_ms)
        return points
