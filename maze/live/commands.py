"""What can be asked of a maze room."""

import msgspec

from gamehall.limits import Caller
from gamehall.live import Command
from maze.rules.poses import Point, Pose


class Update(Pose, frozen=True, gc=False):
    time: float
    """The client's clock. It is only ever echoed."""


class Subscription(msgspec.Struct, frozen=True):
    """How a socket takes the runners' places."""

    is_lean: bool = False
    per_s: int = 40


class OpenRoom(Command[None]):
    """Refused if there is no such room. A room is charged to the first owner that opens it."""

    owner: str = ""


class Join(Command[None]):
    name: str
    to_play: bool
    caller: Caller
    subscription: Subscription = Subscription()
    secret: str | None = None
    side: int | None = None
    """In flags: the side that a night has dealt, or else a wish."""


class Leave(Command[None]):
    """Gives up the seat at once, where a lost connection would hold it."""


class Move(Command[None]):
    update: Update


class Shoot(Command[None]):
    start: Point
    end: Point
    view_time: float | None = None


class ClaimWin(Command[None]):
    pass


class ChooseSide(Command[None]):
    side: int


class ChooseHouseLevel(Command[None]):
    level: int


class Ready(Command[None]):
    pass


class PendingReplay(msgspec.Struct, frozen=True):
    """A replay that the database has yet to take."""

    gzipped: bytes
    player_ids: dict[int, int]
    """By runner id."""
    room: str


class FetchReplay(Command[PendingReplay | None]):
    round_id: str
