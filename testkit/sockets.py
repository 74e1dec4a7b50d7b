"""A bare Socket.IO client, for tests that the stock one is too polite for."""

import json
import time
from contextlib import suppress
from threading import Thread

from websockets.exceptions import WebSocketException
from websockets.frames import Frame, Opcode
from websockets.sync.client import ClientConnection, connect

from testkit.waiting import PATIENCE_S


class _AnsweringConnection(ClientConnection):
    """Answers the hall's pings as they come, so the socket lives while its test is busy."""

    def process_event(self, event):
        if isinstance(event, Frame) and (event.opcode, event.data) == (Opcode.TEXT, b"2"):
            # On a connection that is closing, `send` waits for the thread that calls this method.
            Thread(target=self._answer, daemon=True).start()
        else:
            super().process_event(event)

    def _answer(self):
        with suppress(WebSocketException):
            self.send("3")


class BareSocket:
    """Keeps what comes until it is read. `path` may carry a query.

    A `deaf` one answers no ping, and takes data from the network only as the test reads it.
    """

    def __init__(
        self, hall, path="/socket.io/", auth=None, *, handshake=True, deaf=False, **options
    ):
        joint = "&" if "?" in path else "?"
        url = f"ws://127.0.0.1:{hall.port}{path}{joint}EIO=4&transport=websocket"
        self.wire = connect(
            url,
            create_connection=ClientConnection if deaf else _AnsweringConnection,
            max_queue=1 if deaf else None,
            max_size=None,
            proxy=None,
            open_timeout=PATIENCE_S,
            close_timeout=1,
            **options,
        ).__enter__()
        self.sid = json.loads(self.read()[1:])["sid"]
        if handshake:
            self.wire.send("40" + ("" if auth is None else json.dumps(auth)))
            self.answer = self.read()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.wire.close()

    def emit(self, name, *arguments):
        self.wire.send("42" + json.dumps([name, *arguments]))

    def read(self, timeout_s=PATIENCE_S):
        return self.wire.recv(max(timeout_s, 0))

    def expect(self, name, timeout_s=PATIENCE_S):
        """The arguments of the next event of this name. Others are skipped."""
        deadline = time.monotonic() + timeout_s
        while not (frame := self.read(deadline - time.monotonic())).startswith(f'42["{name}"'):
            assert time.monotonic() < deadline, f"no {name} came"
        return json.loads(frame[2:])[1:]

    def call(self, name, *arguments):
        """Emit an event and return its ack's arguments. Events that come meanwhile are skipped."""
        self.wire.send("421" + json.dumps([name, *arguments]))
        while not (frame := self.read()).startswith("431"):
            pass
        return json.loads(frame[3:])

    def take_events(self):
        """Yields the events that have come, each as `[name, *arguments]`, without waiting."""
        with suppress(TimeoutError):
            while True:
                if (frame := self.read(0)).startswith("42"):
                    yield json.loads(frame[2:])
