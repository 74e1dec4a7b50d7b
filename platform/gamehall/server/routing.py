"""The ASGI application: sockets and the games' mounts by path, and Django for all else."""

from gamehall.access.cors import CrossOrigin
from gamehall.access.focus import Target
from gamehall.access.focus.guards import GuardedByFocus
from gamehall.access.focus.targets import is_marked
from gamehall.access.mounts import MembersOnly
from gamehall.access.reach import FEATURE, TARGET, check_reach, note_device
from gamehall.games import FeatureConfig, GameConfig, started_features, started_games
from gamehall.games.feature_config import Consumer
from gamehall.games.visibility import package_of, visibility
from gamehall.refusal import Refused
from gamehall.server.django_app import GuardedDjango
from gamehall.server.host_check import HostCheck, refuse_host
from gamehall.server.retry_after import with_retry_after
from gamehall.server.runtime import runtime
from gamehall.server.static_files import StaticFiles
from gamehall.server.turning_away import turn_away
from gamehall.sockets import SocketIOConsumer
from gamehall.web import AsgiApp, Receive, Scope, Send, send_answer
from gamehall.web.node import this_node
from gamehall.web.origins import check_origin

WEBSOCKET_ONLY = (
    b'{"code":0,"message":"Only the websocket transport is served: '
    b'connect with transports: [\\"websocket\\"]."}'
)


class Router:
    def __init__(self, django: AsgiApp) -> None:
        self._host_check = HostCheck()
        pages = StaticFiles(GuardedDjango(django))
        # Django logs a 503 itself, with its cause.
        self._pages = CrossOrigin(with_retry_after(pages, logs_503=False))
        games = started_games()
        self._claims = [
            (pattern, game, _guarded(app, game))
            for game in games
            for pattern, app in game.claims().items()
        ]
        self._mounts = [
            (prefix, game, _guarded(app, game))
            for game in games
            for prefix, app in game.mounts().items()
        ]
        self._sockets = {
            path.rstrip("/"): (feature, *_socket(path, consumer, feature))
            for feature in started_features()
            for path, consumer in feature.sockets().items()
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._lifespan(receive, send)
        if not self._host_check.passes(scope):
            return await refuse_host(scope, send)
        if not runtime.running:
            # Plain `daphne` gives no sign of its start but the first request.
            await runtime.start()
        note_device(scope)
        if scope["type"] != "http":
            return await self._open_socket(scope, receive, send)
        try:
            check_reach(scope)
        except Refused as refusal:
            return await turn_away(scope, send, refusal)
        return await self._app_for(scope["path"])(scope, receive, send)

    def _app_for(self, path: str) -> AsgiApp:
        for pattern, game, app in self._claims:
            if pattern.fullmatch(path) and visibility.is_shown(game):
                return app
        for prefix, game, app in self._mounts:
            if path.startswith(prefix) and visibility.is_shown(game):
                return app
        return _refuse_polling if path.rstrip("/") in self._sockets else self._pages

    async def _open_socket(self, scope: Scope, receive: Receive, send: Send) -> None:
        if (found := self._sockets.get(scope["path"].rstrip("/"))) and not this_node.stopping:
            scope[FEATURE], scope[TARGET], consumer = found
            if _may_open_socket(scope):
                return await consumer(scope, receive, send)
        return await send({"type": "websocket.close"})

    async def _lifespan(self, receive: Receive, send: Send) -> None:
        await receive()
        await runtime.start()
        await send({"type": "lifespan.startup.complete"})
        await receive()
        await runtime.stop()
        await send({"type": "lifespan.shutdown.complete"})


def _guarded(app: AsgiApp, game: GameConfig) -> AsgiApp:
    return CrossOrigin(with_retry_after(MembersOnly(GuardedByFocus(app, package_of(game)))))


def _socket(path: str, consumer: Consumer, feature: FeatureConfig) -> tuple[Target, AsgiApp]:
    """A `SocketIOConsumer` asks the focus itself, since only it sees the key or ticket."""
    target, app = Target(path, package_of(feature), is_marked(consumer)), consumer.as_asgi()
    asks_itself = isinstance(consumer, type) and issubclass(consumer, SocketIOConsumer)
    is_settled = asks_itself or target.is_always_open
    return target, app if is_settled else GuardedByFocus(app, target.package)


async def _refuse_polling(scope: Scope, receive: Receive, send: Send) -> None:
    await send_answer(send, 400, b"application/json", WEBSOCKET_ONLY)


def _may_open_socket(scope: Scope) -> bool:
    headers = {name: value.decode("latin-1") for name, value in scope["headers"]}
    try:
        check_reach(scope)
        # Browsers let any page open a socket to any host.
        check_origin(headers.get(b"origin"), headers.get(b"host", ""))
    except Refused:
        return False
    return True
