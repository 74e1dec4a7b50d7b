"""Which names a hall answers to."""

import json
import socket
from threading import Event

import pytest

from gamehall.config.hosts import is_answered, name_pattern
from gamehall.server.host_check import HostCheck
from testkit.raw_http import RawConnection, head
from testkit.waiting import wait_until

HANDSHAKE = [
    *("Connection: Upgrade", "Upgrade: websocket"),
    *("Sec-WebSocket-Version: 13", f"Sec-WebSocket-Key: {'A' * 22}=="),
]
PATHS = ["/", "/healthz", "/static/hall/logo.svg", "/api/v1/maps", "/api/stream/event", "/nowhere"]
SOCKETS = ["/socket.io/", "/dogs/socket.io/", "/chess/socket.io/", "/night/socket.io/"]


@pytest.mark.parametrize(
    "host",
    [
        *("192.0.2.7", "192.0.2.7:8080", "[::1]", "[2001:db8::7]:8080", "[::ffff:192.0.2.7]:80"),
        *("localhost", "Room-12:8080", "game_server", "Annas-Mac.LOCAL.:8080", "a.localhost", ""),
    ],
)
def test_addresses_and_the_names_of_a_lan_need_no_setting(host):
    assert is_answered(host, [])


@pytest.mark.parametrize(
    "host",
    [
        *("other.test", "other.test.:8080", "192.0.2.7.other.test", "localhost.other.test"),
        *("a.local.other.test", "other.notlocal", "other.test:80:80", "my_hall.other.test"),
    ],
)
def test_a_name_that_anyone_could_own_is_refused(host):
    assert not is_answered(host, [])


@pytest.mark.parametrize(
    ("entry", "answered"),
    [
        ("School.test", ["school.test"]),
        ("school.test:8080", ["school.test"]),
        ("https://hall.school.test/", ["hall.school.test"]),
        (".school.test", ["school.test", "hall.school.test"]),
        ("https://*.school.test", ["school.test", "hall.school.test"]),
        ("*", ["school.test", "hall.school.test", "oldschool.test"]),
    ],
)
def test_a_setting_adds_names(entry, answered):
    hosts = ["school.test", "hall.school.test", "oldschool.test"]
    assert [host for host in hosts if is_answered(host, [name_pattern(entry)])] == answered


def test_the_machines_own_names_pass_and_nothing_waits_for_dns(monkeypatch):
    def passes(host):
        return check.passes({"headers": [(b"host", host)]})

    dns_answers = Event()
    monkeypatch.setattr(socket, "gethostname", lambda: "PC7.home.test")
    monkeypatch.setattr(socket, "getfqdn", lambda: dns_answers.wait() and "PC7.school.test")
    check = HostCheck()
    assert passes(b"pc7.home.test:8080") and not passes(b"pc7.school.test:8080")
    dns_answers.set()
    wait_until(lambda: passes(b"pc7.school.test:8080"))
    assert not passes(b"pc7.other.test:8080")


def ask(hall, host, path, *headers):
    with RawConnection(hall, head(f"GET {path} HTTP/1.1", f"Host: {host}", *headers)) as sent:
        return sent.read_answer()


def socket_statuses(hall, host):
    headers = [f"Origin: http://{host}", *HANDSHAKE]
    paths = [f"{path}?EIO=4&transport=websocket" for path in SOCKETS]
    return {ask(hall, host, path, *headers).status for path in paths}


def test_by_default_nothing_is_served_under_a_strangers_name(hall):
    for path in PATHS:
        assert ask(hall, "hall.local", path).status != 400
        answer = ask(hall, "other.test:8080", path)
        assert (answer.status, json.loads(answer.body)["code"]) == (400, "badHost")
    assert socket_statuses(hall, "hall.local") == {101}
    assert socket_statuses(hall, "other.test:8080") == {403}
    assert ask(hall, "127.0.0.1", "http://other.test/api/v1/maps").status == 400


def test_a_browser_gets_a_page_that_names_the_setting(hall):
    answer = ask(hall, "<b>.test", "/", "Accept: text/html", "Accept-Language: de")
    page = answer.body.decode()
    assert (answer.status, answer.headers.get_content_type()) == (400, "text/html")
    assert 'lang="de"' in page and "GAMEHALL_ALLOWED_HOSTS" in page
    assert "&lt;b&gt;.test" in page and "/static/" not in page


def test_both_settings_add_names_to_those_that_need_none(start_hall):
    hall = start_hall(
        env={"GAMEHALL_ALLOWED_HOSTS": "a.test", "GAMEHALL_TRUSTED_ORIGINS": "https://b.test:8443"}
    )
    for host in ("a.test", "b.test:8443", "192.0.2.7"):
        assert {ask(hall, host, path).status for path in ("/", "/api/v1/maps")} == {200}
        assert socket_statuses(hall, host) == {101}
    assert ask(hall, "c.test", "/").status == 400
