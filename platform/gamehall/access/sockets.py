"""The gate of every Socket.IO endpoint."""

from contextlib import suppress
from typing import Any

from gamehall.access.credentials import (
    Credentials,
    member_by_cookie,
    member_by_ticket,
    not_a_member,
    redeem_key,
)
from gamehall.access.gate import gate
from gamehall.access.tokens import member_by_token
from gamehall.identity.tickets import sign_ticket, unsign_ticket
from gamehall.refusal import Refused
from gamehall.web import Scope


async def admit_socket(scope: Scope, auth: dict[str, Any]) -> Credentials:
    """Raises `Refused`. A `key` in the auth becomes a `ticket`, so that every game takes keys."""
    key, ticket, token = (_text(auth, name) for name in ("key", "ticket", "token"))
    if key:
        redeemed = await redeem_key(key)
        auth["ticket"] = sign_ticket(redeemed)
        return Credentials(redeemed)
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


def _text(auth: dict[str, Any], name: str) -> str:
    value = auth.get(name)
    return value if isinstance(value, str) else ""
