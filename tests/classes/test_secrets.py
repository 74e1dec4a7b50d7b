"""On a real members-only hall: what ends a pupil's socket, and where no secret may show."""

import csv
import re
import zipfile

import pytest

from gamehall.classes.cards import new_sheet
from gamehall.identity.keys import digest_of
from testkit.server import ADMIN, fetch_ticket, post_form
from testkit.sockets import BareSocket


@pytest.fixture(scope="module")
def hall(start_shared_hall):
    return start_shared_hall("--members-only")


@pytest.fixture(scope="module")
def teacher(hall):
    return hall.admin_client()


@pytest.fixture(scope="module")
def passwords(hall):
    (hall.data_dir / "7b.txt").write_text("Ann Lee\nOtto Berg\nMia Roth\n")
    printed = hall.manage("import_class", "7b", hall.data_dir / "7b.txt").stdout
    return {row["username"]: row["password"] for row in csv.DictReader(printed.splitlines())}


@pytest.fixture
def log_in(hall, passwords):
    """Gives a pupil's client and id."""

    def log_in(username):
        client, fields = hall.client(), {"username": username, "password": passwords[username]}
        assert post_form(client, "/accounts/login/", fields).status_code == 302
        return client, post_form(client, "/hall/ticket").json()["player"]

    return log_in


def test_a_replaced_card_ends_its_sockets_and_tickets(hall, teacher, log_in):
    ann, ann_id = log_in("ann")
    auth = {"ticket": fetch_ticket(ann)}
    with BareSocket(hall, auth=auth) as socket:
        post_form(teacher, "/classes/1/cards", {"sheet": new_sheet(), "card": f"{ann_id}:1"})
        assert socket.expect("serverCloses")
    with BareSocket(hall, auth=auth) as socket:
        assert "invalidTicket" in socket.answer


def test_a_suspension_ends_a_pupils_sockets(hall, teacher, log_in):
    otto, otto_id = log_in("otto")
    with BareSocket(hall, auth={"ticket": fetch_ticket(otto)}) as socket:
        post_form(teacher, f"/classes/1/pupils/{otto_id}/", {"action": "suspend"})
        assert socket.expect("serverCloses")
    assert otto.get("/").status_code == 403


def test_no_secret_is_in_a_log_an_export_or_a_backup(hall, teacher, passwords, log_in, tmp_path):
    mia, mia_id = log_in("mia")
    page = post_form(mia, "/profile/keys/", {"action": "key", "holder": mia_id, "name": "Laptop"})
    key, code = re.search(r"ghk_\w+", page.text)[0], "a-code-on-a-card"
    hall.sql(
        "update classes_pupil set card_digest = ? where player_id = ?", digest_of(code), mia_id
    )
    assert post_form(hall.client(), "/card/", {"code": code}).status_code == 302
    assert post_form(hall.client(), "/card/", {"code": f"{code}x"}).status_code == 403
    swapped = {"username": passwords["mia"], "password": "mia"}
    assert post_form(hall.client(), "/accounts/login/", swapped).status_code == 200
    for token, status in ((key, 200), (f"{key}x", 401)):
        assert (
            hall.client(headers={"Authorization": f"Bearer {token}"}).get("/").status_code == status
        )

    export = {"action": "export", "_selected_action": 1}
    downloads = [
        mia.get("/profile/data.json"),
        teacher.get("/classes/1/data.json"),
        teacher.get("/classes/1/table.csv"),
        post_form(teacher, "/admin/gamehall/key/", export),
    ]
    assert hall.manage("backup", tmp_path / "backup.zip").returncode == 0
    with zipfile.ZipFile(tmp_path / "backup.zip") as backup:
        stored = b"".join(map(backup.read, backup.namelist()))
    written = [stored, *(each.content for each in downloads)]
    assert all(b"mia" in content for content in written)
    everything = b"".join(written) + hall.log.encode()
    secrets = [key, code, ADMIN["password"], *passwords.values()]
    assert [secret for secret in secrets if secret.encode() in everything] == []
