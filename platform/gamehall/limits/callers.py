"""Whom a request is charged to."""

import msgspec
from django.http import HttpRequest


class Caller(msgspec.Struct, frozen=True):
    """All that is known of a client. Plain data, so a command can carry it to a room."""

    address: str
    player_id: int | None = None
    key_id: int | None = None
    is_newcomer: bool = False
    """A player who was made a moment ago, in a crowd. A loop can make any number of those."""

    @property
    def is_anonymous(self) -> bool:
        return self.player_id is None

    @property
    def owner(self) -> str:
        """The narrowest thing that is known of it. Store this with what it holds."""
        if self.key_id is not None:
            return f"key:{self.key_id}"
        return f"address:{self.address}" if self.is_anonymous else f"player:{self.player_id}"


def caller_of(request: HttpRequest) -> Caller:
    """Queries the database. `AccessMiddleware` tells a request how to find its player."""
    find_caller = getattr(request, "find_caller", None)
    return find_caller() if find_caller else Caller(request.META["REMOTE_ADDR"])
