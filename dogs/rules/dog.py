"""A dog, and how it steers and runs."""

from typing import Literal

from msgspec import Struct

from dogs.rules.roads import Point, Roads

Direction = Literal["L", "R", "U", "D"]
Move = Literal["L", "R", "U", "D", ""]

HEADINGS: dict[Direction, tuple[int, int]] = {"L": (0, -1), "R": (0, 1), "U": (1, -1), "D": (1, 1)}
DIRECTIONS = {heading: direction for direction, heading in HEADINGS.items()}

# A straight stretch that a dog ran: (axis, its other coordinate, from, to, seconds into the tick
# at which it began). A plain tuple, because every moving dog makes one in every tick.
Leg = tuple[int, float, float, float, float]


class Carried(Struct, frozen=True):
    id: int
    type: int


class Dog(Struct, eq=False, kw_only=True):
    id: int
    name: str
    pos: list[float]
    joined_ms: int = 0
    dir: Direction = "U"
    velocity: float = 0.0
    """Along the axis of `dir`, with its sign."""
    goal: float = 0.0
    """Where on that axis the present course ends: at the road's edge, or at an assisted turn."""
    turn: Direction | None = None
    """The way to go on from `goal`."""
    bag: list[Carried] = []
    score: int = 0
    idle_ms: int = 0

    @property
    def speed(self) -> Point:
        return (self.velocity, 0.0) if self.dir in "LR" else (0.0, self.velocity)

    def steer(self, move: Move, roads: Roads, speed_per_s: float, *, assist: bool = False) -> None:
        """Set a course. With `assist`, one that first runs to the centre of a nearby junction."""
        self.turn = None
        if not move:
            self.velocity = 0.0
            return
        self.idle_ms = 0
        axis, sign = HEADINGS[move]
        junction = roads.junction(self.pos, axis, sign) if assist else None
        if junction is None or junction == self.pos[1 - axis]:
            self.dir, self.goal = move, roads.reach(self.pos, axis, sign)
        else:
            sign = 1 if junction > self.pos[1 - axis] else -1
            self.dir, self.goal, self.turn = DIRECTIONS[1 - axis, sign], junction, move
        self.velocity = sign * speed_per_s

    def run(self, seconds: float, roads: Roads, began_s: float = 0.0) -> list[Leg]:
        """Follow the course for a while. A dog that would leave the roads stops at the edge."""
        pos, velocity = self.pos, self.velocity
        axis = 0 if self.dir in "LR" else 1
        start = pos[axis]
        end = start + velocity * seconds
        if (self.goal - end) * velocity > 0 or (end == self.goal and not self.turn):
            pos[axis] = end
            return [(axis, pos[1 - axis], start, end, began_s)]

        pos[axis] = self.goal
        leg = (axis, pos[1 - axis], start, self.goal, began_s)
        used_s = min(seconds, (self.goal - start) / velocity)
        self.steer(self.turn or "", roads, abs(velocity))
        return [leg, *self.run(seconds - used_s, roads, used_s)] if self.velocity else [leg]
