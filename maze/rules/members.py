"""Who is in a room: names, seats and standings."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass

from gamehall.identity import names
from gamehall.refusal import Refused

MAX_NAME_LENGTH = 25
MAX_SPECTATORS = 200


def parse_name(typed: str) -> str:
    return names.parse_name(typed, MAX_NAME_LENGTH)


@dataclass(eq=False, slots=True)
class Member:
    id: int
    name: str
    is_bot: bool = False
    player_id: int | None = None
    """The hall's player, if a ticket named one."""
    has_seat: bool = False
    is_spectator: bool = True
    is_waiting: bool = False
    """Has asked to run, and will as soon as the rules allow."""
    has_moved: bool = False
    may_run_at: int = 0
    held_until: int | None = None
    """Set while the connection is lost and the seat is kept."""
    wins: int = 0
    kills: int = 0
    deaths: int = 0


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

    def people(self) -> list[Member]:
        return [member for member in self._by_id.values() if not member.is_bot]

    def has_people(self) -> bool:
        return any(not member.is_bot for member in self._by_id.values())

    def free_seats(self) -> int:
        return self._seats - sum(member.has_seat for member in self.people())

    def add(self, name: str, *, to_play: bool, player_id: int | None = None) -> Member:
        """Lets a person in, or refuses and changes nothing."""
        member = Member(next(self._ids), self._unlike_the_others(name), player_id=player_id)
        if to_play:
            self.seat(member)
        elif sum(not other.has_seat for other in self.people()) >= MAX_SPECTATORS:
            raise Refused("roomFull", "This room has no space for another spectator.")
        self._by_id[member.id] = member
        return member

    def add_bot(self, name: str) -> Member:
        """A bot takes no seat from a person."""
        member = Member(next(self._ids), self._unlike_the_others(name), is_bot=True)
        self._by_id[member.id] = member
        return member

    def seat(self, member: Member) -> None:
        if not member.has_seat and self.free_seats() <= 0:
            raise Refused("roomFull", "Every seat in this room is taken.")
        member.has_seat = True

    def rename(self, member: Member, name: str) -> None:
        member.name = self._unlike_the_others(name, but=member)

    def remove(self, member: Member) -> None:
        del self._by_id[member.id]

    def _unlike_the_others(self, name: str, but: Member | None = None) -> str:
        taken = {other.name.casefold() for other in self._by_id.values() if other is not but}
        numbers = itertools.count(2)
        candidate = name
        while candidate.casefold() in taken:
            suffix = f" {next(numbers)}"
            candidate = name[: MAX_NAME_LENGTH - len(suffix)] + suffix
        return candidate
