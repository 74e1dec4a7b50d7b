"""Backups on `/hall/manage/`. Whatever is offered or happens, the hall is wholly old or new."""

import io
import random
import shutil
import sqlite3
import zipfile
from contextlib import closing
from itertools import count

import pytest
from playwright.sync_api import expect

from gamehall.operations.backups.replacing import MAX_UNPACKED_BYTES
from gamehall.operations.backups.uploads import MAX_UPLOAD_BYTES
from testkit.browser import OUTAGE, open_with_cookies, type_login
from testkit.hosting import finish_restore
from testkit.server import ADMIN, ROOT, fetch_ticket, post_form
from testkit.waiting import wait_until
from tests.hosting.managing import back_up, restore, said_after, save_settings, send_piece, upload
from tests.storage.stored import DATABASE, backups_in, database_in, reasons_in

KILLED = {"DJANGO_SETTINGS_MODULE": "tests.hosting.killed", "PYTHONPATH": str(ROOT)}


def names_in(hall):
    return [name for (name,) in hall.sql("select name from gamehall_player order by id")]


def key_of(hall):
    return (hall.data_dir / "secret_key").read_text()


@pytest.fixture(scope="module")
def other(start_shared_hall):
    """Another hall, with Zoe. Its `backup` is larger than one request, and its `guest` is hers."""
    hall = start_shared_hall()
    manager, hall.guest = hall.admin_client(), hall.client()
    fetch_ticket(hall.guest, "Zoe")
    hall.sql("create table ballast as select ? as noise", random.Random(1).randbytes(4_500_000))
    hall.backup = manager.get(f"/hall/manage/backups/{back_up(manager)}").content
    return hall


@pytest.fixture(scope="module")
def own(start_shared_hall):
    hall = start_shared_hall()
    hall.manager = hall.admin_client()
    hall.add_player("Anna")
    return hall


def repacked(backup, compression=zipfile.ZIP_DEFLATED, folder="", claimed_size=None, **members):
    """A member that is None is left out. `database` stands for the database's file."""
    with zipfile.ZipFile(io.BytesIO(backup)) as source:
        contents = {name: source.read(name) for name in source.namelist()}
    contents[DATABASE] = members.pop("database", contents[DATABASE])
    with zipfile.ZipFile(packed := io.BytesIO(), "w", compression) as archive:
        for name, content in (contents | members).items():
            if content is not None:
                archive.writestr(folder + name, content)
        if claimed_size:
            archive.getinfo(DATABASE).file_size = claimed_size
    return packed.getvalue()


def after_sql(backup, script):
    database = bytearray(database_in(io.BytesIO(backup)))
    # A database in memory cannot be in WAL mode.
    database[18:20] = b"\1\1"
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.deserialize(database)
        connection.executescript(script)
        return repacked(backup, database=connection.serialize())


def zeroed(content, start):
    return content[:start] + bytes(4096) + content[start + 4096 :]


NEWER = "insert into django_migrations values (999, 'gamehall', '9999_future', '2030-01-01')"
BAD = {
    "empty": (lambda backup: b"", "not a zip file"),
    "cut short": (lambda backup: backup[:-100], "cut short"),
    "the bare database": (lambda backup: database_in(io.BytesIO(backup)), "not a zip file"),
    "another zip": (lambda backup: repacked(backup, format=None), "something else"),
    "no database": (lambda backup: repacked(backup, database=None), "something else"),
    "an empty database": (lambda backup: repacked(backup, database=b""), "something else"),
    "another program's": (lambda b: after_sql(b, "drop table django_migrations"), "something else"),
    "an endless key": (lambda backup: repacked(backup, secret_key="k" * 10**7), "something else"),
    "no key": (lambda backup: repacked(backup, secret_key=""), "damaged"),
    "a bad sector": (lambda backup: zeroed(backup, 9000), "damaged"),
    "a bad page": (
        lambda backup: repacked(backup, database=zeroed(database_in(io.BytesIO(backup)), 8 * 4096)),
        "damaged",
    ),
    "text for a database": (lambda backup: repacked(backup, database="hello" * 99), "damaged"),
    "more than it claims": (lambda backup: repacked(backup, claimed_size=4096), "damaged"),
    "a newer format": (lambda backup: repacked(backup, format="2"), "newer release"),
    "a newer migration": (lambda backup: after_sql(backup, NEWER), "newer release"),
    "oversized": (lambda b: repacked(b, claimed_size=MAX_UNPACKED_BYTES + 1), "too large"),
    "bzip2": (lambda b: repacked(b, zipfile.ZIP_BZIP2, database=b""), "unusual way"),
}


