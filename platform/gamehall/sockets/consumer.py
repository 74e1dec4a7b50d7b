"""The base of every game's consumer."""

import asyncio
import logging
import time
from contextlib import suppress
from dataclasses import replace
from typing import Any, ClassVar
from urllib.parse import parse_qsl

import msgspec
from channels.consumer import AsyncConsumer
from channels.exceptions import StopConsumer
from django.conf import settings

from gamehall.access import admission
from gamehall.access.credentials import Credentials
from gamehall.access.focus.guards import guard_socket
from gamehall.access.reach import target_of
from gamehall.access.revocation import connections
from gamehall.database import OUTAGES
from gamehall.identity.tickets import sign_ticket
from gamehall.languages.choice import first_supported
from gamehall.live import Command, rooms
from gamehall.live.commands import Reply
from gamehall.refusal import Refused, Unavailable
from gamehall.sockets import packets
from gamehall.sockets.extensions import READ_NOW, WRITE_NOW
from gamehall.sockets.feeds import Feed
from gamehall.sockets.handlers import Handler, find_handlers, on
from gamehall.sockets.limiter import socket_limiter
from gamehall.sockets.peer import SocketPeer
from gamehall.web import Message, Receive, Scope, Send, client_address

logger = logging.getLogger(__name__)

MAX_FRAMES_PER_S = 200
FLOOD_FRAMES_PER_S = 2000
CONNECT_WITHIN_S = 10
JOIN_WITHIN_S = 600
CLOSE_WITHIN_S = 1
CREDENTIALS = ("key", "ticket", "token")
"""The fields of a connect packet's auth that the gate reads."""


