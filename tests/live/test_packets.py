import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from socketio.packet import EVENT, Packet
from websockets.frames import Frame, Opcode

from gamehall.server.on_websockets import to_wire
from gamehall.sockets.packets import Connect, MalformedPacket, binary_event, event, parse_packet

JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-(2**31), 2**31) | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=6,
)


@given(st.text(), st.lists(JSON, max_size=3), st.none() | st.integers(0, 10**9))
def test_events_agree_with_the_stock_library_both_ways(name, arguments, ack_id):
    parsed = parse_packet("4" + Packet(EVENT, [name, *arguments], id=ack_id).encode())
    assert (parsed.name, parsed.ack_id) == (name, "" if ack_id is None else str(ack_id))
    assert [json.loads(bytes(raw)) for raw in parsed.arguments] == arguments
    assert Packet(encoded_packet=event(name, *arguments)[1:]).data == [name, *arguments]


@pytest.mark.parametrize(
    ("frame", "packet"),
    [
        ("40", Connect("/", {})),
        ('40{"token":"t"}', Connect("/", {"token": "t"})),
        ("40/admin,", Connect("/admin", {})),
    ],
)
def test_connect_packets(frame, packet):
    assert parse_packet(frame) == packet


@settings(max_examples=1500)
@given(
    st.sampled_from(["", "4", "40", "42", "42[", '42["a",', "421", "42/,", "45"]),
    st.text('[]{}",:\\u/ad089e-.\x00밥', max_size=20),
)
def test_any_frame_is_a_packet_or_malformed(start, rest):
    with suppress(MalformedPacket):
        assert parse_packet(start + rest) is not None


@pytest.mark.parametrize("size", [0, 125, 126, 65_535, 65_536])
@pytest.mark.parametrize("letter", ["a", "밥"])
def test_a_direct_write_frames_text_as_the_websockets_library_does(letter, size):
    text = letter * size
    assert to_wire(text) == Frame(Opcode.TEXT, text.encode()).serialize(mask=False)


def test_a_binary_event_is_what_the_stock_libraries_make():
    frame = binary_event("state", b"\0\xff", 7)
    assert list(frame) == [
        "4" + (made := Packet(EVENT, ["state", b"\0\xff", 7]).encode())[0],
        made[1],
    ]
    messages = Frame(Opcode.TEXT, frame.text.encode()), Frame(Opcode.BINARY, frame.payload)
    assert to_wire(frame) == b"".join(message.serialize(mask=False) for message in messages)
