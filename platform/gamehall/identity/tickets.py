"""Tickets: a signed word on who is playing, for where there is no cookie to read."""

import msgspec
from django.core import signing

from gamehall.refusal import Refused

TICKET_LIFE_S = 60
"""A banned player gets no ticket, so this is also how long a ban can take to bite."""
_SALT = "gamehall.ticket"


class Ticket(msgspec.Struct, frozen=True):
    player_id: int
    name: str
    stage: str | None = None
    """The key of the running game-night stage that the player is in."""


def sign_ticket(ticket: Ticket) -> str:
    return signing.dumps(msgspec.to_builtins(ticket), salt=_SALT)


def read_ticket(text: str) -> Ticket:
    """Needs no database. Raises `Refused("invalidTicket")`."""
    try:
        return msgspec.convert(signing.loads(text, salt=_SALT, max_age=TICKET_LIFE_S), Ticket)
    except signing.BadSignature as error:
        raise Refused("invalidTicket", "This ticket is not ours, or has expired.") from error
