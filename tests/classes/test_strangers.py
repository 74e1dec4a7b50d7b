"""A hall with a class is shut to strangers, until its host opens it on purpose."""

from django.test import Client

from gamehall.classes.cards import new_sheet
from testkit.server import fetch_ticket, post_form
from testkit.sockets import BareSocket
from testkit.waiting import wait_until

CLASS = {"name": "7b", "pasted": "Ann Lee"}
DOORS = ["/leaderboards/", "/chess/ratings/", "/scoreboard", "/api/v1/maps", "/api/user/ann"]


def open_doors(hall):
    return [path for path in DOORS if hall.client().get(path).status_code not in (302, 401)]


def test_the_preview_says_that_the_first_class_shuts_the_hall_and_it_does(teacher):
    assert "members only" in teacher.post("/classes/import", CLASS).text
    assert Client().get("/").status_code == 200
    teacher.post("/classes/import", CLASS | {"confirm": "", "sheet": new_sheet()})
    assert Client().get("/").status_code == 302
    assert "members only" not in teacher.post("/classes/import", CLASS | {"name": "8a"}).text


def test_a_class_from_the_admin_shuts_it_too(admin_client):
    admin_client.post("/admin/classes/classroom/add/", {"name": "7b"})
    assert Client().get("/").status_code == 302


def test_a_hall_that_was_opened_stays_open_and_tells_its_teachers(reopened, new_class, teacher):
    page = teacher.get(new_class("8a", "Bo Berg").get_absolute_url())
    assert "Anyone who can reach it" in page.text
    assert "Anyone who can reach it" in teacher.post("/classes/import", CLASS | {"name": "9c"}).text
    assert Client().get("/").status_code == 200


def test_it_holds_over_restarts_and_puts_out_the_strangers_who_were_in(start_hall):
    hall = start_hall()
    teacher, guest = hall.admin_client(), hall.client()
    assert open_doors(hall) == DOORS
    with (
        BareSocket(hall, "/dogs/socket.io/", {"watch": "map1"}) as stranger,
        BareSocket(hall, auth={"ticket": fetch_ticket(guest, "Gus")}) as guests,
        BareSocket(hall, auth={"ticket": fetch_ticket(teacher)}) as member,
    ):
        post_form(teacher, "/classes/import", CLASS | {"confirm": "", "sheet": new_sheet()})
        wait_until(lambda: open_doors(hall) == [])
        assert stranger.expect("serverCloses") and guests.expect("serverCloses")
        assert member.call("ping") == []
    assert "This hall is" not in hall.log
    assert open_doors(hall.restart()) == []
    assert "for members only" in hall.log

    for hall.flags in (["--no-members-only"], []):
        assert open_doors(hall.restart()) == DOORS
        assert "Anyone who can reach it sees" in hall.log


def test_the_variable_is_stored_and_a_command_shuts_a_running_hall(start_hall):
    hall = start_hall(env={"GAMEHALL_MEMBERS_ONLY": "1"})
    assert "GAMEHALL_MEMBERS_ONLY" in hall.manage("serve", "--no-members-only").stderr
    hall.env["GAMEHALL_MEMBERS_ONLY"] = "0"
    assert open_doors(hall.restart()) == []

    hall.sql("update gamehall_hallsettings set members_only = false")
    wait_until(lambda: open_doors(hall) == DOORS)
    (hall.data_dir / "7b.txt").write_text("Ann Lee\n")
    hall.manage("import_class", "7b", hall.data_dir / "7b.txt", check=True)
    assert hall.client().get("/leaderboards/").status_code == 302
    wait_until(lambda: open_doors(hall) == [])
