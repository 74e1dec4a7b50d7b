"""Starting the hall, and what stops a start."""

import socket
import stat
from types import SimpleNamespace

import psutil
import pytest

from gamehall.web.addresses import lan_urls
from testkit.server import Hall

pytestmark = pytest.mark.server


def one_line_of(failed):
    assert (failed.returncode, failed.stdout) == (1, "")
    [line] = failed.stderr.splitlines()
    return line


def test_a_first_start_makes_its_folder_a_private_key_and_no_account(tmp_path):
    folder = tmp_path / "new" / "häll"
    with Hall(tmp_path, "--data-dir", folder) as hall:
        lobby = hall.client().get("/")
        assert "default-src 'self'" in lobby.headers["content-security-policy"]
        assert "cross-origin-opener-policy" not in lobby.headers
        assert "Nothing here" in hall.client().get("/no/such/page").text
    assert stat.S_IMODE((folder / "secret_key").stat().st_mode) == 0o600
    assert Hall(folder).sql("select count(*) from auth_user") == [(0,)]


def test_a_second_server_on_the_same_folder_is_told_so(hall):
    assert "Another Gamehall is using" in one_line_of(hall.manage("serve", "--port", 0))


def test_a_port_in_use_is_named(hall, tmp_path):
    line = one_line_of(Hall(tmp_path).manage("serve", "--port", hall.port))
    assert f"127.0.0.1:{hall.port} (Address already in use)" in line


def test_a_folder_that_cannot_be_written_is_named(tmp_path):
    # Permissions don't stop root, but a file in the way stops anyone.
    (tmp_path / "file").touch()
    line = one_line_of(Hall(tmp_path).manage("serve", "--data-dir", tmp_path / "file" / "hall"))
    assert line.startswith("Cannot write to the data folder")


def test_a_damaged_database_is_named(tmp_path):
    (tmp_path / "gamehall.sqlite3").write_text("not a database, " * 100)
    assert "file is not a database" in one_line_of(Hall(tmp_path).manage("serve", "--port", 0))


@pytest.mark.parametrize(
    ("env", "advice"),
    [
        ({"GAMEHALL_KEEP_GUESTS_DAYS": "many"}, "GAMEHALL_KEEP_GUESTS_DAYS has a bad value"),
        ({"GAMEHALL_BACKUP_DIR": ""}, "GAMEHALL_BACKUP_DIR has a bad value"),
        ({"DATABASE_URL": "mysql://127.0.0.1/hall"}, "postgresql://"),
        ({"REDIS_URL": "redis://127.0.0.1:1"}, "set DATABASE_URL"),
        (
            {"REDIS_URL": "redis://127.0.0.1:1", "DATABASE_URL": "postgresql://127.0.0.1:1/hall"},
            "set GAMEHALL_SECRET_KEY",
        ),
    ],
)
def test_settings_that_do_not_fit_say_what_to_set(tmp_path, env, advice):
    assert advice in one_line_of(Hall(tmp_path, env=env).manage("serve", "--port", 0))


def test_the_lan_addresses_come_from_the_interfaces(monkeypatch):
    def entry(address):
        return [SimpleNamespace(family=socket.AF_INET, address=address)]

    addresses = {"lo": "127.0.0.1", "wifi": "192.0.2.7", "down": "192.0.2.8", "raw": "169.254.1.1"}
    stats = {name: SimpleNamespace(isup=name != "down") for name in addresses}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: {n: entry(a) for n, a in addresses.items()})
    monkeypatch.setattr(psutil, "net_if_stats", lambda: stats)
    assert lan_urls("0.0.0.0", 8080) == ["http://192.0.2.7:8080"]
    assert lan_urls("127.0.0.1", 8080) == []


def test_runserver_names_an_address_that_it_cannot_read(tmp_path):
    assert "neither a port nor" in one_line_of(Hall(tmp_path).manage("runserver", "127.0.0.1:"))
