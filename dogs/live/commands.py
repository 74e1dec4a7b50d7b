"""What can be asked of a dogs room."""

from datetime import datetime

from msgspec import Struct

from dogs.live.push import MoveTaken
from dogs.rules.dog import Move
from gamehall.limits import Caller
from gamehall.live import Command


class Join(Command[int]):
    """Gives the dog's id."""

    name: str
    token_hash: str
    player_id: int | None
    player_name: str = ""
    dash: bool = False
    caller: Caller = Caller("")
    is_bot_account: bool = False


class FindPlayer(Command[int | None]):
    """Gives the id of the hall player whose dog has this token."""

    token_hash: str


class ReadState(Command[bytes]):
    token_hash: str


class ReadPlayers(Command[bytes]):
    token_hash: str


class Steer(Command[None]):
    token_hash: str
    move: Move
    assist: bool


class SteerAndReport(Command[MoveTaken]):
    token_hash: str
    move: Move
    assist: bool


class Retire(Command[None]):
    token_hash: str


class Listen(Command[None]):
    """Send this socket the state, and then the changes. Without a token, it only watches."""

    token_hash: str | None
    owner: str = ""
    """`Caller.owner` of a watcher, who may be the one to open the room."""


class Advance(Command[None]):
    """A tick of the stopped clock, answered once what it wrote is stored."""

    keeps_room_open = False
    elapsed_ms: int


class ReadMapId(Command[str]):
    keeps_room_open = False


class Seat(Struct, rename="camel"):
    """A player's running dog."""

    dog_id: int
    map_id: str
    room: str
    dash: bool


class FindSeat(Command[Seat | None]):
    keeps_room_open = False
    player_id: int


class ReadScores(Command[dict[int, int]]):
    """A hunt's scores by player id. The fields keep the hunt in step with its stage."""

    ends_at: datetime | None = None
    removed: frozenset[int] = frozenset()
