"""`Host` and `Origin` as browsers and proxies spell them, for forms, sockets and bare POSTs."""

import logging

import pytest
from django.test import Client

from gamehall.config.logs import ALIKE_PER_MINUTE, RepeatFilter
from testkit.raw_http import RawConnection, head

TOKEN = "t" * 32
OWN = [
    ("hall-pc", "http://hall-pc"),
    ("hall-pc:80", "http://hall-pc"),
    ("hall-pc", "http://hall-pc:80"),
    ("Hall-PC:8080", "http://hall-pc:8080"),
    ("hall-pc", "HTTP://HALL-pc"),
    ("[::1]:80", "http://[::1]"),
    ("hall-pc:443", "http://hall-pc:443"),
    ("hall-pc:443", "https://hall-pc"),
    ("hall-pc:80", "https://hall-pc"),
    ("127.0.0.1:8081", "https://games.test"),
]
FOREIGN = [
    ("hall-pc", "http://other.test"),
    ("hall-pc", "http://hall-pc:8080"),
    ("hall-pc:8080", "http://hall-pc:80"),
    ("hall-pc:8080", "http://hall-pc:80:8080"),
    ("hall-pc:443", "http://hall-pc"),
    ("hall-pc", "http://games.test"),
    ("hall-pc", "null"),
    ("hall-pc", ""),
]


@pytest.fixture
def send(db, settings):
    settings.CSRF_TRUSTED_ORIGINS = ["https://games.test"]
    client = Client(enforce_csrf_checks=True, headers={"X-CSRFToken": TOKEN})
    client.cookies[settings.CSRF_COOKIE_NAME] = TOKEN

    def send(path, host, *, secure=False, **headers):
        headers = {"Host": host} | headers
        body = {"/hall/ticket": {"data": {"name": "Anna"}}}.get(path, {"content_type": "text/json"})
        return client.post(path, secure=secure, headers=headers, **body)

    return send


@pytest.mark.parametrize("path", ["/hall/ticket", "/maze/rooms"])
@pytest.mark.parametrize(("host", "origin"), OWN)
def test_the_halls_own_origin_passes_however_it_is_spelt(send, path, host, origin):
    assert send(path, host, secure=origin.startswith("https"), Origin=origin).status_code < 300


@pytest.mark.parametrize("path", ["/hall/ticket", "/maze/rooms"])
@pytest.mark.parametrize(("host", "origin"), FOREIGN)
def test_another_origin_is_refused_with_the_setting(send, caplog, path, host, origin):
    answer = send(path, host, Origin=origin, Accept="text/html")
    assert answer.status_code == 403
    assert "GAMEHALL_TRUSTED_ORIGINS" in answer.text and "GAMEHALL_TRUSTED_ORIGINS" in caplog.text


def test_a_referer_is_compared_without_the_default_port(send):
    answer = send("/hall/ticket", "hall-pc:443", secure=True, Referer="https://hall-pc/maze/")
    assert answer.status_code == 200


def test_a_form_through_a_proxy_that_is_not_trusted_names_the_setting(send, caplog):
    answer = send("/hall/ticket", "hall-pc:443", Origin="https://hall-pc")
    assert answer.status_code == 403
    assert "GAMEHALL_TRUSTED_PROXIES" in answer.text and "GAMEHALL_TRUSTED_PROXIES" in caplog.text


def test_a_stale_form_blames_no_setting(send, caplog):
    answer = send("/hall/ticket", "hall-pc", **{"X-CSRFToken": "x" * 32})
    assert (answer.status_code, caplog.text) == (403, "")
    assert answer.text.startswith("The form has expired")


@pytest.mark.parametrize("host", ["my_hall", "<b>hall</b>", "_" * 9000])
def test_a_misspelt_host_gets_a_page_and_a_line_with_the_setting(client, settings, caplog, host):
    settings.SECURE_SSL_REDIRECT = True
    page = client.get("/", headers={"Host": host, "Accept": "text/html"})
    assert page.status_code == 400
    assert "GAMEHALL_ALLOWED_HOSTS" in page.text and "<b>hall" not in page.text
    [line] = caplog.messages
    assert "GAMEHALL_ALLOWED_HOSTS" in line and len(line) < 300


def test_sockets_follow_the_same_rule_and_no_client_fills_the_log(start_hall, server_name):
    env = {
        "GAMEHALL_TRUSTED_ORIGINS": "https://Games.test:443/",
        "GAMEHALL_ALLOWED_HOSTS": "a.test",
    }
    hall = start_hall(server=server_name, env=env)

    def status(path, host, *headers):
        with RawConnection(hall, head(f"GET {path} HTTP/1.1", f"Host: {host}", *headers)) as sent:
            return sent.read_answer().status

    def open_socket(host, origin):
        return status(
            "/socket.io/?EIO=4&transport=websocket",
            *(host, f"Origin: {origin}", "Connection: Upgrade", "Upgrade: websocket"),
            *("Sec-WebSocket-Version: 13", f"Sec-WebSocket-Key: {'A' * 22}=="),
        )

    assert {pair: open_socket(*pair) for pair in OWN} == dict.fromkeys(OWN, 101)
    assert {open_socket(*pair) for pair in FOREIGN * 3} <= {400, 403}
    assert {status("/", f"host{number}.test") for number in range(30)} == {400}
    for setting in ("GAMEHALL_TRUSTED_ORIGINS", "GAMEHALL_ALLOWED_HOSTS"):
        assert hall.log.count(setting) == ALIKE_PER_MINUTE
    assert len(hall.logged) == 2 * ALIKE_PER_MINUTE


def test_the_log_says_how_many_lines_it_left_out():
    def line(at_s, place=1):
        record = logging.LogRecord("hall", logging.WARNING, "a.py", place, "Oh %s", ("no",), None)
        record.created = at_s
        return record.getMessage() if repeats.filter(record) else None

    repeats = RepeatFilter()
    assert [line(second) for second in range(13)] == ["Oh no"] * 10 + [None] * 3
    assert line(20, place=2) == "Oh no"
    assert line(60) == "Oh no (3 earlier lines like this were left out)"
