"""A teacher sees only what a pupil does for or in their own classes, and a pupil sees nobody."""

import json
import re
from datetime import timedelta

import pytest
from django.db.models import F
from django.test import Client

from gamehall.access.focus import allowances
from gamehall.access.gate import set_members_only
from gamehall.focus.holding import read_held
from gamehall.identity.models import Player
from gamehall.seating.desks import prune_desks
from gamehall.seating.models import Desk, Effort
from tests.assignments.clients import CORNER, STREET, log_in, set_work
from tests.authoring.clients import set_lesson
from tests.seating.clients import (
    SLIP,
    fail,
    look_path,
    move_hand,
    open_lesson,
    open_path,
    report,
    tiles_of,
    token_of,
    type_in,
)
from tests.seating.pages import live_path
from tests.workshop.clients import guest

TOLD = "Your teacher can see this code"
ABSENT = "Not at this class’s work"


def work_on(pupil, lesson="street"):
    open_lesson(pupil, lesson)
    type_in(pupil, f"# secret {lesson}\n", lesson)
    fail(pupil, lesson=lesson)
    move_hand(pupil)


@pytest.fixture
def start_focus():
    def start(teacher, classroom):
        fields = {"action": "start", "games": "maze", "minutes": 60}
        assert teacher.post(f"/classes/{classroom.pk}/focus/", fields).status_code < 400
        allowances.replace(read_held())

    yield start
    allowances.replace({})


def test_no_page_of_a_teachers_serves_anyone_else(teacher, class_7b, ann, club):
    set_members_only(False)
    set_work(teacher, class_7b, STREET)
    work_on(ann)
    look, live = look_path(class_7b, ann), live_path(class_7b.pk)
    lower = f"{live}hands/{ann.pk}/lower?hand={tiles_of(teacher, class_7b)['Ann']['hand']}"
    assert "secret street" in teacher.get(look).text
    for client in (Client(), ann.client, log_in(class_7b, "Otto").client, club.teacher):
        pages = [client.get(path) for path in (live, look, f"{look}projector/")]
        for answer in (*pages, client.post(lower)):
            to_login = answer.get("Location", "").startswith("/accounts/login")
            assert to_login or answer.status_code in {403, 404}
    assert Desk.objects.get().hand


def test_a_class_is_no_way_to_the_code_of_a_pupil_outside_it(teacher, class_7b, club):
    cy = log_in(club, "Cy")
    work_on(cy)
    assert club.teacher.get(look_path(club, cy)).status_code == 200
    assert teacher.get(look_path(class_7b, cy)).status_code == 404
    assert teacher.post(f"{live_path(class_7b.pk)}hands/{cy.pk}/lower").status_code == 404


def test_each_teacher_of_a_shared_pupil_sees_only_their_own_tasks(teacher, class_7b, ann, club):
    set_work(teacher, class_7b, STREET)
    set_work(club.teacher, club, CORNER)
    unseen = {"id": ann.pk, "name": "Ann", "where": ABSENT}
    assert tiles_of(teacher, class_7b)["Ann"] == unseen
    sides = [("street", teacher, class_7b), ("corner", club.teacher, club)]
    for (lesson, own, own_class), (_, other, other_class) in (sides, sides[::-1]):
        work_on(ann, lesson)
        assert {"isStuck", "hand", "code"} <= tiles_of(own, own_class)["Ann"].keys()
        assert f"secret {lesson}" in own.get(look_path(own_class, ann, lesson)).text
        assert tiles_of(other, other_class)["Ann"] == unseen
        for page in ("", "projector/"):
            assert other.get(look_path(other_class, ann, lesson) + page).status_code == 404
    for path in ("/maze/", "/workshop/dogs/", club.assignments.get().pupils_url):
        open_path(ann, path)
        assert tiles_of(teacher, class_7b)["Ann"] == unseen


def test_an_own_lesson_is_seen_only_where_it_is_set(teacher, class_7b, ann, club):
    lesson, _ = set_lesson(club.teacher, club)
    for pupil in (ann, log_in(class_7b, "Otto")):
        open_lesson(pupil, lesson.pk)
        assert teacher.get(look_path(class_7b, pupil, lesson.pk)).status_code == 404
    assert lesson.title not in str(tiles_of(teacher, class_7b))
    assert tiles_of(club.teacher, club)["Ann"]["where"] == lesson.title
    assert club.teacher.get(look_path(club, ann, lesson.pk)).context["cell"]