@pytest.mark.parametrize("flaw", BAD)
def test_a_bad_backup_is_refused_with_its_cause(own, other, flaw):
    spoil, cause = BAD[flaw]
    path, key = upload(own.manager, spoil(other.backup)), key_of(own)
    assert cause in said_after(own.manager, own.manager.get(path))
    ordered = post_form(own.manager, path)
    assert ordered.status_code == 400 and cause in ordered.text
    assert own.client().get("/healthz").status_code == 200
    assert (names_in(own), key_of(own)) == (["Anna"], key)


def test_a_backup_that_safari_has_unpacked_is_read_when_it_is_packed_again(own, other):
    content = repacked(other.backup, folder="backup/", **{"../__MACOSX/._format": "x"})
    assert "Restore this backup?" in own.manager.get(upload(own.manager, content)).text


@pytest.mark.parametrize(
    ("query", "answer"),
    [
        ({"size": MAX_UPLOAD_BYTES + 1}, "too large"),
        ({"name": "../secret_key"}, "did not work"),
        ({"name": "ordered"}, "did not work"),
        ({"offset": 50}, "did not work"),
        ({"offset": -1}, "did not work"),
        ({"size": 2}, "did not work"),
    ],
)
def test_a_piece_outside_an_uploads_bounds_is_refused(own, query, answer):
    usual = {"name": f"upload-{'0' * 32}", "size": 100, "offset": 0}
    refused = send_piece(own.manager, b"piece", **usual | query)
    assert refused.status_code == 400 and answer in refused.text
    assert not (own.data_dir / "restore" / usual["name"]).exists()


def test_only_the_halls_own_backups_can_be_named(own):
    assert own.manager.get("/hall/manage/backups/..%2Fsecret_key").status_code == 404
    asked = own.manager.get("/hall/manage/restore/", params={"backup": "../gamehall.sqlite3"})
    assert "no longer there" in said_after(own.manager, asked)


def test_a_new_laptop_takes_over_the_old_ones_hall_from_a_file(new_laptop, other, open_page):
    laptop = new_laptop()
    manager = laptop.admin_client()
    laptop.add_player("Anna")
    save_settings(manager, other_devices="on")
    page = open_with_cookies(open_page, manager, f"{laptop.lan_url}/hall/manage/", allow=OUTAGE)
    file = {"name": "백업 (1).zip", "mimeType": "application/zip", "buffer": other.backup}
    page.get_by_label("Restore from a file").set_input_files(file)
    expect(page.get_by_text("comes from another hall")).to_be_visible()
    finish_restore(page)
    page.get_by_role("link", name="Log in").click()
    type_login(page, **ADMIN)
    expect(page.get_by_label("Let other devices in")).to_be_checked()
    assert (names_in(laptop), key_of(laptop)) == (["Zoe"], key_of(other))
    assert "Zoe" in laptop.client(cookies=other.guest.cookies).get("/").text

    # The backup that came first undoes it.
    [before] = (laptop.data_dir / "backups").glob("*before-restore.zip")
    assert restore(laptop, laptop.admin_client(), f"/hall/manage/restore/?backup={before.name}")
    assert names_in(laptop) == ["Anna"]


def test_a_backup_of_the_first_release_is_migrated(start_hall):
    hall = start_hall(server="uvicorn")
    manager = hall.admin_client()
    path = upload(manager, (ROOT / "tests/released/fixtures/175b963/backup.zip").read_bytes())
    assert "Restore this backup?" in manager.get(path).text
    assert restore(hall, manager, path)
    assert names_in(hall) and hall.admin_client().get("/hall/manage/").status_code == 200


@pytest.mark.parametrize(
    "forgotten",
    ["like '0014%'", "= (select max(name) from django_migrations where app = 'gamehall')"],
    ids=["an earlier one", "the latest"],
)
def test_a_backup_that_fails_only_in_its_migration_leaves_the_hall_as_it_was(
    start_hall, other, forgotten
):
    hall = start_hall()
    manager = hall.admin_client()
    hall.add_player("Anna")
    forgetful = after_sql(other.backup, f"delete from django_migrations where name {forgotten}")
    assert not restore(hall, manager, upload(manager, forgetful))
    assert "the hall is as it was. This backup is damaged" in manager.get("/hall/manage/").text
    assert names_in(hall) == ["Anna"]


