"""The sockets that follow a session, and what they have yet to hear."""

from collections.abc import Iterable
from enum import IntEnum

from dogs.live.push import Changes, Player, motion_of
from dogs.rules.dog import Dog
from dogs.rules.events import Appeared, CourseChanged, Delivered, Event, PickedUp, Retired
from dogs.rules.session import Session
from dogs.wire import Record
from gamehall.live import Peer
from gamehall.sockets import event

CROWD = 32
CROWD_INTERVAL_MS = 100
"""Sending costs by the frame and not by the byte, so a crowd gets fewer and fuller ones."""


class News(IntEnum):
    """How much there is to tell of a dog. Each takes in the one before."""

    COURSE = 1
    HAUL = 2
    ARRIVAL = 3


class Audience:
    """Changes say how things are now and not what was done, so hearing one twice does no harm."""

    def __init__(self, session: Session) -> None:
        self.peers: dict[Peer, Dog | None] = {}
        self.seq = 0
        self._session = session
        self._dogs: dict[int, News] = {}
        self._things: set[int] = set()
        self._told_ms = session.now_ms

    def note(self, dog: Dog, news: News) -> None:
        if self.peers:
            self._dogs[dog.id] = max(news, self._dogs.get(dog.id, news))

    def note_events(self, events: Iterable[Event]) -> None:
        for happened in events if self.peers else ():
            match happened:
                case CourseChanged(dog) | Retired(dog):
                    self.note(dog, News.COURSE)
                case Delivered(dog):
                    self.note(dog, News.HAUL)
                case PickedUp(dog, thing_id):
                    self.note(dog, News.HAUL)
                    self._things.add(thing_id)
                case Appeared(thing_id):
                    self._things.add(thing_id)

    def tell_if_due(self) -> None:
        if len(self.peers) <= CROWD or self._session.now_ms - self._told_ms >= CROWD_INTERVAL_MS:
            self.tell()

    def tell(self) -> None:
        if not (self._dogs or self._things):
            return
        dogs, things = self._session.dogs, self._session.loot.things
        self.seq += 1
        self._told_ms = self._session.now_ms
        changes = Changes(
            self.seq,
            self._told_ms,
            players={i: _entry(dogs[i], news) for i, news in self._dogs.items() if i in dogs},
            left=[i for i in self._dogs if i not in dogs],
            lost_objects={i: things[i] for i in self._things if i in things},
            taken=[i for i in self._things if i not in things],
        )
        self._dogs.clear()
        self._things.clear()
        frame = event("changes", changes)
        for peer in self.peers:
            peer.send(frame)

    def dismiss(self, dog: Dog, record: Record) -> None:
        for peer in [peer for peer, own in self.peers.items() if own is dog]:
            del self.peers[peer]
            peer.send(event("retired", record))
            peer.close("retired", "Your dog has retired.", final=True)


def _entry(dog: Dog, news: News) -> Player:
    if news is News.COURSE:
        return Player(*motion_of(dog))
    return Player(*motion_of(dog), dog.name if news is News.ARRIVAL else None, dog.bag, dog.score)
