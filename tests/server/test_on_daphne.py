"""What the hall changes in Daphne that no answer shows. test_framing.py has the rest."""

import asyncio
from contextlib import suppress
from pathlib import Path
from unittest.mock import Mock

from gamehall.server.on_daphne import HallServer
from testkit.raw_http import RawConnection, head

MIB = 1024 * 1024


async def test_a_request_is_forgotten_as_soon_as_it_is_answered():
    async def app(scope, receive, send):
        pass

    server, answered, unanswered = HallServer(app), Mock(finished=True), Mock(finished=False)
    server.connections = {}
    for request in (answered, unanswered):
        server.protocol_connected(request)
        server.create_application(request, {"type": "http"})
    await asyncio.gather(*(each["application_instance"] for each in server.connections.values()))
    assert [*server.connections] == [unanswered]


def largest_deleted_file(hall):
    """Twisted keeps a large body in one."""
    sizes = []
    for file in Path(f"/proc/{hall.process.pid}/fd").iterdir():
        with suppress(FileNotFoundError):
            if file.readlink().name.endswith("(deleted)"):
                sizes.append(file.stat().st_size)
    return max(sizes)


def test_no_more_of_a_body_is_stored_than_it_takes_to_refuse_it(hall):
    request = head("POST /game HTTP/1.1", "Host: localhost", f"Content-Length: {64 * MIB + 1}")
    # Far more than the kernel buffers, so the hall has read most of it.
    with RawConnection(hall, request + bytes(64 * MIB)) as connection:
        assert largest_deleted_file(hall) < 5 * MIB
        connection.send(b"x")
        assert connection.read_answer().status == 413
