"""HTTP byte by byte, for requests that no polite client library would send."""

import socket
from contextlib import suppress
from http.client import parse_headers
from typing import NamedTuple

from testkit.waiting import PATIENCE_S


class Answer(NamedTuple):
    status: int
    headers: object
    body: bytes


class RawConnection:
    def __init__(self, hall, data=b""):
        self.socket = socket.create_connection(("127.0.0.1", hall.port), timeout=PATIENCE_S)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._reader = self.socket.makefile("rb")
        self.send(data)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._reader.close()
        self.socket.close()

    def send(self, data):
        """The hall may answer and close before all is sent."""
        with suppress(ConnectionError):
            self.socket.sendall(data)

    def read_answer(self, *, has_body=True):
        version, status, _ = self._reader.readline().split(b" ", 2)
        assert version.startswith(b"HTTP/1.")
        headers = parse_headers(self._reader)
        assert "transfer-encoding" not in headers
        length = int(headers.get("content-length", 0)) if has_body else 0
        return Answer(int(status), headers, self._reader.read(length))

    def read_rest(self):
        """All that comes until the hall closes the connection."""
        with suppress(ConnectionError):
            return self._reader.read()
        return b""


def head(line, *headers):
    return "".join(f"{each}\r\n" for each in (line, *headers, "")).encode()
