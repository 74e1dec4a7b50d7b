"""For every kind of event: one that is for a class."""

import pytest
from django.test import Client

from gamehall.access.gate import set_members_only
from gamehall.classes.deletion import delete_class
from gamehall.classes.enrolment import move_pupil
from gamehall.classes.models import Classroom
from gamehall.events.live.feeds import class_feed
from gamehall.events.models import Event
from gamehall.identity.models import Player
from gamehall.personal_data.deletion import delete_player
from tests.events.kinds import KINDS


def browser_of(pupil):
    pupil.client.player = pupil.player
    return pupil.client


@pytest.fixture
def lesson(kind, teacher, class_7b):
    query = f"?class={class_7b.pk}"
    assert kind.form_path + query in teacher.get(class_7b.get_absolute_url()).text
    assert 'name="title"' in teacher.get(kind.form_path + query).text
    return kind(teacher, query)


@pytest.fixture
def classmate(class_7b):
    """The browser of a second pupil."""
    pupil = class_7b.pupils.exclude(player__name="Ann").first()
    client = Client()
    client.force_login(pupil.player.user)
    client.player = pupil.player
    return client


def test_it_is_in_its_pupils_lobby_and_then_on_the_class_page_with_its_places(
    lesson, teacher, class_7b, ann, classmate
):
    assert lesson.url in ann.client.get("/").text
    assert lesson.url in class_feed.read(class_7b.pk)
    assert lesson.url in teacher.get(class_7b.get_absolute_url()).text
    lesson.play(lesson.join(browser_of(ann)), lesson.join(classmate))
    lesson.do("end")
    assert lesson.url not in ann.client.get("/").text
    past = teacher.get(class_7b.get_absolute_url()).text.partition('id="past-events"')[2]
    assert lesson.url in past and "1.&nbsp;<bdi>Ann</bdi>" in past
    assert lesson.url in teacher.get(ann.url_in(ann.classroom)).text
    overview = teacher.get(class_7b.get_absolute_url()).context["overview"]
    column = overview.titles.index("Events: played")
    assert {row.pupil.pk for row in overview.rows if row.cells[column]} == {
        ann.pk,
        classmate.player.pk,
    }


def test_the_code_opens_nothing_for_anyone_else(lesson, kind, class_7b, new_teacher, new_class):
    colleague, other_pupil = new_teacher("mr.kim"), Client()
    other_pupil.post("/card/", {"code": new_class("8a", "Bo Berg", of=colleague).cards["Bo"].code})
    set_members_only(False)
    for path in (lesson.url, f"{lesson.url}screen/", f"/join/{lesson.code}"):
        assert Client().get(path).url == f"/accounts/login/?next={path}"
        assert colleague.get(path).status_code == other_pupil.get(path).status_code == 403
    for outsider in (Client(), colleague, other_pupil):
        for page in ("qr.svg", "results.csv"):
            assert outsider.get(lesson.url + page).status_code == 403, page
        for route in ("join", "organise", "take-part"):
            answer = outsider.post(lesson.url + route, {"name": "X", "action": "end"})
            assert answer.status_code == 403, route
        form = {"title": "Mine", "name": "X", **kind.form}
        assert outsider.post(f"{kind.form_path}?class={class_7b.pk}", form).status_code == 404


def test_its_teacher_may_correct_a_pupils_name_in_it(lesson, ann):
    entrant = lesson.join(browser_of(ann)).entrant
    assert lesson.try_to("rename", ann.client, entrant=entrant, name="Annie").status_code == 403
    lesson.do("rename", entrant=entrant, name="Annie")
    assert lesson.names() == ["Annie"]


def test_a_pupil_who_changes_class_plays_on(lesson, ann, new_class):
    lesson.join(browser_of(ann))
    move_pupil(ann, ann.classroom, new_class("8a", "Cy Young"))
    assert ann.client.get(lesson.url).status_code == 200
    assert lesson.ask(ann.client, "withdraw").status_code == 204
    assert lesson.try_to_join(ann.client).status_code < 400


def test_it_stays_whole_for_the_next_teacher_when_its_owner_is_deleted(
    lesson, ann, classmate, new_teacher
):
    lesson.organiser = successor = new_teacher("mr.next")
    Classroom.objects.get().teachers.add(successor.user)
    delete_player(Player.objects.get(events__isnull=False))
    lesson.play(lesson.join(browser_of(ann)), lesson.join(classmate))
    assert (lesson.names()[0], lesson.state["over"]) == ("Ann", False)


def test_it_is_deleted_with_its_class(lesson, class_7b, ann, classmate):
    lesson.play(lesson.join(browser_of(ann)), lesson.join(classmate))
    delete_class(class_7b)
    assert not Event.objects.exists()


@pytest.mark.parametrize("kind", KINDS)
def test_a_teacher_who_has_never_played_need_not_think_of_a_name(kind, admin_client):
    assert '<input name="name" value="admin"' in admin_client.get(kind.form_path).text
