import re

from gamehall.games import GameConfig
from gamehall.games.tasks import Task, TaskGroup, TaskKind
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


class Visits(TaskKind):
    """A task that is done by playing."""

    id = "arcade"

    def offers(self, teacher, class_id):
        return [TaskGroup("Arcade", self.find(["visit"]))]

    def find(self, keys):
        return [
            Task(kind=self, key=key, title="Play", url="/arcade/", game="arcade") for key in keys
        ]

    def attempts(self, keys, player_ids):
        return {}


class ArcadeConfig(GameConfig):
    default = True
    name = "arcade"
    title = "Arcade"
    tagline = "Every kind of door."
    url = "/arcade/"

    def task_kinds(self):
        return [Visits()]

    def mounts(self):
        return {"/arcade/api/": answer}

    def claims(self):
        return {re.compile(r"/api/v1/arcade/[0-9]+"): answer}

    def sockets(self):
        return {"/arcade/plain/": PlainConsumer}

    async def player_of_token(self, token):
        return int(token.removeprefix("coin-")) if token.startswith("coin-") else None
