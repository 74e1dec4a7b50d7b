"""A legal request gets the same answer however it is framed, on both servers."""

import json
import time
from typing import NamedTuple

import pytest

from testkit.raw_http import RawConnection, head
from testkit.server import cookie_of, csrf_token

HOST = "Host: hall-pc"
H2C = ["Connection: Upgrade, HTTP2-Settings", "Upgrade: h2c", "HTTP2-Settings: AAMAAABk"]
HEALTH = head("GET /healthz HTTP/1.1", HOST)


class Post(NamedTuple):
    path: str
    headers: list
    body: bytes
    answer_key: str

    def head(self, *headers, target="", version="1.1"):
        return head(f"POST {target}{self.path} HTTP/{version}", *self.headers, *headers)

    def whole(self, *headers, **line):
        return self.head(*headers, f"Content-Length: {len(self.body)}", **line) + self.body

    def chunked(self, *headers, extension=b"", trailers=b""):
        pieces = [self.body[:7], self.body[7:]]
        chunks = b"".join(b"%X%s\r\n%s\r\n" % (len(each), extension, each) for each in pieces)
        return (
            self.head(*headers, "Transfer-Encoding: Chunked") + chunks + b"0\r\n%s\r\n" % trailers
        )

    def check(self, answer):
        assert answer.status == 200, answer.body
        assert self.answer_key in json.loads(answer.body)


POSTS = {
    "dogs": Post(
        "/api/v1/game/join",
        ["Content-Type: application/json"],
        b'{"userName": "Rex", "mapId": "map1"}',
        "authToken",
    ),
    "form": Post(
        "/hall/ticket",
        ["Content-Type: application/x-www-form-urlencoded"],
        b"name=Annabel",
        "ticket",
    ),
    "multipart": Post(
        "/hall/ticket",
        ["Content-Type: multipart/form-data; boundary=cut"],
        b'--cut\r\nContent-Disposition: form-data; name="name"\r\n\r\nAnna\r\n--cut--\r\n',
        "ticket",
    ),
}
FRAMINGS = {
    "plain": lambda post: post.whole(HOST),
    "h2c": lambda post: post.whole(HOST, *H2C),
    "another upgrade": lambda post: post.whole(HOST, "Connection: upgrade", "Upgrade: TLS/1.2"),
    "chunked": lambda post: post.chunked(HOST),
    "chunked h2c": lambda post: post.chunked(HOST, *H2C),
    "chunk extensions": lambda post: post.chunked(HOST, extension=b";a=b"),
    "trailers": lambda post: post.chunked(HOST, trailers=b"Origin: http://other.test\r\n"),
    "absolute form": lambda post: post.whole(
        "Host: proxy.test", "Origin: http://hall-pc", target="HTTP://hall-pc:80"
    ),
    "after an empty line": lambda post: b"\r\n" + post.whole(HOST),
}
CLOSING_FRAMINGS = {
    "1.0": lambda post: post.whole(version="1.0"),
    "1.0 expecting": lambda post: post.whole("Expect: 100-continue", version="1.0"),
    "close": lambda post: post.whole(HOST, "Connection: close"),
    "close among others": lambda post: post.whole(HOST, "Connection: close, TE", "TE: trailers"),
    "close h2c": lambda post: post.whole(HOST, "Connection: Upgrade, close", "Upgrade: h2c"),
}


@pytest.fixture(scope="module")
def hall(start_shared_hall, server_name):
    hall = start_shared_hall(server=server_name)
    yield hall
    assert "WARNING" not in hall.log and "ERROR" not in hall.log


@pytest.fixture(scope="module")
def csrf_headers(hall):
    client = hall.client()
    token, name = csrf_token(client), cookie_of(client, "csrftoken").name
    return ["Cookie: a=b", f"Cookie: {name}={token}", f"X-CSRFToken: {token}"]


@pytest.fixture(params=POSTS)
def post(request, csrf_headers):
    post = POSTS[request.param]
    return post._replace(headers=[*post.headers, *csrf_headers])


@pytest.mark.parametrize("framing", FRAMINGS)
def test_pipelined_requests_are_answered_in_order(hall, post, framing):
    with RawConnection(hall, (FRAMINGS[framing](post) + HEALTH) * 2) as connection:
        for _ in range(2):
            post.check(connection.read_answer())
            assert connection.read_answer().body == b"ok\n"


