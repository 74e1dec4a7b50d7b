"""The websockets of both servers: uvicorn's protocol, with the direct read and the direct write.

The classes here reach into uvicorn's and websockets'. pyproject.toml therefore bounds their
versions, and tests/server/test_internals.py fails when a name that they rely on is gone.
"""

from collections.abc import Generator
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets import http11
from websockets.protocol import OPEN
from websockets.server import ServerProtocol
from websockets.streams import StreamReader

from gamehall.server.lifecycle import LAST_ANSWERS_S
from gamehall.server.slow_requests import MAX_HEAD_BYTES
from gamehall.sockets import direct_read, direct_write

# A socket's head is parsed once more, by a library whose limit would be the lower one.
http11.MAX_LINE_LENGTH = MAX_HEAD_BYTES


class Reader(StreamReader):
    is_between_frames = False

    def at_eof(self) -> Generator[None, None, bool]:
        """The parser waits here for the first byte of each frame."""
        self.is_between_frames = True
        has_ended = yield from super().at_eof()
        self.is_between_frames = False
        return has_ended


class Parser(ServerProtocol):
    reader: Reader

    def parse(self) -> Generator[None]:
        self.reader = Reader()
        return super().parse()

    def is_between_messages(self) -> bool:
        return self.reader.is_between_frames and self.current_size is None and self.state is OPEN


class SocketProtocol(WebSocketsSansIOProtocol):
    conn: Parser

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # It offers no compression, which for each socket costs more than the rest of a tick.
        self.conn = Parser(max_size=self.config.ws_max_size, logger=self.logger)
        self._read_now: direct_read.ReadNow | None = None

    async def run_asgi(self) -> None:
        extensions: dict[str, Any] = self.scope["extensions"]
        extensions[direct_read.EXTENSION] = self._set_read_now
        extensions[direct_write.EXTENSION] = self._write_now
        await super().run_asgi()
        self._read_now = None
        if self.transport.get_write_buffer_size():
            # Closing waits for the buffer to empty, which it never does if the client won't read.
            self.loop.call_later(LAST_ANSWERS_S, self.transport.abort)

    def _set_read_now(self, read_now: direct_read.ReadNow) -> None:
        self._read_now = read_now

    def _write_now(self, frame: bytes) -> bool:
        if self.close_sent or not self.writable.is_set() or self.transport.is_closing():
            return False
        self.transport.write(frame)
        return True

    def data_received(self, data: bytes) -> None:
        # A message must not pass one that is still in the parser or in the queue.
        if self._read_now and self.conn.is_between_messages() and self.queue.empty():
            while (found := direct_read.from_wire(data)) and self._read_now(found[0]):
                data = found[1]
                if not data:
                    return
        super().data_received(data)

    def send_receive_event_to_app(self) -> None:
        if self.read_paused or not self.queue.empty():
            return super().send_receive_event_to_app()
        # uvicorn stops and restarts reading around every message, at two system calls each. While
        # `read_paused` is set it doesn't, so reading stops only when a second message has to wait.
        self.read_paused = True
        super().send_receive_event_to_app()
        self.read_paused = False
        return None
