"""What all team modes agree on: two sides, who sits where, and when a game starts.

It is free of Django, and rules can import it in the browser.
"""

from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum
from typing import Any, Self

from msgspec import Struct

from gamehall.refusal import Refused

SIDES = (0, 1)
"""Sun, which is orange and round, and Moon, which is blue and angular."""
MAX_TEAM_SIZE = 8
HOUSE_LEVELS = range(1, 5)
"""The strengths of a mode's house bots, the weakest first."""
HOUSE_NAMES = (
    ("Blaze", "Ember", "Spark", "Flare", "Dawn", "Glow", "Amber", "Helio"),
    ("Comet", "Dusk", "Nova", "Orbit", "Echo", "Frost", "Crater", "Tide"),
)
COUNTDOWN_MS = 3_000
PATIENCE_MS = 15_000
"""How long those who are ready wait for those who are not."""


def side_of(seat: int, seats: int) -> int:
    """The first half of the seats is side 0."""
    return 2 * seat // seats


def house_name(seat: int, seats: int) -> str:
    """What the house bot in a seat is called, in every language."""
    return HOUSE_NAMES[side_of(seat, seats)][seat % (seats // 2)]


def leading_side(scores: Sequence[float]) -> int | None:
    """None if the two scores are level."""
    return None if scores[0] == scores[1] else int(scores[1] > scores[0])


class TeamSettings(Struct, frozen=True):
    """What a room chooses. Raises `Refused` for a value that is out of range."""

    team_size: int = 3
    house_level: int = 1

    def __post_init__(self) -> None:
        if not _is_among(self.team_size, range(1, MAX_TEAM_SIZE + 1)):
            raise Refused("invalidArgument", "A team has 1 to %(most)s seats.", most=MAX_TEAM_SIZE)
        if not _is_among(self.house_level, HOUSE_LEVELS):
            raise Refused(
                "invalidArgument", "The house plays at level 1 to %(most)s.", most=HOUSE_LEVELS[-1]
            )

    @classmethod
    def parse(cls, data: Mapping[str, Any]) -> Self:
        """From a client's `teamSize` and `houseLevel`, as numbers or digits. Both are optional."""
        fields = {"team_size": data.get("teamSize"), "house_level": data.get("houseLevel")}
        return cls(**{name: _number(value) for name, value in fields.items() if value is not None})

    @property
    def seats(self) -> int:
        return 2 * self.team_size


class Phase(StrEnum):
    WAITING = "waiting"
    COUNTDOWN = "countdown"
    PLAYING = "playing"
    RESULT = "result"


class Person(Struct):
    """Whoever a house bot has given its seat to: a human, or a human's own program."""

    id: str
    """Chosen by the room, and never sent to a client."""
    name: str
    side: int
    player_id: int | None = None
    is_ready: bool = False
    played_ms: int = 0
    left_seat: int | None = None
    """Set while they are among the leavers."""


class Outcome(Struct, frozen=True):
    """A finished game. It shares nothing with its `Teams`, so another thread may store it."""

    scores: tuple[int, int]
    people: tuple[Person, ...]
    """All who took part, also those who left."""
    house_level: int
    duration_ms: int
    is_ranked: bool = True
    """A night's game is not, since its organiser can make it as short as they like."""

    def beat_the_house(self, person: Person) -> bool:
        """Whether they played most of a win over a side on which no person ever sat."""
        return (
            self.is_ranked
            and leading_side(self.scores) == person.side
            and all(other.side == person.side for other in self.people)
            and 2 * person.played_ms >= self.duration_ms
        )


class Teams(Struct):
    """The seats of one room, and the phase of its game. A house bot plays each seat that is None.

    A game starts once everyone is ready, or `PATIENCE_MS` after the first was. It is plain data,
    so it can be a field of a snapshot.
    """

    settings: TeamSettings
    seats: list[Person | None] = []
    expected: int | None = None
    """In a game night, how many to wait for. Coming is being ready, and there is one game."""
    phase: Phase = Phase.WAITING
    starts_in_ms: int | None = None
    """Until the countdown, or during it until the play. None while nobody is ready."""
    played_ms: int = 0
    last_scores: tuple[int, int] | None = None
    leavers: list[Person] = []
    """Of the running game. They get a result, and can come back only to their own side."""
    version: int = 0
    """Rises whenever `view` has news."""

    def __post_init__(self) -> None:
        self.seats = self.seats or [None] * self.settings.seats

    def people(self) -> Iterator[Person]:
        return filter(None, self.seats)

    def seat_of(self, person_id: str) -> int | None:
        seated = (seat for seat, each in enumerate(self.seats) if each and each.id == person_id)
        return next(seated, None)

    def name_at(self, seat: int) -> str:
        """Of people with one name, all but one get a number, which a change of sides keeps."""
        if (person := self.seats[seat]) is None:
            return house_name(seat, len(self.seats))
        name = person.name.casefold()
        before = sum(each.name.casefold() == name and each.id < person.id for each in self.people())
        return f"{person.name} {before + 1}" if before else person.name

    def join(
        self, person_id: str, name: str, player_id: int | None = None, side: int | None = None
    ) -> int:
        """Take a house bot's seat, in any phase, and return it. Someone seated keeps their own.

        Without a `side` they go where fewer people are. Refuses with `sideFull` or `gameFull`.
        """
        if (seat := self.seat_of(person_id)) is not None:
            return seat
        before = self._leaver(person_id, player_id)
        seat = self._free_seat(before.side if before else side)
        if before:
            if before.left_seat is not None and self.seats[before.left_seat] is None:
                seat = before.left_seat
            self.leavers.remove(before)
        self.seats[seat] = Person(
            person_id,
            name,
            side_of(seat, len(self.seats)),
            player_id,
            is_ready=self.expected is not None and self.phase is Phase.WAITING,
            played_ms=before.played_ms if before else 0,
        )
        self._changed()
        return seat

    def leave(self, person_id: str) -> None:
        """A house bot takes the seat. Does nothing for someone who has none."""
        if (seat := self.seat_of(person_id)) is None:
            return
        person, self.seats[seat] = self.seats[seat], None
        if person and self.phase is Phase.PLAYING:
            person.left_seat = seat
            self.leavers.append(person)
        self._changed()

    def rename(self, person_id: str, name: str) -> None:
        self._person(person_id).name = name
        self._changed()

    def choose_side(self, person_id: str, side: int) -> None:
        """Between games. Refuses with `sidesFixed` or `sideFull`."""
        person = self._person(person_id)
        if not self._is_open:
            raise Refused("sidesFixed", "You cannot change sides now.")
        if _checked_side(side) != person.side:
            old, new = self.seats.index(person), self._free_seat(side)
            self.seats[old], self.seats[new], person.side = None, person, side
            self._changed()

    def choose_house_level(self, person_id: str, level: int) -> None:
        """Between games, for anyone who is seated. Refuses with `levelFixed`."""
        self._person(person_id)
        if not self._is_open:
            raise Refused("levelFixed", "You cannot change the house's level now.")
        self.settings = TeamSettings(self.settings.team_size, level)
        self._changed()

    def ready(self, person_id: str) -> None:
        """Someone has pressed Start or Play again. Does nothing during a game."""
        person = self._person(person_id)
        if self._is_open and not person.is_ready:
            person.is_ready = True
            self._changed()

    def advance(self, elapsed_ms: int) -> Phase | None:
        """Returns the phase that has just begun: at `COUNTDOWN`, the room sets up a new game."""
        if self.phase is Phase.PLAYING:
            self.played_ms += elapsed_ms
            for person in self.people():
                person.played_ms += elapsed_ms
        if self.starts_in_ms is None:
            return None
        self.starts_in_ms -= elapsed_ms
        if self.starts_in_ms > 0:
            return None
        if self.phase is Phase.COUNTDOWN:
            self.phase, self.starts_in_ms = Phase.PLAYING, None
        else:
            self.phase, self.starts_in_ms = Phase.COUNTDOWN, COUNTDOWN_MS
            for person in self.people():
                person.is_ready = False
        self.version += 1
        return self.phase

    def finish(self, scores: Sequence[int]) -> Outcome:
        """The rules say that the game is over."""
        self.last_scores = (scores[0], scores[1])
        people = (*self.people(), *self.leavers)
        outcome = Outcome(
            self.last_scores,
            people,
            self.settings.house_level,
            self.played_ms,
            self.expected is None,
        )
        self.seats = [p and Person(p.id, p.name, p.side, p.player_id) for p in self.seats]
        self.phase, self.starts_in_ms, self.played_ms, self.leavers = Phase.RESULT, None, 0, []
        self.version += 1
        return outcome

    def view(self) -> dict[str, Any]:
        """JSON data for any client, as static/hall/teams/panels.js takes it."""
        return {
            "phase": self.phase.value,
            "startsInMs": self.starts_in_ms,
            "houseLevel": self.settings.house_level,
            "isNight": self.expected is not None,
            "lastScores": self.last_scores,
            "seats": [
                {
                    "side": side_of(seat, len(self.seats)),
                    "name": self.name_at(seat),
                    "isHouse": person is None,
                    "isReady": bool(person and person.is_ready),
                }
                for seat, person in enumerate(self.seats)
            ],
        }

    @property
    def _is_open(self) -> bool:
        return self.expected is None and self.phase in (Phase.WAITING, Phase.RESULT)

    def _person(self, person_id: str) -> Person:
        for person in self.people():
            if person.id == person_id:
                return person
        raise Refused("notSeated", "You have no seat in this game.")

    def _leaver(self, person_id: str, player_id: int | None) -> Person | None:
        for person in self.leavers:
            if person.id == person_id or (player_id and person.player_id == player_id):
                return person
        return None

    def _free_seat(self, side: int | None) -> int:
        free: tuple[list[int], list[int]] = ([], [])
        for seat, person in enumerate(self.seats):
            if person is None:
                free[side_of(seat, len(self.seats))].append(seat)
        if side is None and not any(free):
            raise Refused("gameFull", "Every seat in this game is taken.")
        if seats := max(free, key=len) if side is None else free[_checked_side(side)]:
            return seats[0]
        raise Refused("sideFull", "That side is full.")

    def _changed(self) -> None:
        self.version += 1
        if self.phase not in (Phase.WAITING, Phase.RESULT):
            return
        ready = [person.is_ready for person in self.people()]
        if not any(ready):
            self.starts_in_ms = None
        elif all(ready) and len(ready) >= (self.expected or 0):
            self.starts_in_ms = 0
        elif self.starts_in_ms is None:
            self.starts_in_ms = PATIENCE_MS


def _checked_side(side: int) -> int:
    if not _is_among(side, SIDES):
        raise Refused("invalidArgument", "A side is 0 or 1.")
    return side


def _is_among(value: object, numbers: Sequence[int]) -> bool:
    return type(value) is int and value in numbers


def _number(value: Any) -> Any:
    """A form sends its numbers as text."""
    return int(value) if isinstance(value, str) and len(value) < 4 and value.isdecimal() else value
