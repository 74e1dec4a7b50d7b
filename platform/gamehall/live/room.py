"""The room: live state that only its own commands and its tick may change."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from datetime import datetime
from enum import Enum
from typing import Any, ClassVar, Protocol, Self

import msgspec
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from gamehall.live.commands import Command
from gamehall.live.peer import Peer


class Closing(Enum):
    """Why a room closes. The value is the code that its sockets are told."""

    EXPIRED = "roomExpired"
    """It slept for `expire_after_s`."""
    ENDED = "roomClosed"
    """A moderator, a game night or the room itself ended it."""
    SUSPENDED = "restarting"
    """The server stops. The room will open again, here or on another node: save it."""
    FAILED = "roomFailed"
    """It raised, or another node took it over. Its state is not to be trusted or saved."""

    @property
    def is_final(self) -> bool:
        """Whether the room's life is over, and not just interrupted."""
        return self in (Closing.EXPIRED, Closing.ENDED)


class Member(msgspec.Struct, frozen=True):
    """Someone in a room, as the admin lists them."""

    id: str
    name: str
    detail: str = ""
    player_id: int | None = None
    owner: str = ""
    """`Caller.owner` of who brought them in. A member ends with the key that is their owner."""


class RoomInfo(msgspec.Struct, frozen=True):
    """A room in a listing. Listings of other nodes' rooms are up to a second old."""

    kind: str
    name: str
    people: int
    details: dict[str, Any] = {}

    @property
    def key(self) -> str:
        return room_key(self.kind, self.name)


def room_key(kind: str, name: str) -> str:
    return f"{kind}:{name}"


class Host(Protocol):
    """What the hall does for one room."""

    def now_ms(self) -> int:
        """A steady clock, for the time between ticks. It means nothing on another node."""

    def now(self) -> datetime:
        """The date and time, to compare with what the database holds."""

    def write(self, job: Callable[[], object], replaces: str = "") -> asyncio.Future[None]:
        """Run ORM code later, in order, in a transaction of its own, until the database takes it.

        The job runs in another thread, so it must hold copies and not live state. A job that is
        still waiting is dropped for a newer one of this room with the same `replaces`.
        """

    def publish(self, alias: str) -> None:
        """Make `rooms.locate(alias)` find this room, for clients that cannot name it."""

    def withdraw(self, alias: str) -> None:
        """Undo `publish`."""

    def end(self) -> None:
        """Close the room, once the present command or tick is over."""


class Room(ABC):
    """A room opens when it is first asked for, and must do so from its name and the database.

    But for `open`, its methods run on the event loop and never wait. One that raises anything but
    `Refused` closes the room.
    """

    kind: ClassVar[str]
    remove_label: ClassVar[StrOrPromise] = gettext_lazy("Remove")
    """What the admin calls `remove`."""
    tick_ms: int = 0
    """0 for a room without a clock."""
    expire_after_s: float | None = 60
    """How long it may sleep without a command. None is for ever."""

    def __init__(self, name: str, host: Host) -> None:
        self.name = name
        self.host = host

    @classmethod
    def key(cls, name: str) -> str:
        """What the registry knows the room of this name by."""
        return room_key(cls.kind, name)

    @classmethod
    @abstractmethod
    async def open(cls, name: str, host: Host) -> Self:
        """Make or load the room, or raise `Refused` if there is to be none of this name."""

    @classmethod
    async def resumable(cls) -> Sequence[str]:
        """The names of stored rooms that should go on unasked, after a start or a node's death."""
        return ()

    @abstractmethod
    def handle(self, command: Command[Any], peer: Peer | None) -> Any:
        """Carry out a command and return its reply. `peer` is the socket that sent it, if any.

        A future from `host.write` may be returned: the reply then waits for that write.
        """

    @property
    @abstractmethod
    def awake(self) -> bool:
        """Whether it needs ticks. Time does not pass for a room that sleeps."""

    @abstractmethod
    def members(self) -> Sequence[Member]:
        """Everyone whom a moderator may remove."""

    @abstractmethod
    def remove(self, member_id: str) -> None:
        """Put a member out. The id is one of `members`."""

    def expel(self, member_id: str, reason: str) -> None:
        """`remove`, for a room that tells the member why: `reason` is a message for `Peer.close`.

        The hall always calls this one, for a ban, a logout or a deletion as for a moderator.
        """
        self.remove(member_id)

    def excuse(self, member_id: str, reason: str) -> None:
        """`expel` for a member whom a focus calls away, and who keeps what they have earned."""
        self.expel(member_id, reason)

    def rename(self, member_id: str, name: str) -> None:  # noqa: B027
        """A member's player has a new name: show it to everyone from now on."""

    def people(self) -> int:
        """How many the lobby counts."""
        return len(self.members())

    def details(self) -> dict[str, Any]:
        """JSON data for listings. The admin shows it."""
        return {}

    def tick(self, elapsed_ms: int) -> None:  # noqa: B027
        """Let time pass. Missed ticks are skipped, so `elapsed_ms` may exceed `tick_ms`."""

    def leave(self, peer: Peer) -> None:  # noqa: B027
        """A socket that sent any command, even a refused one, is gone. Called once for each."""

    def close(self, reason: Closing) -> None:  # noqa: B027
        """Its last moment, to write what must last. The hall then closes its sockets.

        Not called for `FAILED`.
        """
