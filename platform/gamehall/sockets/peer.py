"""The outgoing half of a socket: its queue, its heartbeat, and the end of a client that lags."""

import asyncio
import secrets
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from django.utils import translation

from gamehall.live import Frame, Peer
from gamehall.refusal import Refused
from gamehall.sockets import packets
from gamehall.sockets.extensions import WriteNow
from gamehall.text import translated
from gamehall.web import Send

BEHIND_AFTER_S = 2
MAX_QUEUED_FRAMES = 8
MAX_UNREAD_CHARS = 4 * 1024 * 1024


class SocketPeer(Peer):
    """A client shows that it reads by answering pings, which queue behind all else that we send.

    Plain Daphne and proxies buffer and tell nobody, so that is the one sign that works
    everywhere. A client whose answer is overdue is behind.
    """

    def __init__(
        self, send: Send, write_now: WriteNow | None, on_closing: Callable[[], None], language: str
    ) -> None:
        self.id = secrets.token_urlsafe(15)
        self.closing = False
        self._language = language
        self._send = send
        self._write_now = write_now
        self._on_closing = on_closing
        self._loop = asyncio.get_running_loop()
        self._outbox: deque[Frame] = deque([packets.handshake(self.id)])
        self._held: list[Frame] | None = []
        self._behind = False
        self._unread_chars = 0
        self._wakeup: asyncio.Future[None] | None = None
        self._timer = self._loop.call_later(packets.PING_INTERVAL_S, self._ping)
        self._sender = asyncio.create_task(self._send_queued())

    def connect(self) -> None:
        """Accept the client's connect packet. What rooms sent until now follows the acceptance."""
        held, self._held = self._held or [], None
        for frame in (packets.connected(self.id), *held):
            self._queue(frame)

    def send(self, frame: Frame) -> None:
        if self._held is not None:
            self._held.append(frame)
            return
        self._queue(frame)
        if self._behind or len(self._outbox) > MAX_QUEUED_FRAMES:
            self._unread_chars += len(frame) if isinstance(frame, str) else len(frame.payload)
            if self._unread_chars > MAX_UNREAD_CHARS:
                self._cut_off()

    def send_latest(self, frame: Frame) -> bool:
        if self._behind or self._held is not None or len(self._outbox) >= MAX_QUEUED_FRAMES:
            return False
        self._queue(frame)
        return True

    def close(self, code: str, message: str, *, final: bool = False) -> None:
        self.refuse(Refused(code, message), final=final)

    def refuse(self, refusal: Refused, *, final: bool = False) -> None:
        """`close` for a message that has named parts."""
        code, message = refusal.code, self.message_of(refusal)
        if self._held is not None:
            self.hang_up(packets.connect_error(code, message))
        else:
            notice = packets.event("serverCloses", {"code": code, "message": message})
            self.hang_up(notice, *([packets.DISCONNECT] if final else []))

    def message_of(self, refusal: Refused) -> str:
        with translation.override(self._language):
            return translated(refusal)

    def hang_up(self, *last_frames: str) -> None:
        if not self.closing:
            self._outbox.extend(last_frames)
            self.closing = True
            self._timer.cancel()
            self._wake()
            self._on_closing()

    def pong(self) -> None:
        self._behind = False
        # A client can send answers blindly, so they excuse nothing that is still in our queue.
        if not self._outbox:
            self._unread_chars = 0
        self._set_timer(packets.PING_INTERVAL_S, self._ping)

    def dispose(self) -> None:
        """Free everything, once the socket is gone."""
        self.closing = True
        self._timer.cancel()
        self._sender.cancel()
        self._wakeup = None
        self._outbox.clear()

    def _ping(self) -> None:
        self._queue(packets.PING)
        self._set_timer(BEHIND_AFTER_S, self._fall_behind)

    def _fall_behind(self) -> None:
        self._behind = True
        self._set_timer(packets.PING_TIMEOUT_S - BEHIND_AFTER_S, self._cut_off)

    def _cut_off(self) -> None:
        self._outbox.clear()
        self.hang_up()

    def _set_timer(self, delay_s: float, callback: Callable[[], None]) -> None:
        self._timer.cancel()
        self._timer = self._loop.call_later(delay_s, callback)

    def _queue(self, frame: Frame) -> None:
        # Writing past the outbox keeps the order only while the sender task is idle, which it is
        # exactly when it waits on `_wakeup`.
        if self._wakeup and self._write_now and self._write_now(frame):
            return
        if not self.closing:
            self._outbox.append(frame)
            self._wake()

    def _wake(self) -> None:
        wakeup, self._wakeup = self._wakeup, None
        if wakeup is not None:
            wakeup.set_result(None)

    async def _send_queued(self) -> None:
        # Each server has its own exception for a socket that closed first; the reader sees that.
        with suppress(Exception):
            while True:
                while self._outbox:
                    await self._send_frame(self._outbox.popleft())
                if self.closing:
                    await self._send({"type": "websocket.close", "code": 1000})
                    return
                self._wakeup = self._loop.create_future()
                await self._wakeup

    async def _send_frame(self, frame: Frame) -> None:
        text, payload = (frame, None) if isinstance(frame, str) else frame
        await self._send({"type": "websocket.send", "text": text})
        if payload is not None:
            await self._send({"type": "websocket.send", "bytes": payload})