class SocketIOConsumer(AsyncConsumer):  # type: ignore[misc]
    """Subclasses define `admit` and `@on` handlers, which parse, `ask` a room, and answer.

    A handler that raises `Refused` sends `serverRefuses`, and the socket lives. Events are handled
    one at a time. However the socket ends, every room that it asked is told.
    """

    auth_type: ClassVar[Any] = dict[str, Any]
    """What the connect packet's auth is parsed into."""
    needs_room: ClassVar[bool] = True
    """Whether a socket is closed that has not asked any room within `JOIN_WITHIN_S`."""
    members_only: ClassVar[bool] = False
    """Whether it takes only members in an open hall too. A logout or a ban then closes it."""
    _handlers: ClassVar[dict[str, Handler]]
    _plain_handlers: ClassVar[dict[str, Handler]]
    """Handlers that never await, keyed by the start of their frame: `42["name"`."""

    peer: SocketPeer
    query: dict[str, str]
    address: str
    language: str
    """Of what the socket is told in words. English, unless the query has a `language`."""
    credentials: Credentials

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls._handlers = find_handlers(cls)
        cls._plain_handlers = {
            f'42["{name}"': handler for name, handler in cls._handlers.items() if not handler.waits
        }

    def page_served(self) -> str:
        """The path of the one page that this connection is for. A focus then treats both alike."""
        return ""

    async def admit(self, auth: Any) -> None:
        """Raise `Refused` to turn the connection down."""

    @on("ping")
    async def answer_ping(self) -> None:
        """Lets a page tell a quiet socket from a stalled one."""

    async def ask(self, key: str, command: Command[Reply]) -> Reply:
        """Give a room a command from this socket. The room may then send to it, or close it."""
        self._rooms.add(key)
        return await rooms.ask(key, command, self.peer)

    async def tell(self, key: str, command: Command[None]) -> None:
        """`ask` for frequent input that needs no answer: see `Registry.tell`."""
        self._rooms.add(key)
        await rooms.tell(key, command, self.peer)

    def pass_on(self, key: str, command: Command[None]) -> None:
        """`tell` for a plain handler. The socket must be in that room: see `Registry.pass_on`."""
        rooms.pass_on(key, command, self.peer)

    def leave(self, key: str) -> None:
        """Part from a room and stay connected, as after finding it full."""
        self._rooms.discard(key)
        rooms.release(key, self.peer)

    async def follow(self, feed: Feed, key: int, language: str | None = None) -> None:
        """Have a database row's frames sent to this socket for as long as it is open."""
        self._followed.add((feed, key))
        await feed.follow(key, self.peer, language or self.language)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # The stock loop makes a task for each message, in order to listen to a channel layer too.
        await receive()
        self.scope, self.address = scope, client_address(scope)
        self.query = dict(parse_qsl(scope["query_string"].decode("latin-1")))
        is_socket_io = (self.query.get("EIO"), self.query.get("transport")) == ("4", "websocket")
        if not (is_socket_io and socket_limiter.has_room(self.address)):
            await send({"type": "websocket.close"})
            return
        await send({"type": "websocket.accept"})
        self.language = first_supported([self.query.get("language", "")]) or settings.LANGUAGE_CODE
        self._rooms: set[str] = set()
        self._followed: set[tuple[Feed, int]] = set()
        self._connected = False
        self._second, self._frames = 0, 0
        self._deadline = asyncio.timeout(None)
        self._loop = asyncio.get_running_loop()
        self._is_dispatching = False
        extensions = scope.get("extensions", {})
        if self._plain_handlers and READ_NOW in extensions:
            extensions[READ_NOW](self._read_now)
        self.peer = SocketPeer(send, extensions.get(WRITE_NOW), self._stop_soon, self.language)
        self._idle_timer = self._loop.call_later(CONNECT_WITHIN_S, self.peer.hang_up)
        socket_limiter.add(self.peer, self.address)
        try:
            with suppress(StopConsumer, TimeoutError):
                async with self._deadline:
                    while True:
                        await self.dispatch(await receive())
        finally:
            # Daphne sends no disconnect when it stops, nor after a handler raised.
            self.peer.dispose()
            connections.unwatch(self._revoke)
            self._idle_timer.cancel()
            socket_limiter.remove(self.peer)
            for key in [*self._rooms]:
                self.leave(key)
            for feed, row_key in self._followed:
                feed.unfollow(row_key, self.peer)

    def _stop_soon(self) -> None:
        """A client that doesn't read never confirms the close, so it is not waited for long."""
        self._deadline.reschedule(self._loop.time() + CLOSE_WITHIN_S)

    async def dispatch(self, message: Message) -> None:
        # The stock one takes every message through the ORM's thread, where one query stalls all.
        if message["type"] != "websocket.receive":
            raise StopConsumer
        if self.peer.closing:
            return
        frame = message.get("text") or ""
        if packets.is_too_large(frame):
            self.peer.close("tooLarge", "A frame may hold 16 KiB.")
            return
        self._is_dispatching = True
        try:
            self._count_frame()
            packet = packets.parse_packet(frame)
            if isinstance(packet, packets.Event) and self._connected:
                await self._handle(packet)
            else:
                await self._control(packet)
        except packets.MalformedPacket:
            self.peer.close("malformedPacket", "That is no Socket.IO packet that we take.")
        except Exception:
            self._fail()
        finally:
            self._is_dispatching = False

    def _read_now(self, frame: str) -> bool:
        """Handles a well-formed event whose handler never awaits. `dispatch` takes all others."""
        handler = self._plain_handlers.get(frame[: frame.find(",")])
        is_ready = self._connected and not self._is_dispatching and not self.peer.closing
        if handler is None or not is_ready or self._frames >= MAX_FRAMES_PER_S:
            return False
        try:
            name, *arguments = handler.decode_event(frame[2:])
        except (msgspec.DecodeError, RecursionError):
            return False
        self._count_frame()
        try:
            handler.method(self, *arguments)
        except (Refused, *OUTAGES) as error:
            self._refuse(name, error)
        except Exception:
            self._fail()
        return True

    def _fail(self) -> None:
        logger.exception("A socket's handler failed")
        self.peer.close("serverError", "The server failed to handle that.")

    async def _control(self, packet: packets.Packet) -> None:
        match packet:
            case packets.Bare.PONG:
                self.peer.pong()
            case packets.Connect(namespace) if namespace != "/":
                self.peer.hang_up(
                    packets.connect_error("noNamespace", "Invalid namespace", namespace)
                )
            case packets.Connect(_, auth) if not self._connected:
                await self._connect(auth)
            case packets.Bare.GOODBYE:
                self.peer.hang_up()
            case packets.Bare.NOOP:
                pass
            case _:
                raise packets.MalformedPacket

    def _count_frame(self) -> None:
        second = int(time.monotonic())
        self._frames = self._frames + 1 if second == self._second else 1
        self._second = second
        if self._frames > FLOOD_FRAMES_PER_S:
            self.peer.close("tooManyEvents", "This socket sent far too much.", final=True)

    async def _connect(self, auth: dict[str, Any]) -> None:
        try:
            shown = {name: auth[name] for name in CREDENTIALS if isinstance(auth.get(name), str)}
            self.credentials = await admission.admit(
                self.scope, members_only=self.members_only, **shown
            )
            if ticket := self.credentials.ticket:
                if shown.get("key"):
                    # A game that takes tickets thus takes keys too.
                    auth["ticket"] = sign_ticket(ticket)
                socket_limiter.charge(self.peer, f"player:{ticket.player_id}")
            target = target_of(self.scope)
            target = replace(target, path=self.page_served() or target.path)
            connections.watch(
                self.credentials, self._revoke, self.scope, target, needs_room=self.needs_room
            )
            player_id = ticket.player_id if ticket else None
            await guard_socket(target, self.scope, player_id, shown.get("token", ""))
            await self.admit(msgspec.convert(auth, self.auth_type))
        except msgspec.ValidationError as error:
            self.peer.close("invalidArgument", str(error))
        except (Refused, *OUTAGES) as error:
            self.peer.refuse(_as_refusal(error))
        else:
            self._connected = True
            self._idle_timer.cancel()
            self._idle_timer = self._loop.call_later(JOIN_WITHIN_S, self._close_if_roomless)
            self.peer.connect()

    def _revoke(self, reason: Refused) -> None:
        self.peer.refuse(reason, final=not isinstance(reason, Unavailable))

    def _close_if_roomless(self) -> None:
        if self.needs_room and not self._rooms:
            self.peer.close("idle", "This socket never joined a game.", final=True)

    async def _handle(self, event: packets.Event) -> None:
        reply: object
        try:
            if self._frames > MAX_FRAMES_PER_S:
                raise Refused(
                    "tooManyEvents", "Send at most %(most)s events a second.", most=MAX_FRAMES_PER_S
                )
            handler = self._handlers.get(event.name)
            if handler is None:
                raise Refused("unknownEvent", "There is no such event.")
            outcome = handler.method(self, *handler.parse(event.arguments))
            reply = await outcome if handler.waits else outcome
        except (Refused, *OUTAGES) as error:
            reply = self._refuse(event.name, error)
        if event.ack_id:
            self.peer.send(packets.ack(event.ack_id, reply))

    def _refuse(self, event_name: str, error: Exception) -> dict[str, str]:
        refusal = _as_refusal(error)
        reply = {
            "event": event_name,
            "code": refusal.code,
            "message": self.peer.message_of(refusal),
        }
        self.peer.send(packets.event("serverRefuses", reply))
        return reply


def _as_refusal(error: Exception) -> Refused:
    return error if isinstance(error, Refused) else Unavailable()
