"""Requests at and past the limits of docs/limits.md, on both servers."""

import asyncio
import itertools
import select
import threading
from contextlib import ExitStack

import psutil
import pytest
from asgiref.sync import sync_to_async
from django import db

from gamehall.server import pacing, view_threads
from gamehall.server.django_app import GuardedDjango
from gamehall.server.lifecycle import allow_many_connections
from gamehall.server.slow_requests import MAX_ARRIVING, SlowRequestGuard
from testkit.raw_http import RawConnection, head
from testkit.server import csrf_token, post_form
from testkit.sockets import BareSocket
from testkit.waiting import wait_until

KIB, MIB = 1024, 1024 * 1024
FORM = {"Content-Type": "application/x-www-form-urlencoded"}
MULTIPART = "multipart/form-data; boundary=b"


@pytest.fixture(scope="module")
def hall(start_shared_hall, server_name, tally_env):
    env = tally_env | {"GAMEHALL_REQUEST_ARRIVAL_S": "3"}
    hall = start_shared_hall(server=server_name, env=env)
    yield hall
    assert "ERROR" not in hall.log


@pytest.mark.parametrize("chunked", [False, True], ids=["whole", "chunked"])
@pytest.mark.parametrize(("over", "status"), [(0, 200), (1, 413), (MIB, 413)])
@pytest.mark.parametrize(
    ("media_type", "limit"), [(FORM["Content-Type"].upper(), MIB), (MULTIPART, 4 * MIB)]
)
def test_a_body_has_a_limit(hall, chunked, media_type, limit, over, status):
    start, end = b"name=Anna&padding=", b""
    if media_type == MULTIPART:
        part = b'--b\r\nContent-Disposition: form-data; name="%s"\r\n\r\n'
        start, end = part % b"name" + b"Anna\r\n" + part % b"padding", b"\r\n--b--\r\n"
    body = start.ljust(limit + over - len(end), b"x") + end
    client = hall.client()
    client.headers.update({"Content-Type": media_type, "X-CSRFToken": csrf_token(client)})
    assert client.post("/hall/ticket", content=[body] if chunked else body).status_code == status


def test_a_form_with_too_many_fields_is_told_the_limit(hall):
    fields = {"name": "Anna"} | {f"f{number}": "" for number in range(999)}
    assert post_form(hall.client(), "/hall/ticket", fields).status_code == 200
    refused = post_form(hall.client(), "/hall/ticket", fields | {"more": ""})
    assert (refused.status_code, refused.text) == (
        400,
        "A form may have 1000 fields and 100 files.",
    )


@pytest.mark.parametrize("padded", ["target", "one line", "many lines"])
@pytest.mark.parametrize(("size", "status"), [(16 * KIB, 200), (16 * KIB + 1, 400), (17_500, 400)])
def test_a_head_may_have_16_kib(hall, padded, size, status):
    lines = ["GET /healthz?{} HTTP/1.1" if padded == "target" else "GET /healthz HTTP/1.1"]
    lines += ["Host: hall", *["X-Pad: " + "x" * 93] * (150 if padded == "many lines" else 0)]
    lines += [] if padded == "target" else ["X-Rest: {}"]
    padding = "x" * (size - len("".join(lines).format("")))
    with RawConnection(hall, head(*(line.format(padding) for line in lines))) as connection:
        assert connection.read_answer().status == status


@pytest.mark.parametrize(
    "endless",
    [
        b"GET / HTTP/1.1\r\n" + b"X-Pad: 1234567890\r\n" * 2500,
        b"GET / HTTP/1.1\r\nX-Pad: " + b"x" * 40_000,
        b"GET /" + b"x" * 40_000,
    ],
    ids=["lines", "one line", "target"],
)
def test_an_endless_head_is_refused(hall, endless):
    with RawConnection(hall, endless) as connection:
        assert connection.read_answer().status == 400


def test_requests_that_never_finish_are_dropped_while_others_play(hall):
    beginnings = [
        b"",
        b"GET / HT",
        b"GET / HTTP/1.1\r\nHost: hall\r\n",
        head("POST /hall/name HTTP/1.1", "Host: hall", "Content-Length: 900000") + b"x" * 200_000,
    ]
    server = psutil.Process(hall.process.pid)
    memory_before = server.memory_info().rss
    with ExitStack() as stack, BareSocket(hall, "/tally/socket.io/") as player:
        stalled = [stack.enter_context(RawConnection(hall, start)) for start in beginnings * 150]
        assert hall.client().get("/").status_code == 200
        assert server.memory_info().rss - memory_before < 100 * MIB
        for connection in stalled:
            while not select.select([connection.socket], [], [], 0)[0]:
                player.expect("tick")
        assert {connection.read_rest() for connection in stalled} == {b""}
        assert player.call("press") == [1]