@pytest.mark.parametrize("framing", FRAMINGS)
def test_a_request_may_come_in_many_packets(hall, post, framing):
    data = FRAMINGS[framing](post)
    with RawConnection(hall) as connection:
        for start in range(0, len(data), 5):
            connection.send(data[start : start + 5])
            time.sleep(0.0005)  # Keeps the packets apart.
        post.check(connection.read_answer())


@pytest.mark.parametrize("framing", CLOSING_FRAMINGS)
def test_a_last_request_is_answered_and_its_connection_closed(hall, post, framing):
    with RawConnection(hall, CLOSING_FRAMINGS[framing](post)) as connection:
        post.check(connection.read_answer())
        assert connection.read_rest() == b""


@pytest.mark.parametrize("offer", [[], H2C], ids=["plain", "h2c"])
def test_a_client_that_waits_is_told_to_continue(hall, post, offer):
    request = post.whole(HOST, "Expect: 100-Continue", *offer)
    with RawConnection(hall, request.removesuffix(post.body)) as connection:
        assert connection.read_answer().status == 100
        connection.send(post.body)
        post.check(connection.read_answer())


@pytest.mark.parametrize(
    "path",
    [
        "/",
        "/dogs/",
        "/maze/",
        "/chess/",
        "/night/",
        "/leaderboards/",
        "/api/v1/maps",
        "/static/hall/logo.svg",
        "/socket.io/",
        "/no/page",
    ],
)
def test_head_is_get_without_the_body(hall, path):
    requests = [head(f"{method} {path} HTTP/1.1", HOST) for method in ("HEAD", "GET")]
    with RawConnection(hall, b"".join(requests)) as connection:
        without, whole = connection.read_answer(has_body=False), connection.read_answer()
    assert without.status == whole.status
    assert without.headers["content-length"] == whole.headers["content-length"]


def test_head_of_a_page_that_is_sent_in_pieces_has_no_body(hall):
    hall.sql(
        "with recursive n(i) as (select 1 union select i + 1 from n where i < 100) "
        "insert into auth_group (name) select i || printf('%.1000c', 'x') from n"
    )
    path, admin = "/admin/auth/user/1/change/", hall.admin_client()
    session = cookie_of(admin, "sessionid")
    cookie = f"Cookie: {session.name}={session.value}"
    with RawConnection(hall, head(f"HEAD {path} HTTP/1.1", HOST, cookie) + HEALTH) as connection:
        assert int(connection.read_answer(has_body=False).headers["content-length"]) > 2**16
        assert connection.read_answer().body == b"ok\n"


@pytest.mark.parametrize("target", ["http://hall-pc", "http://hall-pc?a=b"])
def test_an_absolute_target_needs_no_path(hall, target):
    with RawConnection(hall, head(f"GET {target} HTTP/1.1", HOST)) as connection:
        assert connection.read_answer().status == 200


def upgrade(*headers, target=""):
    return head(
        f"GET {target}/socket.io/?EIO=4&transport=websocket HTTP/1.1",
        *(HOST, "Connection: keep-alive, Upgrade", "Upgrade: WebSocket", *headers),
        *("Sec-WebSocket-Version: 13", f"Sec-WebSocket-Key: {'A' * 22}=="),
    )


@pytest.mark.parametrize("target", ["", "http://hall-pc"])
def test_a_socket_opens_by_either_form_of_target(hall, target):
    with RawConnection(hall, upgrade(target=target)) as connection:
        assert connection.read_answer().status == 101


def test_a_socket_opens_on_a_used_connection_and_with_many_cookies(hall):
    with RawConnection(hall, HEALTH) as connection:
        assert connection.read_answer().status == 200
        connection.send(upgrade("Cookie: a=" + "b" * 15_000))
        assert connection.read_answer().status == 101


@pytest.mark.parametrize(
    "request_bytes",
    [
        b"hello\r\n\r\n",
        head("CONNECT hall-pc:80 HTTP/1.1", HOST),
        head("POST /game HTTP/1.1", HOST, "Content-Length: 1", "Transfer-Encoding: chunked"),
        head("POST /game HTTP/1.1", HOST, "Content-Length: -1"),
    ],
)
def test_what_is_no_request_for_the_hall_is_refused(hall, request_bytes):
    with RawConnection(hall, request_bytes) as connection:
        assert connection.read_answer().status in (400, 404)
