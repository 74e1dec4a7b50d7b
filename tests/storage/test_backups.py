"""The backup file: what it holds, and restoring it."""

import stat
import zipfile
from contextlib import closing

import pytest

from testkit.server import ADMIN, Hall, cookie_of, fetch_ticket, post_form
from testkit.sockets import BareSocket
from testkit.waiting import wait_until
from tests.storage.stored import (
    DATABASE,
    add_migration,
    all_rows,
    database_in,
    refusal_of,
    unpacked,
)


@pytest.fixture
def hall(start_hall, tally_env):
    return start_hall(env=tally_env)


def test_a_backup_of_a_running_hall_restores_every_row_and_its_guests(hall, tmp_path, tally_env):
    anna = hall.client()
    with BareSocket(hall, "/tally/socket.io/", {"ticket": fetch_ticket(anna, "Ünal 밥")}) as socket:
        socket.call("bank", "kept")
    wait_until(lambda: hall.sql("select * from gamehall_result"))
    backup = tmp_path / "hall.zip"
    assert hall.manage("backup", backup).returncode == 0
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    assert "exists already" in hall.manage("backup", backup).stderr
    assert "Another Gamehall" in hall.manage("restore", backup).stderr

    restored = Hall(tmp_path / "new", env=tally_env)
    assert restored.manage("restore", backup).returncode == 0
    assert all_rows(restored) == all_rows(hall) | {"gamehall_onetimecode": []}
    assert "not empty" in restored.manage("restore", backup).stderr
    with restored:
        assert "Ünal 밥" in restored.client(cookies=anna.cookies).get("/profile/").text


@pytest.mark.parametrize(
    ("members", "complaint"),
    [
        (None, "no whole Gamehall backup"),
        ({"readme.txt": "hello"}, "no whole Gamehall backup"),
        ({"format": "2"}, "newer release"),
        ({"format": "1", "secret_key": "k", "gamehall.sqlite3": ""}, "holds something else"),
        ({"format": "1", "secret_key": "k", "gamehall.sqlite3": "junk" * 99}, "damaged"),
    ],
)
def test_a_file_that_is_no_backup_is_named_and_changes_nothing(tmp_path, members, complaint):
    file = tmp_path / "file.zip"
    file.write_text("no zip")
    if members:
        with zipfile.ZipFile(file, "w") as archive:
            for name, text in members.items():
                archive.writestr(name, text)
    empty = Hall(tmp_path / "new")
    [line] = empty.manage("restore", file).stderr.splitlines()
    assert complaint in line
    assert all_rows(empty) == {}


def test_a_backup_holds_no_login_but_the_guest_who_waits_behind_one(hall, tmp_path, tally_env):
    alone, guest, shared = hall.admin_client(), hall.client(), hall.client()
    # An account without a player would take Bo over.
    fetch_ticket(alone, "Admin")
    fetch_ticket(guest, "Anna")
    fetch_ticket(shared, "Bo")
    assert post_form(shared, "/accounts/login/", ADMIN).status_code == 302
    logins = hall.sql("select session_key, session_data from gamehall_loginsession where user_id")
    assert {key for key, _ in logins} == {
        cookie_of(each, "sessionid").value for each in (alone, shared)
    }

    hall.manage("backup", tmp_path / "hall.zip", check=True)
    stored = database_in(tmp_path / "hall.zip")
    assert cookie_of(guest, "sessionid").value.encode() in stored
    assert [secret for login in logins for secret in login if secret.encode() in stored] == []
    assert unpacked(tmp_path / "hall.zip", tmp_path / "copy").sql(
        "select name, login.user_id, login_began from gamehall_loginsession as login "
        "left join gamehall_player as player on player.id = player_id order by name"
    ) == [("Anna", None, None), ("Bo", None, None)]
    assert alone.get("/admin/").status_code == 200

    restored = Hall(tmp_path / "restored", env=tally_env)
    restored.manage("restore", tmp_path / "hall.zip", check=True)
    with restored:
        alone, guest, shared = (restored.client(cookies=c.cookies) for c in (alone, guest, shared))
        assert [each.get("/admin/").status_code for each in (alone, shared)] == [302, 302]
        names = [each.get("/profile/data.json").json()["name"] for each in (guest, shared)]
        assert names == ["Anna", "Bo"]
        assert post_form(shared, "/accounts/login/", ADMIN).status_code == 302
    assert restored.sql("select count(*) from gamehall_loginsession where player_id") == [(2,)]


def test_a_backup_needs_no_lock_that_a_writer_holds(new_hall, tmp_path):
    hall = new_hall()
    with closing(hall.connect()) as writer:
        writer.execute("insert into gamehall_blockedword (word) values ('uncommitted')")
        hall.manage("backup", tmp_path / "hall.zip", check=True)
    assert b"uncommitted" not in database_in(tmp_path / "hall.zip")


def test_the_backup_of_a_newer_release_is_refused(new_hall, tmp_path):
    newer = new_hall()
    add_migration(newer, "gamehall", "9999_future")
    with zipfile.ZipFile(tmp_path / "hall.zip", "w") as archive:
        archive.writestr("format", "1")
        archive.writestr("secret_key", "k")
        archive.write(newer.data_dir / DATABASE, DATABASE)
    empty = Hall(tmp_path / "new")
    assert "a newer release" in refusal_of(empty.manage("restore", tmp_path / "hall.zip"))
    assert empty.tables() == []
