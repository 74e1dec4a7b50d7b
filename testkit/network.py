"""A bad network between one visitor and a hall: a TCP proxy on loopback."""

import asyncio
import time
from contextlib import contextmanager, suppress
from threading import Thread

from testkit.server import Address


class Network(Address):
    """Browsers and clients use its address in place of the hall's.

    It carries bytes, so it treats HTTP and websockets alike. `latency_ms` is the round trip, and
    may be changed at any time.
    """

    def __init__(self, hall, latency_ms=0):
        self.hall = hall
        self.latency_ms = latency_ms
        self._requests_pass, self._answers_pass = asyncio.Event(), asyncio.Event()
        self._requests_pass.set()
        self._answers_pass.set()
        self._is_down = False
        self._connections = set()

    @contextmanager
    def held(self, *, answers_only=False):
        """Connections stay open and carry nothing. What was held arrives afterwards.

        With `answers_only`, the hall gets every request. `drop` then loses the answers.
        """
        gates = [self._answers_pass] if answers_only else [self._answers_pass, self._requests_pass]
        for gate in gates:
            self._loop.call_soon_threadsafe(gate.clear)
        self._run(asyncio.sleep(0))
        try:
            yield
        finally:
            for gate in gates:
                self._loop.call_soon_threadsafe(gate.set)

    @contextmanager
    def down(self):
        """Open connections break, and new ones fail at once."""
        self._is_down = True
        self.drop()
        try:
            yield
        finally:
            self._is_down = False

    def drop(self):
        """Break the open connections, and lose what is on its way."""
        self._run(self._drop())

    def __enter__(self):
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._listener = self._run(asyncio.start_server(self._connect, "127.0.0.1", 0))
        self.port = self._listener.sockets[0].getsockname()[1]
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._listener.close)
        with self.down():
            self._loop.call_soon_threadsafe(self._loop.stop)
            self._thread.join()
        self._loop.close()

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    async def _drop(self):
        for connection in self._connections:
            connection.cancel()
        await asyncio.gather(*self._connections, return_exceptions=True)

    async def _connect(self, from_visitor, to_visitor):
        self._connections.add(asyncio.current_task())
        writers = [to_visitor]
        with suppress(OSError, asyncio.CancelledError):
            if not self._is_down:
                from_hall, to_hall = await asyncio.open_connection("127.0.0.1", self.hall.port)
                writers.append(to_hall)
                await asyncio.gather(
                    self._carry(from_visitor, to_hall, self._requests_pass),
                    self._carry(from_hall, to_visitor, self._answers_pass),
                )
        for writer in writers:
            writer.close()
        self._connections.discard(asyncio.current_task())

    async def _carry(self, reader, writer, gate):
        """Reading goes on while earlier bytes wait, so that their delays do not add up."""
        on_the_way = asyncio.Queue()

        async def read():
            with suppress(OSError):
                while data := await reader.read(65536):
                    on_the_way.put_nowait((time.monotonic() + self.latency_ms / 2000, data))
            on_the_way.put_nowait((0, b""))

        async def write():
            while not writer.is_closing():
                due, data = await on_the_way.get()
                await asyncio.sleep(due - time.monotonic())
                await gate.wait()
                if data:
                    writer.write(data)
                else:
                    writer.close()

        await asyncio.gather(read(), write())
