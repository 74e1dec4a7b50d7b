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


class Turn(Struct, frozen=True):
    """An assisted turn ahead: the coordinate on the dog's axis, and the way from there."""

    at: float
    dir: Direction


class Dog(Struct, eq=False, kw_only=True):
    id: int
    name: str
    """As the API took it."""
    shown_name: str = ""
    """For pages: its player's name, or else what `names.fit_to_show` makes of its own."""
    is_bot: bool = True
    """False if it belongs to a player of the hall."""
    pos: list[float]
    joined_ms: int = 0
    ends_ms: int | None = None
    """When its dash is up."""
    dir: Direction = "U"
    velocity: float = 0.0
    """Along the axis of `dir`, with its sign."""
    turn: Turn | None = None
    edge: float | None = None
    """Where the road ends on this course. Found by the first tick, so that a move is cheap."""
    bag: list[Carried] = []
    score: int = 0
    idle_ms: int = 0
    has_moved: bool = False
    """Whether it was ever given a direction."""

    @property
    def is_dashing(self) -> bool:
        return self.ends_ms is not None

    @property
    def speed(self) -> Point:
        return (self.velocity, 0.0) if self.dir in "LR" else (0.0, self.velocity)

    @property
    def order(self) -> tuple[Move, bool]:
        """The move and the `assist` that give its present course."""
        return (self.turn or self).dir if self.velocity else "", self.turn is not None

    def steer(self, move: Move, roads: Roads, speed_per_s: float, *, assist: bool = False) -> bool:
        """Set a course, and say whether it is a new one.

        With `assist`, the course first runs to the centre of a nearby junction.
        """
        direction, velocity, turn = self.dir, 0.0, None
        if move:
            self.idle_ms, self.has_moved = 0, True
            direction, (axis, sign) = move, HEADINGS[move]
            junction = roads.junction(self.pos, axis, sign) if assist else None
            if junction is not None and junction != self.pos[1 - axis]:
                sign = 1 if junction > self.pos[1 - axis] else -1
                direction, turn = DIRECTIONS[1 - axis, sign], Turn(junction, move)
            velocity = sign * speed_per_s
        if (direction, velocity, turn) == (self.dir, self.velocity, self.turn):
            return False
        self.dir, self.velocity, self.turn, self.edge = direction, velocity, turn, None
        return True

    def run(self, seconds: float, roads: Roads, began_s: float = 0.0) -> list[Leg]:
        """Follow the course for a while. A dog that would leave the roads stops at the edge."""
        pos, velocity, turn = self.pos, self.velocity, self.turn
        axis, sign = HEADINGS[self.dir]
        if self.edge is None:
            self.edge = roads.reach(pos, axis, sign)
        start, goal = pos[axis], turn.at if turn else self.edge
        end = start + velocity * seconds
        if (goal - end) * sign > 0 or (end == goal and not turn):
            pos[axis] = end
            return [(axis, pos[1 - axis], start, end, began_s)]

        pos[axis] = goal
        leg = (axis, pos[1 - axis], start, goal, began_s)
        used_s = min(seconds, (goal - start) / velocity)
        self.steer(turn.dir if turn else "", roads, abs(velocity))
        return [leg, *self.run(seconds - used_s, roads, used_s)] if turn else [leg]
