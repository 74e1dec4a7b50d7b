"""Reads and writes common frames past the parser of the library websockets (RFC 6455, section 5.2).

`Parser` reaches into that library, so pyproject.toml bounds its version.
tests/server/test_direct_frames.py tests what it does.
"""

import struct
from collections.abc import Generator

from websockets.frames import apply_mask  # type: ignore[attr-defined]
from websockets.protocol import OPEN
from websockets.server import ServerProtocol
from websockets.streams import StreamReader

from gamehall.live import Frame

_FINAL_TEXT = 0x81
_FINAL_BINARY = 0x82
_MASKED = 0x80
_LONGEST_BYTES = 1024


class Reader(StreamReader):
    is_between_frames = False

    def at_eof(self) -> Generator[None, None, bool]:
        """The parser waits here for the first byte of each frame."""
        self.is_between_frames = True
        has_ended = yield from super().at_eof()
        self.is_between_frames = False
        return has_ended


class Parser(ServerProtocol):
    """The library's parser, which also tells when bytes may be taken past it."""

    reader: Reader

    def parse(self) -> Generator[None]:
        self.reader = Reader()
        return super().parse()

    def is_between_messages(self) -> bool:
        return self.reader.is_between_frames and self.current_size is None and self.state is OPEN


def from_wire(data: bytes) -> tuple[str, bytes] | None:
    """The text and the rest, if the data begins with a client's whole short message."""
    if len(data) < 6 or data[0] != _FINAL_TEXT or data[1] < _MASKED:
        return None
    size, start = data[1] - _MASKED, 6
    if size == 127:
        return None
    if size == 126:
        size, start = int.from_bytes(data[2:4]), 8
    end = start + size
    if size > _LONGEST_BYTES or end > len(data):
        return None
    try:
        return apply_mask(data[start:end], data[start - 4 : start]).decode(), data[end:]
    except UnicodeDecodeError:
        return None


def to_wire(frame: Frame) -> bytes:
    if isinstance(frame, str):
        return _message(_FINAL_TEXT, frame.encode())
    return _message(_FINAL_TEXT, frame.text.encode()) + _message(_FINAL_BINARY, frame.payload)


def _message(kind: int, payload: bytes) -> bytes:
    size = len(payload)
    if size < 126:
        return struct.pack("!BB", kind, size) + payload
    if size < 2**16:
        return struct.pack("!BBH", kind, 126, size) + payload
    return struct.pack("!BBQ", kind, 127, size) + payload