def test_a_later_request_on_a_connection_has_no_more_time_than_the_first(hall):
    whole, begun = head("GET /healthz HTTP/1.1", "Host: hall"), b"GET / HTTP/1.1\r\nHo"
    with RawConnection(hall, whole + begun) as pipelined, RawConnection(hall, whole) as reused:
        assert pipelined.read_answer().status == reused.read_answer().status == 200
        reused.send(b"GE")
        assert pipelined.read_rest() == reused.read_rest() == b""


def test_two_thousand_requests_may_be_arriving(start_hall, server_name, tally_env):
    hall = start_hall(server=server_name, env=tally_env | {"GAMEHALL_REQUEST_ARRIVAL_S": "600"})
    allow_many_connections()
    with ExitStack() as stack:
        oldest, second, *_ = [stack.enter_context(RawConnection(hall)) for _ in range(2001)]
        assert oldest.read_rest() == b""
        second.send(head("GET /healthz HTTP/1.1", "Host: hall"))
        assert second.read_answer().status == 200


@pytest.mark.skipif(not psutil.LINUX, reason="only Linux lets one process set another's limits")
def test_a_hall_that_ran_out_of_files_serves_again(start_hall, server_name, tally_env):
    hall = start_hall(server=server_name, env=tally_env)
    server = psutil.Process(hall.process.pid)
    allowed, most = server.rlimit(psutil.RLIMIT_NOFILE)
    assert allowed >= min(10_240, most)
    with BareSocket(hall, "/tally/socket.io/") as player:
        files_in_use = server.num_fds()
        server.rlimit(psutil.RLIMIT_NOFILE, (files_in_use + 30, most))
        with ExitStack() as stack:
            *_, last = [stack.enter_context(RawConnection(hall)) for _ in range(60)]
            assert last.read_rest() == b""
            assert player.call("press") == [1]
        # Until it has noticed that those connections are closed, it has no file for a new one.
        wait_until(lambda: server.num_fds() < files_in_use + 10)
        assert hall.client().get("/healthz").status_code == 200


async def test_views_past_the_limit_wait_their_turn():
    running, may_end = [], asyncio.Event()

    async def django(scope, receive, send):
        running.append(await receive())
        await may_end.wait()

    async def receive():
        return {"type": "http.request"}

    app = GuardedDjango(django)
    requests = asyncio.gather(*(app({"headers": []}, receive, None) for _ in range(257)))
    while len(running) < 256:  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    await asyncio.sleep(0.2)
    assert len(running) == 256
    may_end.set()
    await requests
    assert len(running) == 257


async def test_a_stream_that_has_begun_is_no_longer_counted(settings):
    settings.MAX_VIEWS_AT_ONCE = 1
    all_streaming = asyncio.Barrier(3)

    async def django(scope, receive, send):
        await receive()
        await send({"type": "http.response.start"})
        await all_streaming.wait()

    async def receive():
        return {"type": "http.request"}

    app, sent = GuardedDjango(django), asyncio.Queue()
    await asyncio.gather(*(app({"headers": []}, receive, sent.put) for _ in range(3)))
    assert sent.qsize() == 3


async def test_a_later_view_has_the_thread_and_the_connection_of_an_earlier_one(
    transactional_db, monkeypatch
):
    monkeypatch.setattr(view_threads, "_idle", [])

    def view():
        db.connection.ensure_connection()
        return threading.current_thread(), db.connection.connection

    async def django(scope, receive, send):
        seen.append(await sync_to_async(view)())

    app, seen = GuardedDjango(django), []
    await app({"headers": []}, None, None)
    await asyncio.to_thread(wait_until, lambda: view_threads._idle)
    await app({"headers": []}, None, None)
    assert seen[0][0] is seen[1][0]
    assert (seen[0][1] is seen[1][1]) or db.connection.vendor != "sqlite"


async def test_views_that_work_are_started_two_at_a_time(monkeypatch):
    monkeypatch.setattr(pacing, "LONGEST_TURN_S", 600)
    monkeypatch.setattr(pacing, "_other_threads_time_s", itertools.count().__next__)
    pacer = pacing.Pacer()
    first, second = await pacer.take_turn(), await pacer.take_turn()
    third = asyncio.create_task(pacer.take_turn())
    assert not (await asyncio.wait([third], timeout=0.1))[0]
    first.cancel()
    (await third).cancel()
    second.cancel()


def test_when_too_many_are_arriving_the_oldest_goes():
    guard, dropped = SlowRequestGuard(), []
    for number in range(MAX_ARRIVING + 2):
        guard.begin(number, lambda number=number: dropped.append(number))
        guard.end(0)
    assert dropped == [1]