def test_a_restore_does_not_open_a_members_only_hall(start_hall):
    hall = start_hall()
    manager = hall.admin_client()
    name = back_up(manager)
    save_settings(manager, members_only="on")
    assert restore(hall, manager, f"/hall/manage/restore/?backup={name}")
    assert hall.client().get("/").is_redirect


def test_a_time_zone_further_west_holds_up_no_copy(start_hall, tmp_path):
    manager = start_hall().admin_client()
    save_settings(manager, time_zone="Asia/Seoul")
    post_form(manager, "/hall/manage/second-folder", {"folder": str(tmp_path)})
    [first] = tmp_path.glob("*/*.zip")
    save_settings(manager, time_zone="America/New_York")
    second = back_up(manager)
    assert second < first.name and (first.parent / second).exists()


def test_a_restore_brings_back_no_link(start_hall):
    hall = start_hall()
    manager = hall.admin_client()
    post_form(manager, "/hall/manage/teachers", {"action": "invite", "name": "Kim"})
    codes = [code for (code,) in hall.sql("select code from gamehall_onetimecode")]
    name = back_up(manager)
    stored = database_in(hall.data_dir / "backups" / name)
    assert len(codes) == 2 and not [code for code in codes if code.encode() in stored]
    assert restore(hall, manager, f"/hall/manage/restore/?backup={name}")
    assert hall.sql("select code from gamehall_onetimecode") == []


def test_a_hall_on_postgresql_is_restored_too(start_hall, postgres, other):
    hall = start_hall(env={"DATABASE_URL": postgres.new_database(migrated=True)})
    manager = hall.admin_client()
    hall.add_player("Anna")
    assert restore(hall, manager, upload(manager, other.backup))
    fetch_ticket(hall.client(), "Bo")
    assert names_in(hall) == ["Zoe", "Bo"]


@pytest.mark.slow
def test_a_kill_at_any_step_leaves_the_hall_wholly_old_or_wholly_new(new_hall, other):
    outcomes = []
    for step in count(1):
        hall = new_hall()
        hall.add_player("Anna")
        (hall.data_dir / "secret_key").write_text("the old key")
        (hall.data_dir / "restore").mkdir()
        (hall.data_dir / "restore" / "ordered").write_bytes(other.backup)
        usual, hall.env = hall.env, hall.env | KILLED | {"KILL_AT": str(step)}
        hall.launch()
        wait_until(lambda hall=hall: hall.process.poll() or "Server started" in hall.log)
        if hall.process.poll() is None:
            hall.discard()
            break
        hall.env = usual
        hall.start()
        try:
            is_told = "was ended before" in hall.admin_client().get("/hall/manage/").text
        finally:
            hall.discard()
        outcomes.append("old" if is_told else "new")
        whole = (["Anna"], "the old key") if is_told else (["Zoe"], key_of(other))
        assert (names_in(hall), key_of(hall)) == whole, step
        if not is_told:
            [*_, before] = sorted((hall.data_dir / "backups").glob("*before-restore.zip"))
            assert b"Anna" in database_in(before)
    assert outcomes.count("old") >= 3 and outcomes.count("new") >= 3, outcomes


def test_the_second_folder_gets_the_newest_backup_also_after_it_was_away(start_hall, tmp_path):
    hall, stick = start_hall(), tmp_path / "USB 메모리"
    manager = hall.admin_client()
    first = back_up(manager)

    def name_it(folder):
        return said_after(
            manager, post_form(manager, "/hall/manage/second-folder", {"folder": folder})
        )

    for wrong in (stick, "backups", "\0"):
        assert "no such folder" in name_it(str(wrong))
    assert "outside the hall's own" in name_it(str(hall.data_dir / "backups"))
    (stick / "Gamehall-another").mkdir(parents=True)
    (anothers := stick / "Gamehall-another" / "2020-01-01-120000-stop.zip").touch()
    assert "copied to the second folder" in name_it(f' "{stick}" ')
    [place] = set(stick.iterdir()) - {anothers.parent}
    assert [file.name for file in backups_in(place)] == [first]

    (place / "2020-01-01-120000-stop.zip").touch()
    away = shutil.move(stick, tmp_path / "in a pocket")
    hall.restart()
    assert "The last backup has not reached" in manager.get("/hall/manage/").text
    assert not stick.exists()
    shutil.move(away, stick)
    hall.stop(9)
    hall.start()
    wait_until(lambda: reasons_in(place) == ["manual", "stop"])
    assert "has not reached" not in manager.get("/hall/manage/").text
    assert anothers.exists()
