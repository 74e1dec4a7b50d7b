"""Who is in a room: names, seats and standings."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass

from gamehall.refusal import Refused

MAX_NAME_LENGTH = 25
ANONYMOUS = "Anonymous"
"""Stands for a name that must not be shown or stored."""


@dataclass(eq=False, slots=True)
class Member:
    id: int
    name: str
    is_bot: bool = False
    player_id: int | None = None
    """The hall's player, if a ticket named one."""
    owner: str = ""
    """Whose share of the hall it counts against."""
    name_is_fixed: bool = False
    """The hall has renamed its player, so a name that its client still sends is out of date."""
    has_seat: bool = False
    is_spectator: bool = True
    is_waiting: bool = False
    """Has asked to run, and will as soon as the rules allow."""
    has_moved: bool = False
    is_expelled: bool = False
    may_run_at: int = 0
    held_until: int | None = None
    """Set while the connection is lost and the seat is kept."""
    wins: int = 0
    kills: int = 0
    deaths: int = 0

    def is_same_person_as(self, other: "Member") -> bool:
        return self is other or (self.player_id is not None and self.player_id == other.player_id)


class Members:
    def __init__(self, seats: int) -> None:
        self._seats = seats
        self._by_id: dict[int, Member] = {}
        self._ids = itertools.count(1)

    def __iter__(self) -> Iterator[Member]:
        return iter(list(self._by_id.values()))

    def __getitem__(self, member_id: int) -> Member:
        return self._by_id[member_id]

    def __contains__(self, member: Member) -> bool:
        # Ids start afresh with each match, so an old member may have a present one's.
        return self._by_id.get(member.id) is member

    def in_between(self) -> list[Member]:
        """Those who wait to run, or whose seat waits for them."""
        return [m for m in self._by_id.values() if m.is_waiting or m.held_until is not None]

    def people(self) -> list[Member]:
        return [member for member in self._by_id.values() if not member.is_bot]

    def has_people(self) -> bool:
        return any(not member.is_bot for member in self._by_id.values())

    def free_seats(self) -> int:
        return self._seats - sum(member.has_seat for member in self.people())

    def seat_of(self, player_id: int | None) -> Member | None:
        """The member in whose name a hall player holds a seat."""
        seated = (member for member in self._by_id.values() if member.has_seat)
        return next((m for m in seated if m.player_id == player_id), None) if player_id else None

    def add(self, name: str, *, to_play: bool, player_id: int | None = None) -> Member:
        """Lets a person in, or refuses and changes nothing."""
        member = Member(next(self._ids), name, player_id=player_id)
        self.set_seated(member, to_play)
        self.rename(member, name)
        self._by_id[member.id] = member
        return member

    def add_bot(self, name: str) -> Member:
        """A bot takes no seat from a person."""
        member = Member(next(self._ids), name, is_bot=True)
        self.rename(member, name)
        self._by_id[member.id] = member
        return member

    def set_seated(self, member: Member, is_seated: bool) -> None:
        """Gives a seat or frees it, or refuses if none is left."""
        if is_seated and not member.has_seat and self.free_seats() <= 0:
            raise Refused("roomFull", "Every seat in this room is taken.")
        member.has_seat = is_seated

    def rename(self, member: Member, name: str) -> None:
        """A name that somebody else has gets a number. A player's second window is nobody else."""
        taken = {
            other.name.casefold()
            for other in self._by_id.values()
            if not member.is_same_person_as(other)
        }
        numbers = itertools.count(2)
        member.name = name
        while member.name.casefold() in taken:
            suffix = f" {next(numbers)}"
            member.name = name[: MAX_NAME_LENGTH - len(suffix)] + suffix

    def remove(self, member: Member) -> None:
        del self._by_id[member.id]
