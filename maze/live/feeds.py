"""The hot path: tells a room's sockets where the runners are, on every tick."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from gamehall.live import Peer
from maze.live import frames
from maze.rules.members import Member
from maze.rules.poses import Pose, Posed

Runners = Sequence[tuple[Member, Posed]]


class Feed(ABC):
    """The sockets that take their updates in one format and at one rate."""

    def __init__(self) -> None:
        self.receivers: dict[Member, Peer] = {}

    def add(self, member: Member, peer: Peer) -> None:
        self.receivers[member] = peer

    @abstractmethod
    def send(self, runners: Runners, now: int) -> None: ...


class JsonFeed(Feed):
    """`serverSendsUpdates`. A runner is encoded once for each change, however many receive it."""

    def __init__(self) -> None:
        super().__init__()
        self._encoded: dict[Member, tuple[Pose, str, str]] = {}

    def send(self, runners: Runners, now: int) -> None:
        before, encoded = self._encoded, {}
        for member, runner in runners:
            known = before.get(member)
            if known is None or known[0] is not runner.pose or known[1] != member.name:
                known = runner.pose, member.name, frames.runner_json(member, runner.pose)
            encoded[member] = known
        self._encoded = encoded

        texts = [text for _, _, text in encoded.values()]
        places = {member: place for place, member in enumerate(encoded)}
        everyone = frames.updates(texts, now)
        for member, peer in self.receivers.items():
            place = places.get(member)
            if place is None:
                peer.send_latest(everyone)
            else:
                peer.send_latest(frames.updates(texts[:place] + texts[place + 1 :], now))
