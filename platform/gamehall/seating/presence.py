"""A pupil is here for as long as the socket of their page follows their desk."""

from functools import partial

from gamehall.database import in_database
from gamehall.live import Peer
from gamehall.periodic import attempt_soon
from gamehall.seating import desks
from gamehall.seating.models import LEASE, Desk
from gamehall.sockets import Feed, event

RENEW_EVERY_S = LEASE.total_seconds() / 2.5


class DeskFeed(Feed):
    """By player id. The frame is `Desk` in static/hall/desk.js."""

    table = desks.DESKS

    def __init__(self) -> None:
        super().__init__()
        self.socket_ids: set[str] = set()
        """Of the pupils' pages that are open on this node."""

    def read(self, key: int) -> str:
        is_up = Desk.objects.filter(pk=key).exclude(hand=None).exists()
        return event("desk", {"isHandUp": is_up})

    async def follow(self, key: int, peer: Peer, language: str) -> None:
        self.socket_ids.add(peer.id)
        await super().follow(key, peer, language)

    def unfollow(self, key: int, peer: Peer) -> None:
        super().unfollow(key, peer)
        self.socket_ids.discard(peer.id)
        attempt_soon(partial(in_database, desks.leave, key, peer.id))

    async def renew(self) -> None:
        """One write for all the pupils of this node."""
        if self.socket_ids:
            await in_database(desks.stay, [*self.socket_ids])
            await self.refresh_all()


desk_feed = DeskFeed()
