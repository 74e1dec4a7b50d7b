"""Puts the games' own ASGI applications behind the gate of a members-only hall."""

from collections.abc import Awaitable
from contextlib import suppress

import msgspec
from cachetools import TTLCache

from gamehall.access.admission import admit, member_by_token
from gamehall.access.credentials import bearer_in, key_in
from gamehall.access.gate import gate
from gamehall.database import OUTAGES
from gamehall.refusal import Refused, Unavailable
from gamehall.web import AsgiApp, Message, Receive, Scope, Send, header
from gamehall.web.refusals import send_refusal

MAX_BODY_BYTES = 16 * 1024
"""Of a body that is searched for a ticket."""
TOKEN_TRUSTED_S = 2
"""A bot sends its token many times a second. Whatever revokes one also ends it in its game."""


class _Body(msgspec.Struct):
    ticket: str = ""


class MembersOnly:
    def __init__(self, app: AsgiApp) -> None:
        self._app = app
        self._good_tokens: TTLCache[str, bool] = TTLCache(10_000, TOKEN_TRUSTED_S)

    def __call__(self, scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        return (self._admit if gate.is_shut else self._app)(scope, receive, send)

    async def _admit(self, scope: Scope, receive: Receive, send: Send) -> None:
        taken: list[Message] = []

        async def receive_again() -> Message:
            return taken.pop(0) if taken else await receive()

        try:
            key = key_in(scope)
            if key or not await self._has_good_token(scope):
                await admit(scope, key=key, ticket=await _ticket_in_body(receive, taken))
        except Refused as refusal:
            await send_refusal(send, refusal, {"invalidTicket": 401})
        except OUTAGES:
            await send_refusal(send, Unavailable())
        else:
            await self._app(scope, receive_again, send)

    async def _has_good_token(self, scope: Scope) -> bool:
        token = bearer_in(header(scope, b"authorization"))
        if token not in self._good_tokens:
            if not await member_by_token(token):
                return False
            self._good_tokens[token] = True
        return True


async def _ticket_in_body(receive: Receive, taken: list[Message]) -> str:
    body = b""
    while len(body) <= MAX_BODY_BYTES and (not taken or taken[-1].get("more_body")):
        taken.append(await receive())
        body += taken[-1].get("body", b"")
    with suppress(msgspec.DecodeError, UnicodeError, RecursionError):
        return msgspec.json.decode(body[:MAX_BODY_BYTES], type=_Body).ticket
    return ""
