"""The gate of the games' own ASGI applications in a members-only hall."""

from collections.abc import Awaitable
from contextlib import suppress

import msgspec
from cachetools import TTLCache

from gamehall.access.credentials import (
    bearer_in,
    member_by_cookie,
    member_by_ticket,
    not_a_member,
    ticket_of_bearer,
)
from gamehall.access.gate import gate
from gamehall.access.tokens import member_by_token
from gamehall.database import OUTAGES
from gamehall.refusal import Refused, Unavailable
from gamehall.web import AsgiApp, Message, Receive, Scope, Send, send_answer, status_of
from gamehall.web.asgi import header

MAX_BODY_BYTES = 16 * 1024
"""Of a body that is searched for a ticket."""
TOKEN_TRUSTED_S = 2
"""A bot sends its token many times a second. Whatever revokes one also ends it in its game."""


class _Body(msgspec.Struct):
    ticket: str = ""


class MembersOnly:
    def __init__(self, app: AsgiApp) -> None:
        """An `app` whose refusals have a form of their own gives them by its method `refuse`."""
        self._app = app
        self._refuse = getattr(app, "refuse", _refuse)
        self._good_tokens: TTLCache[str, bool] = TTLCache(10_000, TOKEN_TRUSTED_S)

    def __call__(self, scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        return (self._admit if gate.is_shut else self._app)(scope, receive, send)

    async def _admit(self, scope: Scope, receive: Receive, send: Send) -> None:
        taken: list[Message] = []

        async def receive_again() -> Message:
            return taken.pop(0) if taken else await receive()

        try:
            if not await self._is_member(scope):
                await member_by_ticket(await _ticket_in_body(receive, taken))
        except Refused as refusal:
            await self._refuse(scope, receive, send, refusal)
        except OUTAGES:
            await self._refuse(scope, receive, send, Unavailable())
        else:
            await self._app(scope, receive_again, send)

    async def _is_member(self, scope: Scope) -> bool:
        token = bearer_in(header(scope, b"authorization"))
        if token in self._good_tokens or await ticket_of_bearer(scope):
            return True
        if await member_by_token(token):
            self._good_tokens[token] = True
            return True
        return await member_by_cookie(scope) is not None


async def _ticket_in_body(receive: Receive, taken: list[Message]) -> str:
    body = b""
    while len(body) <= MAX_BODY_BYTES and (not taken or taken[-1].get("more_body")):
        taken.append(await receive())
        body += taken[-1].get("body", b"")
    with suppress(msgspec.DecodeError, UnicodeError, RecursionError):
        if ticket := msgspec.json.decode(body[:MAX_BODY_BYTES], type=_Body).ticket:
            return ticket
    raise not_a_member()


async def _refuse(scope: Scope, receive: Receive, send: Send, refusal: Refused) -> None:
    body = msgspec.json.encode({"code": refusal.code, "message": refusal.message})
    await send_answer(
        send, status_of(refusal.code, {"invalidTicket": 401}), b"application/json", body
    )
