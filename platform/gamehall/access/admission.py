"""Who gets in ahead of Django: the one rule for sockets and for the games' mounts."""

from contextlib import suppress

from gamehall.access.credentials import (
    Credentials,
    key_in,
    member_by_cookie,
    member_by_ticket,
    not_a_member,
    redeem_key,
)
from gamehall.access.gate import gate
from gamehall.access.tokens import member_by_token
from gamehall.identity.tickets import Ticket, redeem_ticket, unsign_ticket
from gamehall.refusal import Refused
from gamehall.web import Scope


async def admit(scope: Scope, *, key: str = "", ticket: str = "", token: str = "") -> Credentials:
    """Raises `Refused` for a wrong key, and in a members-only hall for anyone but a member."""
    if key:
        return Credentials(await redeem_key(key))
    if not gate.is_shut:
        # Whether a bad ticket matters is for the game to say.
        with suppress(Refused):
            return Credentials.of(unsign_ticket(ticket))
        return Credentials()
    if ticket:
        return await member_by_ticket(ticket)
    if found := await member_by_cookie(scope) or await member_by_token(token):
        return found
    raise not_a_member()


async def identify_player(scope: Scope, ticket: str | None = None) -> Ticket | None:
    """The player of a request to a mount: by its key, or else by a ticket from its body.

    A members-only hall also takes a login, and has no request without a player. Raises `Refused`.
    """
    key = key_in(scope)
    if ticket is not None and not key:
        return await redeem_ticket(ticket)
    player = (await admit(scope, key=key)).ticket
    if player is None and gate.is_shut:
        raise not_a_member()
    return player
