"""Shuts the hall to strangers and opens it again, on every node."""

from gamehall.database import in_database
from gamehall.identity.members_only import is_members_only
from gamehall.identity.models import HallSettings
from gamehall.live import rooms
from gamehall.periodic import attempt_soon

TABLE = "settings"


def set_members_only(members_only: bool) -> None:
    HallSettings.objects.update_or_create(
        pk=HallSettings.ONLY_ROW, defaults={"members_only": members_only}
    )
    rooms.changes.announce(TABLE, HallSettings.ONLY_ROW)


class Gate:
    """`is_members_only` for mounts and sockets, which cannot afford a query for each request."""

    def __init__(self) -> None:
        self.is_shut = False
        rooms.changes.listen(TABLE, lambda _: attempt_soon(self.refresh))

    async def refresh(self) -> None:
        """A server also calls this every few seconds, since a command announces no change."""
        self.is_shut = await in_database(is_members_only)


gate = Gate()
