"""The wire format: one text frame holds one packet."""

import re
from enum import Enum
from typing import Any

import msgspec

from gamehall.live.peer import BinaryFrame

MAX_FRAME_BYTES = 16 * 1024
PING_INTERVAL_S = 5
PING_TIMEOUT_S = 15

PING = "2"
DISCONNECT = "41"

_ATTACHMENT = {"_placeholder": True, "num": 0}
_MESSAGE = re.compile(r"4([0-3])(?:(/[^,]*),?)?([0-9]{0,15})")


def _as_plain_text(value: object) -> str:
    """msgspec takes no subclass of `str` by itself, and a rendered template is one."""
    if isinstance(value, str):
        return str.__str__(value)
    raise TypeError(f"A socket cannot carry a {type(value).__name__}.")


_encode = msgspec.json.Encoder(enc_hook=_as_plain_text).encode
_decode_arguments = msgspec.json.Decoder(list[msgspec.Raw]).decode
_decode_name = msgspec.json.Decoder(str).decode
_decode_auth = msgspec.json.Decoder(dict[str, Any]).decode


class MalformedPacket(Exception):
    pass


class Event(msgspec.Struct, gc=False):
    name: str
    arguments: list[msgspec.Raw]
    ack_id: str


class Connect(msgspec.Struct):
    namespace: str
    auth: dict[str, Any]


class Bare(Enum):
    """The packets that carry nothing, by their frames."""

    GOODBYE = "1"
    PONG = "3"
    NOOP = "6"


Packet = Event | Connect | Bare


def is_too_large(frame: str) -> bool:
    # A character takes at most four bytes, so most frames need no encoding.
    return len(frame) * 4 > MAX_FRAME_BYTES and len(frame.encode()) > MAX_FRAME_BYTES


def parse_packet(frame: str) -> Packet:
    """Read a client's frame, or raise `MalformedPacket`. An event's arguments stay undecoded."""
    try:
        if frame.startswith("42["):
            return _parse_event(frame[2:], "")
        return _parse_message(frame) if frame.startswith("4") else Bare(frame)
    except (msgspec.DecodeError, RecursionError, ValueError) as error:
        raise MalformedPacket from error


def _parse_message(frame: str) -> Packet:
    header = _MESSAGE.match(frame)
    if header is None:
        raise MalformedPacket
    kind, namespace, ack_id = header.groups()
    payload = frame[header.end() :]
    if kind == "0" and not ack_id:
        return Connect(namespace or "/", _decode_auth(payload or "{}"))
    if kind == "1" and not ack_id and not payload:
        return Bare.GOODBYE
    if kind == "2" and namespace in (None, "/"):
        return _parse_event(payload, ack_id)
    raise MalformedPacket


def _parse_event(payload: str, ack_id: str) -> Event:
    parts = _decode_arguments(payload)
    if not parts:
        raise MalformedPacket
    return Event(_decode_name(parts[0]), parts[1:], ack_id)


def event(name: str, *arguments: object) -> str:
    """Encode an event once, for any number of peers. It reads `42["name",argument,...]`."""
    return "42" + _encode((name, *arguments)).decode()


def binary_event(name: str, payload: bytes, *arguments: object) -> BinaryFrame:
    """An event whose first argument is binary. Stock clients give it as a buffer."""
    return BinaryFrame("451-" + _encode((name, _ATTACHMENT, *arguments)).decode(), payload)


def ack(ack_id: str, reply: object) -> str:
    return f"43{ack_id}" + _encode([] if reply is None else [reply]).decode()


def handshake(sid: str) -> str:
    terms = {
        "sid": sid,
        "upgrades": [],
        "pingInterval": PING_INTERVAL_S * 1000,
        "pingTimeout": PING_TIMEOUT_S * 1000,
        "maxPayload": MAX_FRAME_BYTES,
    }
    return "0" + _encode(terms).decode()


def connected(sid: str) -> str:
    return "40" + _encode({"sid": sid}).decode()


def connect_error(code: str, message: str, namespace: str = "/") -> str:
    prefix = "44" if namespace == "/" else f"44{namespace},"
    return prefix + _encode({"message": message, "data": {"code": code}}).decode()