def test_a_shared_pupil_is_followed_by_the_class_whose_focus_holds_them(
    teacher, class_7b, ann, club, start_focus
):
    def places():
        sides = (teacher, class_7b), (club.teacher, club)
        return [tiles_of(*side)["Ann"]["where"] for side in sides]

    open_path(ann, "/maze/")
    start_focus(teacher, class_7b)
    assert places() == ["Maze", ABSENT]
    start_focus(club.teacher, club)
    assert places() == [ABSENT, "Maze"]


def test_the_editor_tells_a_pupil_whether_a_teacher_sees_it(teacher, class_7b, ann, club):
    set_members_only(False)
    set_work(teacher, class_7b, STREET)

    def is_told(client):
        paths = ("lessons/street/", "lessons/corner/", "")
        return [TOLD in client.get(f"/workshop/dogs/{path}").text for path in paths]

    assert is_told(log_in(class_7b, "Otto").client) == [True, True, True]
    assert is_told(ann.client) == [True, False, False]
    assert is_told(guest("Gus")) == is_told(teacher) == [False, False, False]


def test_only_a_pupil_reports_and_only_for_themselves(class_7b, ann):
    set_members_only(False)
    otto, stranger = log_in(class_7b, "Otto"), guest("Gus")
    assert report(otto, token=token_of(ann), **SLIP).status_code == 400
    assert (
        stranger.post("/desk/report", SLIP | {"id": 1, "token": token_of(ann)}).status_code == 403
    )
    assert stranger.post("/desk/hand", {"hand": "up"}).status_code == 403
    assert not (Effort.objects.exists() or Desk.objects.exists())


def test_a_pupils_text_stays_text(teacher, class_7b, ann):
    markup = "</script><img src=x>"
    open_lesson(ann)
    type_in(ann, markup)
    fail(ann, detail=markup, code=markup)
    look = look_path(class_7b, ann)
    for path in (live_path(class_7b.pk), look, f"{look}projector/"):
        page = teacher.get(path).text
        assert "img src=x" in page
        assert "<img src=x" not in page


def test_the_projector_is_sent_no_name(teacher, class_7b, ann):
    open_lesson(ann)
    type_in(ann, f"# Ann Lee, {ann.username}\n")
    page = teacher.get(f"{look_path(class_7b, ann)}projector/")
    assert page.context["work"]["source"].startswith("# ___ ___, ___")
    assert not re.search(rf"(?i)\b(Ann|Lee|{ann.username})\b", page.text)


def test_a_download_has_the_pupils_own_desk_and_a_deletion_takes_it(teacher, class_7b, ann):
    work_on(ann)
    data = json.loads(ann.client.get("/profile/data.json").getvalue())
    assert [each["error_code"] for each in data["seating"]["efforts"]] == [SLIP["code"]]
    assert b"retrun" not in log_in(class_7b, "Otto").client.get("/profile/data.json").getvalue()
    of_the_class = teacher.get(f"/classes/{class_7b.pk}/data.json").getvalue()
    assert (b"Ann" in of_the_class, b"retrun" in of_the_class) == (True, False)
    ann.player.delete()
    assert not (Effort.objects.exists() or Desk.objects.exists())


def test_a_tile_follows_a_rename_and_a_ban(teacher, class_7b, ann):
    work_on(ann)
    Player.objects.filter(pk=ann.pk).update(name="Annie", banned=True)
    tile = tiles_of(teacher, class_7b)["Annie"]
    assert (tile["where"], tile.keys() & {"isHere", "hand"}) == ("Suspended", set())


def test_all_is_forgotten_two_hours_after_a_pupil_has_left(class_7b, ann):
    work_on(ann)
    Desk.objects.update(here_until=F("here_until") - timedelta(hours=2, minutes=2))
    otto = log_in(class_7b, "Otto")
    work_on(otto)
    prune_desks()
    assert [each.player_id for each in (*Desk.objects.all(), *Effort.objects.all())] == [
        otto.pk
    ] * 2
