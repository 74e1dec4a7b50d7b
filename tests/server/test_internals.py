"""What the hall relies on in its servers' and drivers' insides. After an upgrade, look here first.

An override of a method that is gone would raise nothing, and only stop having its effect.
"""

from types import SimpleNamespace

import pytest
import uvicorn
from uvicorn.server import ServerState

from gamehall.database.sqlite import base as sqlite
from gamehall.server import on_daphne, on_uvicorn, socket_protocol

OVERRIDES = {
    on_daphne.Request: "handleContentChunk requestReceived process handle_reply",
    on_daphne.Channel: "requestFactory totalHeadersSize MAX_LENGTH lineLengthExceeded",
    on_daphne.Factory: "protocol log",
    on_daphne.HallServer: "create_application",
    on_uvicorn.HttpProtocol: "on_headers_complete on_body on_message_complete",
    socket_protocol.SocketProtocol: "run_asgi data_received send_receive_event_to_app",
    socket_protocol.Parser: "parse",
    socket_protocol.Reader: "at_eof",
    on_uvicorn.Server: "capture_signals",
    sqlite.DatabaseWrapper: "_commit _rollback _close wrap_database_errors",
}
USES = {
    on_uvicorn.HttpProtocol: "_should_upgrade _unset_keepalive_if_required send_400_response "
    "handle_websocket_upgrade parser headers scope expect_100_continue",
    socket_protocol.SocketProtocol: "conn read_paused queue close_sent writable loop shutdown",
}


@pytest.mark.parametrize("subclass", OVERRIDES, ids=lambda each: each.__name__)
def test_what_the_hall_overrides_exists(subclass):
    [base] = subclass.__bases__
    assert [name for name in OVERRIDES[subclass].split() if not hasattr(base, name)] == []


@pytest.mark.parametrize("subclass", USES, ids=lambda each: each.__name__)
async def test_what_the_hall_uses_of_uvicorn_exists(subclass):
    [base] = subclass.__bases__
    protocol = base(uvicorn.Config(lambda: None, log_config=None), ServerState(), {})
    assert [name for name in USES[subclass].split() if not hasattr(protocol, name)] == []


async def test_uvicorn_stops_reading_only_for_a_second_waiting_message():
    protocol = socket_protocol.SocketProtocol(
        uvicorn.Config(lambda: None, log_config=None), ServerState(), {}
    )
    pauses = []
    protocol.transport = SimpleNamespace(
        pause_reading=lambda: pauses.append(protocol.queue.qsize())
    )
    for _ in range(3):
        protocol.frames, protocol.curr_msg_data_type = [b"hello"], "text"
        protocol.send_receive_event_to_app()
    assert pauses == [2]
