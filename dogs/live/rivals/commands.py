"""What can be asked of a rivals room, besides `dogs.live.commands`."""

from msgspec import Struct

from dogs.live.rivals.wire import RivalsAction
from dogs.live.snapshots import Owner
from gamehall.live import Command
from gamehall.teams import TeamSettings


class Seated(Struct):
    seat: int
    member_id: str
    map_id: str


class TakeSeat(Command[Seated]):
    """`map_id` and `settings` count only in a private room that is empty."""

    name: str
    owner: Owner
    map_id: str
    settings: TeamSettings
    side: int | None = None
    is_ready: bool = False


class Act(Command[None]):
    token_hash: str
    action: RivalsAction
