import re

from gamehall.games import GameConfig
from gamehall.web import send_answer


async def answer(scope, receive, send):
    await send_answer(send, 200, b"text/plain", b"played")


class PlainConsumer:
    """No `SocketIOConsumer`."""

    @classmethod
    def as_asgi(cls):
        async def accept(scope, receive, send):
            await receive()
            await send({"type": "websocket.accept"})
            await receive()

        return accept


class ArcadeConfig(GameConfig):
    default = True
    name = "arcade"
    title = "Arcade"
    tagline = "Every kind of door."
    url = "/arcade/"

    def mounts(self):
        return {"/arcade/api/": answer}

    def claims(self):
        return {re.compile(r"/api/v1/arcade/[0-9]+"): answer}

    def sockets(self):
        return {"/arcade/plain/": PlainConsumer}

    async def player_of_token(self, token):
        return int(token.removeprefix("coin-")) if token.startswith("coin-") else None
