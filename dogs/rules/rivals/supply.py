"""When and where things appear: in mirrored pairs, and now and then a crown in the middle."""

from random import Random

from dogs.rules.loot import Thing
from dogs.rules.rivals.town import MirroredTown

PAIR_EVERY_MS = 6000
"""For each dog of a pack, and for one more."""
FIRST_PAIRS = 3
"""And one for each dog of a pack. No pair appears while twice as many lie about."""
CROWN_EVERY_MS = (22_000, 30_000)
CROWN_NOTICE_MS = 6000


class Supply:
    def __init__(self, town: MirroredTown, team_size: int, rng: Random) -> None:
        self._town = town
        self._rng = rng
        self._first_pairs = FIRST_PAIRS + team_size
        self._pair_every_ms = PAIR_EVERY_MS // (team_size + 1)
        self.pair_at_ms = self._pair_every_ms
        self.crown_at_ms = rng.randint(*CROWN_EVERY_MS) - CROWN_NOTICE_MS

    def first_things(self) -> list[Thing]:
        return [thing for _ in range(self._first_pairs) for thing in self._pair()]

    def due(self, now_ms: int, lying: int) -> list[Thing]:
        """What appears by now, when so many things lie about."""
        things: list[Thing] = []
        if now_ms >= self.pair_at_ms:
            self.pair_at_ms += self._pair_every_ms
            # Drawn even if it is not used, so that a seed gives the same things to any bots.
            pair = self._pair()
            things += pair if lying < 4 * self._first_pairs else ()
        if now_ms >= self.crown_at_ms:
            self.crown_at_ms += self._rng.randint(*CROWN_EVERY_MS)
            things.append(Thing(self._town.crown_type, self._town.middle))
        return things

    def _pair(self) -> tuple[Thing, Thing]:
        """Things that are further from the offices tend to be worth more."""
        town, remoteness = self._town, self._rng.random()
        cell = town.loot_cells[int(remoteness * len(town.loot_cells))]
        kind = int((remoteness + self._rng.random()) / 2 * town.crown_type)
        return Thing(kind, cell), Thing(kind, town.mirror(cell))
