"""The ASGI application: sockets and the games' mounts by path, and Django for all else."""

from gamehall.games import games
from gamehall.night.consumer import NightConsumer
from gamehall.server.pages_app import GuardedDjango, with_static_files
from gamehall.server.runtime import runtime
from gamehall.web import AsgiApp, Receive, Scope, Send, send_answer

WEBSOCKET_ONLY = (
    b'{"code":0,"message":"Only the websocket transport is served: '
    b'connect with transports: [\\"websocket\\"]."}'
)


class Router:
    def __init__(self, django: AsgiApp) -> None:
        self._pages = with_static_files(GuardedDjango(django))
        self._mounts = [mount for game in games() for mount in game.mounts().items()]
        self._sockets: dict[str, AsgiApp] = {
            path.rstrip("/"): consumer.as_asgi()
            for game in games()
            for path, consumer in game.sockets().items()
        }
        self._sockets["/night/socket.io"] = NightConsumer.as_asgi()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._live(receive, send)
        if not runtime.running:
            # `runserver` and plain `daphne` give no sign of their start but the first request.
            await runtime.start()
        path = scope["path"]
        if scope["type"] == "websocket":
            socket = self._sockets.get(path.rstrip("/"))
            if socket is None or runtime.stopping:
                return await send({"type": "websocket.close"})
            return await socket(scope, receive, send)
        for prefix, mount in self._mounts:
            if path.startswith(prefix):
                return await mount(scope, receive, send)
        if path.rstrip("/") in self._sockets:
            return await send_answer(send, 400, b"application/json", WEBSOCKET_ONLY)
        return await self._pages(scope, receive, send)

    async def _live(self, receive: Receive, send: Send) -> None:
        await receive()
        await runtime.start()
        await send({"type": "lifespan.startup.complete"})
        await receive()
        await runtime.stop()
        await send({"type": "lifespan.shutdown.complete"})
