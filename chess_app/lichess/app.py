"""Finds a request's route, and turns what it returns or raises into an answer."""

import logging

from chess_app.lichess.exchange import Exchange, Invalid
from chess_app.lichess.routes.table import find_route
from gamehall.refusal import Refused
from gamehall.web import Receive, Scope, Send, status_of
from gamehall.web.refusals import refusal_behind

logger = logging.getLogger(__name__)

OK = {"ok": True}
OWN_STATUSES = {"banned": 401, "invalidTicket": 401, "forbidden": 404, "serverError": 500}


class LichessApi:
    """The ASGI application for `routes.table.PATHS`."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        exchange = Exchange(scope, receive, send)
        try:
            route, arguments = find_route(scope["method"], scope["path"])
            await exchange.read_body()
            if route.needs_key:
                await exchange.authenticate()
            result = await route.handler(exchange, *arguments)
            if not exchange.is_answered:
                await exchange.answer_json(OK if result is None else result)
        except Exception as error:
            refusal = refusal_behind(error)
            if refusal is None:
                logger.exception("A request to the lichess API failed")
                refusal = Invalid("The server failed to handle that.", "serverError")
            if not exchange.is_answered:
                await self.refuse(scope, receive, send, refusal)

    async def refuse(self, scope: Scope, receive: Receive, send: Send, refusal: Refused) -> None:
        """The gate of a members-only hall calls this too."""
        status, body = status_of(refusal.code, OWN_STATUSES), {"error": refusal.message}
        await Exchange(scope, receive, send).answer_json(body, status, refusal.retry_after_s)
