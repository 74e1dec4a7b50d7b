"""The games' own ASGI applications, held to what Django's side does for a 429 or a 503."""

# Else the annotations of `send_watched` would be worked out anew for every request.
from __future__ import annotations

from collections.abc import Awaitable

from gamehall.server.refusal_delay import send_delaying_refusals
from gamehall.web import AsgiApp, Message, Receive, Scope, Send
from gamehall.web.refusals import RETRY_AFTER_S, UNAVAILABLE_LINE, logger


def with_retry_after(app: AsgiApp) -> AsgiApp:
    """Adds `Retry-After` where the application has not, delays a refusal and logs a 503."""

    # Neither function is a coroutine, which would cost the dogs API a few percent.
    def call(scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        status = 0

        def send_watched(message: Message) -> Awaitable[None]:
            nonlocal status
            if status == 503:
                logger.warning(UNAVAILABLE_LINE, scope["path"], message.get("body", b""))
            status = message.get("status", 0)
            if status in RETRY_AFTER_S:
                headers = message.get("headers", [])
                if all(name.lower() != b"retry-after" for name, _ in headers):
                    message["headers"] = [*headers, (b"retry-after", b"%d" % RETRY_AFTER_S[status])]
            return send_delaying_refusals(send, message)

        return app(scope, receive, send_watched)

    return call
