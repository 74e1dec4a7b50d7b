"""However a client's bytes are cut, its events are handled once, in order and within the limits."""

import asyncio
from contextlib import asynccontextmanager
from unittest.mock import Mock

import pytest
import uvicorn
from hypothesis import given
from hypothesis import strategies as st
from uvicorn.server import ServerState
from websockets.frames import Frame, Opcode

from gamehall.refusal import Refused
from gamehall.server.on_uvicorn import SocketProtocol
from gamehall.server.on_websockets import from_wire
from gamehall.sockets import SocketIOConsumer, consumer, on

HEAD = (
    b"GET /?EIO=4&transport=websocket HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\n"
    b"Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    b"Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n\r\n"
)


def wire(payload, opcode=Opcode.TEXT, *, fin=True, mask=True):
    data = payload.encode() if isinstance(payload, str) else payload
    return Frame(opcode, data, fin).serialize(mask=mask)


def note(text):
    return wire(f'42["note","{text}"]')


class Notes(SocketIOConsumer):
    def __init__(self):
        self.heard, self.may_go_on = [], asyncio.Event()

    @on("note", waits=False)
    def note(self, text: str):
        if text == "rude":
            raise Refused("rude", "Be polite.")
        if text == "fault":
            raise RuntimeError
        self.heard.append(text)
        return len(self.heard)

    @on("wait")
    async def wait(self):
        await self.may_go_on.wait()
        self.heard.append("waited")


class Connection:
    def __init__(self):
        self.notes = Notes()
        config = uvicorn.Config(self.notes, log_config=None, interface="asgi3", proxy_headers=False)
        self.protocol = SocketProtocol(config, ServerState(), {})
        self.transport = Mock(
            is_closing=lambda: False,
            get_write_buffer_size=lambda: 0,
            get_extra_info=lambda name: ("127.0.0.1", 1) if name.endswith("name") else None,
        )
        self.protocol.connection_made(self.transport)

    async def receive(self, *pieces):
        for piece in pieces:
            self.protocol.data_received(piece)
        for _ in range(10):
            await asyncio.sleep(0)

    @property
    def sent(self):
        return b"".join(call.args[0] for call in self.transport.write.call_args_list)


@asynccontextmanager
async def opened():
    connection = Connection()
    await connection.receive(HEAD)
    try:
        yield connection
    finally:
        connection.protocol.connection_lost(None)
        await asyncio.gather(*connection.protocol.tasks)


@pytest.fixture
async def connection():
    async with opened() as connection:
        await connection.receive(wire("40"))
        yield connection


@given(st.text(max_size=250), st.binary())
def test_a_short_message_is_read_as_the_library_wrote_it(text, rest):
    assert from_wire(wire(text) + rest) == (text, rest)


@pytest.mark.parametrize(
    "data",
    [
        wire("hello")[:-1],
        wire("x" * 200)[:-1],
        wire("hello there", mask=False),
        wire("hello", fin=False),
        wire("hello", Opcode.BINARY),
        wire(b"\xff"),
        wire("x" * 2000),
        wire("x" * 70_000),
    ],
    ids=len,
)
def test_anything_else_is_left_to_the_library(data):
    assert from_wire(data) is None


async def test_a_plain_handler_is_called_as_its_event_arrives(connection):
    connection.protocol.data_received(note("밥") + note("국"))
    assert connection.notes.heard == ["밥", "국"]


async def test_events_keep_their_order_wherever_the_bytes_are_cut(connection):
    data = note("a") + note("b")
    for place in range(1, len(data)):
        connection.notes.heard.clear()
        await connection.receive(data[:place], data[place:], note("c"))
        assert connection.notes.heard == ["a", "b", "c"]


async def test_bytes_inside_another_frame_are_no_event(connection):
    inner = note("hidden")
    unmasking_nothing = bytes([0x89, 0x80 | len(inner), 0, 0, 0, 0])
    await connection.receive(unmasking_nothing, inner, note("a"))
    assert connection.notes.heard == ["a"]


async def test_an_event_among_the_pieces_of_another_ends_the_socket(connection):
    await connection.receive(wire('42["note",', fin=False), note("a"))
    assert connection.notes.heard == []
    assert connection.transport.close.called


async def test_an_event_waits_for_the_handler_before_it(connection):
    await connection.receive(wire('42["wait"]'))
    await connection.receive(note("a"))
    connection.notes.may_go_on.set()
    await connection.receive()
    assert connection.notes.heard == ["waited", "a"]


async def test_an_event_before_the_connect_packet_is_not_handled():
    async with opened() as connection:
        await connection.receive(note("a"))
        assert connection.notes.heard == []
        assert b"malformedPacket" in connection.sent


@pytest.mark.parametrize(
    ("frame", "answer"),
    [
        ('42["note","rude"]', b'"event":"note","code":"rude"'),
        ('42["note","fault"]', b"serverError"),
        ('42["note",1]', b"invalidArgument"),
        ('42["note"]', b"invalidArgument"),
        ('42["note","a"', b"malformedPacket"),
        ('427["note","a","extra"]', b"437[1]"),
    ],
)
async def test_a_plain_handler_answers_like_any_other(connection, frame, answer):
    await connection.receive(wire(frame))
    assert answer in connection.sent


async def test_events_past_the_rate_are_refused(connection, monkeypatch):
    monkeypatch.setattr(consumer, "time", Mock(monotonic=lambda: -1))
    for _ in range(consumer.MAX_FRAMES_PER_S + 1):
        await connection.receive(note("a"))
    assert len(connection.notes.heard) == consumer.MAX_FRAMES_PER_S
    assert b"tooManyEvents" in connection.sent
