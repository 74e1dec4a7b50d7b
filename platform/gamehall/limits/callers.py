"""Whom a request is charged to."""

import msgspec
from django.http import HttpRequest


class Caller(msgspec.Struct, frozen=True):
    """All that is known of a client. Plain data, so a command can carry it to a room."""

    address: str
    player_id: int | None = None
    key_id: int | None = None
    is_newcomer: bool = False
    """A guest of the last minutes, from an address that has made many, as a loop does."""

    @property
    def is_anonymous(self) -> bool:
        return self.player_id is None

    @property
    def is_established(self) -> bool:
        """A player, and none that a loop may just have made."""
        return not (self.is_anonymous or self.is_newcomer)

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
