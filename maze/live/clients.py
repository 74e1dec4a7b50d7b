"""A room's sockets: which member each one is, and what is sent to them."""

import secrets
from collections.abc import Iterator

from gamehall.live import Peer
from gamehall.refusal import Refused
from maze.live.commands import Subscription
from maze.live.feeds import Feed, JsonFeed, Runners
from maze.live.lean_feed import LeanFeed
from maze.rules.members import Member, Members

TICKS_PER_S = 40


class Clients:
    """Each socket is in one audience, whose sockets all see the same runners. That of a team is its
    side, and that of all who see everything is None."""

    def __init__(self) -> None:
        self._members: dict[Peer, Member] = {}
        self._peers: dict[Member, Peer] = {}
        self._secrets: dict[Member, str] = {}
        self._feeds: dict[tuple[int | None, Subscription], Feed] = {}

    def __iter__(self) -> Iterator[tuple[Member, Peer]]:
        return iter(self._peers.items())

    def member_at(self, peer: Peer) -> Member | None:
        return self._members.get(peer)

    def holder_of(self, secret: str | None, members: Members) -> Member | None:
        holders = (member for member, own in self._secrets.items() if own == secret)
        return next((member for member in holders if member in members), None)

    def attach(
        self,
        member: Member,
        peer: Peer,
        wanted: Subscription,
        members: Members,
        audience: int | None = None,
    ) -> str:
        """Makes the socket the member's only one. Returns the secret that resumes its seat."""
        if self._peers.get(member) not in (None, peer):
            self.dismiss(member, Refused("replaced", "You have joined again in another window."))
        self._members[peer], self._peers[member] = member, peer
        self._subscribe(member, audience, wanted)
        self._secrets = {kept: own for kept, own in self._secrets.items() if kept in members}
        return self._secrets.setdefault(member, secrets.token_urlsafe(16))

    def move_to(self, audience: int | None, member: Member) -> None:
        wanted = next(key[1] for key, feed in self._feeds.items() if member in feed.receivers)
        self._subscribe(member, audience, wanted)

    def in_audience(self, audience: int | None) -> Iterator[tuple[Member, Peer]]:
        for (own, _), feed in self._feeds.items():
            if own == audience:
                yield from feed.receivers.items()

    def detach(self, member: Member) -> None:
        del self._members[self._peers.pop(member)]
        self._unsubscribe(member)

    def dismiss(self, member: Member, reason: Refused) -> None:
        if peer := self._peers.get(member):
            self.detach(member)
            peer.close(reason.code, reason.message, final=True)

    def send(self, member: Member, frame: str) -> None:
        if peer := self._peers.get(member):
            peer.send(frame)

    def send_all(self, frame: str, but: Member | None = None) -> None:
        for member, peer in self._peers.items():
            if member is not but:
                peer.send(frame)

    def send_updates(
        self, runners: Runners, tick: int, now: int, audience: int | None = None
    ) -> None:
        for (own, wanted), feed in self._feeds.items():
            if own == audience and feed.receivers and tick % (TICKS_PER_S // wanted.per_s) == 0:
                feed.send(runners, now)

    def _subscribe(self, member: Member, audience: int | None, wanted: Subscription) -> None:
        self._unsubscribe(member)
        if (audience, wanted) not in self._feeds:
            self._feeds[audience, wanted] = LeanFeed() if wanted.is_lean else JsonFeed()
        self._feeds[audience, wanted].add(member, self._peers[member])

    def _unsubscribe(self, member: Member) -> None:
        for feed in self._feeds.values():
            feed.receivers.pop(member, None)
