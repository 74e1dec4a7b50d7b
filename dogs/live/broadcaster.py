"""Collects what changes in a session, and sends it to the sockets that subscribe to it."""

from collections.abc import Iterable, Mapping
from enum import IntEnum
from typing import Generic, Protocol, TypeVar

from dogs.live.push import Changes, Player, in_full, motion_of
from dogs.rules.dog import Dog
from dogs.rules.events import Appeared, CourseChanged, Delivered, Event, PickedUp, Retired
from dogs.rules.loot import LooseLoot
from gamehall.live import Frame, Peer
from gamehall.sockets import event

CROWD = 32
CROWD_INTERVAL_MS = 100
"""A frame costs about the same whatever its size, so many sockets get fewer and fuller ones."""


Own = TypeVar("Own")


class World(Protocol):
    """A classic session, or a game of rivals."""

    @property
    def dogs(self) -> Mapping[int, Dog]: ...

    @property
    def loot(self) -> LooseLoot: ...

    @property
    def now_ms(self) -> int: ...


class Changed(IntEnum):
    """How much of a dog must be sent. Each includes the one before."""

    COURSE = 1
    BAG = 2
    ALL = 3


class Broadcaster(Generic[Own]):
    """A change gives the present values and not a difference, so a repeated one does no harm."""

    def __init__(self, session: World) -> None:
        self.subscribers: dict[Peer, Own | None] = {}
        """With the dog that each one steers, or the entrant whose socket it is."""
        self.seq = 0
        self.follow(session)

    def follow(self, session: World) -> None:
        """Drops what has not been sent, so the subscribers need a whole new state."""
        self._session = session
        self._dogs: dict[int, Changed] = {}
        self._things: set[int] = set()
        self._sent_ms = session.now_ms

    def note(self, dog: Dog, changed: Changed) -> None:
        if self.subscribers:
            self._dogs[dog.id] = max(changed, self._dogs.get(dog.id, changed))

    def note_events(self, events: Iterable[Event]) -> None:
        for happened in events if self.subscribers else ():
            match happened:
                case CourseChanged(dog) | Retired(dog):
                    self.note(dog, Changed.COURSE)
                case Delivered(dog):
                    self.note(dog, Changed.BAG)
                case PickedUp(dog, thing_id):
                    self.note(dog, Changed.BAG)
                    self._things.add(thing_id)
                case Appeared(thing_id):
                    self._things.add(thing_id)

    def flush_if_due(self) -> None:
        is_due = self._session.now_ms - self._sent_ms >= CROWD_INTERVAL_MS
        if is_due or len(self.subscribers) <= CROWD:
            self.flush()

    def flush(self) -> None:
        if not (self._dogs or self._things):
            return
        dogs, things = self._session.dogs, self._session.loot.things
        self.seq += 1
        self._sent_ms = self._session.now_ms
        changes = Changes(
            self.seq,
            self._sent_ms,
            players={i: _entry(dogs[i], changed) for i, changed in self._dogs.items() if i in dogs},
            left=[i for i in self._dogs if i not in dogs],
            lost_objects={i: things[i] for i in self._things if i in things},
            taken=[i for i in self._things if i not in things],
        )
        self._dogs.clear()
        self._things.clear()
        self.send(event("changes", changes))

    def send(self, frame: Frame) -> None:
        for peer in self.subscribers:
            peer.send(frame)

    def unsubscribe_owners(self, dog: Own) -> list[Peer]:
        """Returns the sockets that steered the dog, for the caller to close."""
        peers = [peer for peer, own in self.subscribers.items() if own is dog]
        for peer in peers:
            del self.subscribers[peer]
        return peers


def _entry(dog: Dog, changed: Changed) -> Player:
    if changed is Changed.COURSE:
        return Player(*motion_of(dog))
    if changed is Changed.BAG:
        return Player(*motion_of(dog), bag=dog.bag, score=dog.score)
    return in_full(dog)
