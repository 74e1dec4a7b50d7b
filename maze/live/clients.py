"""A room's sockets: which member each one is, and what is sent to them."""

import secrets
from collections.abc import Iterator

from gamehall.live import Peer
from maze.live import frames
from maze.rules.members import Member, Members
from maze.rules.poses import Pose
from maze.rules.race import Race

TICKS_PER_S = 40


class Clients:
    def __init__(self) -> None:
        self._members: dict[Peer, Member] = {}
        self._peers: dict[Member, Peer] = {}
        self._every_ticks: dict[Member, int] = {}
        self._secrets: dict[Member, str] = {}
        self._encoded: dict[Member, tuple[Pose, str]] = {}

    def __iter__(self) -> Iterator[tuple[Member, Peer]]:
        return iter(self._peers.items())

    def member_at(self, peer: Peer) -> Member | None:
        return self._members.get(peer)

    def holder_of(self, secret: str | None, members: Members) -> Member | None:
        holders = (member for member, own in self._secrets.items() if own == secret)
        return next((member for member in holders if member in members), None)

    def attach(self, member: Member, peer: Peer, rate: int, members: Members) -> str:
        """Makes the socket the member's only one. Returns the secret that resumes its seat."""
        if self._peers.get(member) not in (None, peer):
            self.dismiss(member, "replaced", "You have joined again in another window.")
        self._members[peer], self._peers[member] = member, peer
        self._every_ticks[member] = TICKS_PER_S // rate
        self._secrets = {kept: own for kept, own in self._secrets.items() if kept in members}
        return self._secrets.setdefault(member, secrets.token_urlsafe(16))

    def detach(self, member: Member) -> None:
        del self._members[self._peers.pop(member)], self._every_ticks[member]

    def dismiss(self, member: Member, code: str, message: str) -> None:
        if peer := self._peers.get(member):
            self.detach(member)
            peer.close(code, message, final=True)

    def send(self, member: Member, frame: str) -> None:
        if peer := self._peers.get(member):
            peer.send(frame)

    def send_all(self, frame: str, but: Member | None = None) -> None:
        for member, peer in self._peers.items():
            if member is not but:
                peer.send(frame)

    def send_updates(self, race: Race, tick: int, now: int) -> None:
        """The hot path. A runner is encoded once for each change, however many receive it."""
        before, encoded = self._encoded, {}
        for member, runner in race.visible():
            known = before.get(member)
            if known is None or known[0] is not runner.pose:
                known = runner.pose, frames.runner_json(member, runner.pose)
            encoded[member] = known
        self._encoded = encoded

        texts = [text for _, text in encoded.values()]
        places = {member: place for place, member in enumerate(encoded)}
        everyone = frames.updates(texts, now)
        for member, peer in self._peers.items():
            if tick % self._every_ticks[member] == 0:
                place = places.get(member)
                if place is None:
                    peer.send_latest(everyone)
                else:
                    peer.send_latest(frames.updates(texts[:place] + texts[place + 1 :], now))
