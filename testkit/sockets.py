"""A bare Socket.IO client, for tests that the stock one is too polite for."""

import json
import time
from contextlib import suppress

from websockets.sync.client import connect


class BareSocket:
    """Reads only when asked to, and answers pings only then. `path` may carry a query."""

    def __init__(self, hall, path="/socket.io/", auth=None, *, handshake=True, **options):
        joint = "&" if "?" in path else "?"
        url = f"ws://127.0.0.1:{hall.port}{path}{joint}EIO=4&transport=websocket"
        options.setdefault("max_queue", None)
        self.wire = connect(url, proxy=None, max_size=None, close_timeout=1, **options).__enter__()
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

    def read(self, timeout_s=30):
        """The next frame that is no ping."""
        deadline = time.monotonic() + timeout_s
        while (frame := self.wire.recv(max(deadline - time.monotonic(), 0))) == "2":
            self.wire.send("3")
        return frame

    def expect(self, name, timeout_s=30):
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
