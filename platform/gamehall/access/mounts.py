"""Puts the games' own ASGI applications behind the gate of a members-only hall."""

from collections.abc import Awaitable

from cachetools import TTLCache

from gamehall.access.admission import admit, member_by_token
from gamehall.access.bodies import peek_at_ticket
from gamehall.access.credentials import bearer_in, key_in
from gamehall.access.gate import gate
from gamehall.database import OUTAGES
from gamehall.refusal import Refused, Unavailable
from gamehall.web import AsgiApp, Receive, Scope, Send, header
from gamehall.web.refusals import send_refusal

TOKEN_TRUSTED_S = 2
"""A bot sends its token many times a second. Whatever revokes one also ends it in its game."""


class MembersOnly:
    def __init__(self, app: AsgiApp) -> None:
        self._app = app
        self._good_tokens: TTLCache[str, bool] = TTLCache(10_000, TOKEN_TRUSTED_S)

    def __call__(self, scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        return (self._admit if gate.is_shut else self._app)(scope, receive, send)

    async def _admit(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            key = key_in(scope)
            if key or not await self._has_good_token(scope):
                ticket, receive = await peek_at_ticket(receive)
                await admit(scope, key=key, ticket=ticket)
        except Refused as refusal:
            await send_refusal(send, refusal, {"invalidTicket": 401})
        except OUTAGES:
            await send_refusal(send, Unavailable())
        else:
            await self._app(scope, receive, send)

    async def _has_good_token(self, scope: Scope) -> bool:
        token = bearer_in(header(scope, b"authorization"))
        if token not in self._good_tokens:
            if not await member_by_token(token):
                return False
            self._good_tokens[token] = True
        return True
