"""Lets pages of other origins be clients, where no cookie can give them more than they bring."""

from collections.abc import Awaitable

from gamehall.games import started_games
from gamehall.web import AsgiApp, Message, Receive, Scope, Send, header

_ALLOWED = [
    (b"access-control-allow-origin", b"*"),
    (b"access-control-expose-headers", b"retry-after"),
]
_PREFLIGHT = [
    *_ALLOWED,
    (b"access-control-allow-methods", b"GET, HEAD, POST"),
    (b"access-control-allow-headers", b"authorization, content-type"),
    (b"access-control-max-age", b"3600"),
]


class CrossOrigin:
    """Open to any origin are requests with a bearer token and no cookie, and `any_origin` paths.

    Credentials are never allowed, so a browser shows no other site an answer to a cookie.
    """

    def __init__(self, app: AsgiApp) -> None:
        self._app = app
        self._open_paths = tuple(path for game in started_games() for path in game.any_origin)

    def __call__(self, scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        if not header(scope, b"origin"):
            return self._app(scope, receive, send)
        is_open = scope["path"].startswith(self._open_paths)
        if scope["method"] == "OPTIONS" and header(scope, b"access-control-request-method"):
            wanted = header(scope, b"access-control-request-headers").lower()
            if is_open or "authorization" in wanted:
                return _answer_preflight(send)
        elif is_open or (header(scope, b"authorization") and not header(scope, b"cookie")):
            send = _allowing(send)
        return self._app(scope, receive, send)


async def _answer_preflight(send: Send) -> None:
    await send({"type": "http.response.start", "status": 204, "headers": _PREFLIGHT})
    await send({"type": "http.response.body"})


def _allowing(send: Send) -> Send:
    async def send_allowed(message: Message) -> None:
        if message["type"] == "http.response.start":
            message = {**message, "headers": [*message.get("headers", ()), *_ALLOWED]}
        await send(message)

    return send_allowed
