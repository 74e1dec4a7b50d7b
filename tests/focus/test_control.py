"""Setting, extending and ending a focus, and whom it then holds."""

from datetime import timedelta

import pytest
from django.db import connection
from django.db.models import F
from django.test import Client, TestCase
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from gamehall.assignments.models import Assignment
from gamehall.classes.models import Teacher
from gamehall.focus.changes import focus_of
from gamehall.focus.clock import keep_time
from gamehall.focus.holding import holder
from gamehall.focus.models import Focus
from tests.assignments.clients import claim_pass
from tests.authoring.clients import editor_of, set_lesson
from tests.focus.lessons import WORKSHOP, is_refused, version_in

AS_A_PAGE = {"Accept": "text/html"}
AS_A_SCRIPT = {"Accept": "application/problem+json"}


def order(teacher, classroom, action, **fields):
    with TestCase.captureOnCommitCallbacks(execute=True):
        path = f"/classes/{classroom.pk}/focus/"
        return teacher.post(path, {"action": action, **fields}, headers=AS_A_SCRIPT)


def start(teacher, classroom, *games, minutes=20, **fields):
    return order(teacher, classroom, "start", games=games, minutes=minutes, **fields)


def minutes_left(classroom):
    return round(focus_of(classroom).time_left / timedelta(minutes=1))


def open_games(pupil):
    pages = {"dogs": "/dogs/", "chess": "/welcome_page.html", "maze": "/maze/"}
    return {game for game, path in pages.items() if not is_refused(pupil.client.get(path))}


def test_an_order_that_comes_twice_acts_once(teacher, class_7b, ann):
    seen = version_in(start(teacher, class_7b, "maze").text)
    assert version_in(start(teacher, class_7b, "maze").text) == seen
    for _ in range(2):
        order(teacher, class_7b, "extend", seen=seen)
    assert (minutes_left(class_7b), open_games(ann)) == (25, {"maze"})

    order(teacher, class_7b, "end", seen=seen)
    assert open_games(ann) == {"dogs", "chess", "maze"}
    assert order(teacher, class_7b, "extend", seen=seen).json()["code"] == "focusOver"
    start(teacher, class_7b, "dogs")
    order(teacher, class_7b, "end", seen=seen)
    assert open_games(ann) == {"dogs"}


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"minutes": 0, "games": "maze"}, "badMinutes"),
        ({"minutes": 181, "games": "maze"}, "badMinutes"),
        ({"minutes": 20}, "noChoice"),
        ({"minutes": 20, "games": "gamehall"}, "notFound"),
        ({"minutes": 20, "assignment": "9" * 30}, "notFound"),
    ],
)
def test_a_bad_order_is_refused_and_leaves_the_running_focus(teacher, class_7b, fields, code):
    start(teacher, class_7b, "dogs")
    assert order(teacher, class_7b, "start", **fields).json()["code"] == code
    assert focus_of(class_7b).games == ["dogs"]


def test_it_cannot_be_extended_beyond_three_hours(teacher, class_7b):
    seen = version_in(start(teacher, class_7b, "maze", minutes=178).text)
    assert order(teacher, class_7b, "extend", seen=seen).json()["code"] == "tooLong"


def test_only_its_teachers_set_one_and_only_on_their_own_assignment(teacher, class_7b, ann, club):
    theirs = Assignment.objects.create(classroom=club, title="Openings")
    assert start(teacher, class_7b, assignment=theirs.pk).status_code == 404
    assert start(club.teacher, class_7b, "maze").status_code == 404
    assert start(ann.client, class_7b, "maze").status_code == 403
    assert club.teacher.get(f"/classes/{class_7b.pk}/focus/status").status_code == 404
    assert not Focus.objects.exists()


def test_the_newest_of_two_holds_and_neither_teacher_learns_of_the_other(
    teacher, class_7b, ann, club
):
    start(teacher, class_7b, "maze")
    before = teacher.get(f"/classes/{class_7b.pk}/focus/status").text
    seen = version_in(start(club.teacher, club, "chess_app").text)
    assert open_games(ann) == {"chess"}
    assert teacher.get(f"/classes/{class_7b.pk}/focus/status").text == before
    order(club.teacher, club, "end", seen=seen)
    assert open_games(ann) == {"maze"}


def test_the_same_focus_set_again_is_the_newest(teacher, class_7b, ann, club):
    start(teacher, class_7b, "maze")
    start(club.teacher, club, "chess_app")
    start(teacher, class_7b, "maze")
    assert open_games(ann) == {"maze"}


def test_a_pupil_who_also_teaches_is_not_held(teacher, class_7b, ann):
    Teacher.objects.create(user=ann.player.user)
    start(teacher, class_7b, "maze")
    assert open_games(ann) == {"dogs", "chess", "maze"}


def test_it_ends_with_its_assignment(teacher, class_7b, ann):
    assignment = Assignment.objects.create(classroom=class_7b, title="Loops")
    start(teacher, class_7b, "maze", assignment=assignment.pk)
    assert open_games(ann) == set()
    assignment.delete()
    holder.load()
    assert open_games(ann) == {"dogs", "chess", "maze"}


def test_it_is_over_on_time_even_before_a_node_has_looked(teacher, class_7b, ann, monkeypatch):
    start(teacher, class_7b, "maze")
    later = timezone.now() + timedelta(minutes=20)
    monkeypatch.setattr(timezone, "now", lambda: later)
    assert open_games(ann) == {"dogs", "chess", "maze"}
    keep_time()
    assert not Focus.objects.exists()


@pytest.mark.parametrize("set_back", [timedelta(minutes=3), timedelta(days=400)])
def test_a_clock_that_is_set_back_does_not_lengthen_it(teacher, class_7b, set_back):
    start(teacher, class_7b, "maze")
    Focus.objects.update(ends=F("ends") + set_back, checked=F("checked") + set_back)
    for _ in range(2):
        keep_time()
        assert minutes_left(class_7b) == 20


def test_a_refusal_says_until_when_and_leads_to_what_is_on(teacher, class_7b, ann):
    assignment = Assignment.objects.create(classroom=class_7b, title="<b>Loops</b>")
    start(teacher, class_7b, assignment=assignment.pk)
    page = ann.client.get("/maze/", headers=AS_A_PAGE)
    assert is_refused(page)
    assert f"until {focus_of(class_7b).ends:%H:%M}" in page.text
    assert f'class="button primary" href="{assignment.pupils_url}"' in page.text
    assert "&lt;b&gt;Loops" in page.text and "<b>Loops" not in page.text
    assert ann.client.get("/maze/", headers=AS_A_SCRIPT).json()["code"] == "focused"


def test_the_lobby_shows_only_what_is_allowed(teacher, class_7b, ann):
    assignment = Assignment.objects.create(classroom=class_7b, title="Loops")
    places = ("/dogs/", "/chess/", "/maze/", "/workshop/", "/night/", assignment.pupils_url)

    def links():
        lobby = ann.client.get("/").text.partition("<main")[2]
        return {path for path in places if f'href="{path}"' in lobby}

    start(teacher, class_7b, "dogs", WORKSHOP)
    assert links() == {"/dogs/", "/workshop/", "/night/"}
    start(teacher, class_7b, assignment=assignment.pk)
    assert links() == {assignment.pupils_url}


@pytest.mark.parametrize("way_out", ["/accounts/logout/", "/profile/not-you/"])
def test_a_pupil_who_logs_out_cannot_go_on_as_a_guest(teacher, class_7b, ann, reopened, way_out):
    seen = version_in(start(teacher, class_7b, "maze").text)
    for _ in range(2):
        ann.client.post(way_out)
        ann.client.post("/hall/name", {"name": "Nobody"})
        assert "_auth_user_id" not in ann.client.session
        assert open_games(ann) == {"maze"}
    assert is_refused(ann.client.get("/accounts/signup/"))
    assert 'primary" href="/accounts/login/"' in ann.client.get("/dogs/", headers=AS_A_PAGE).text
    order(teacher, class_7b, "end", seen=seen)
    start(teacher, class_7b, "dogs")
    assert open_games(ann) == {"dogs", "chess", "maze"}


def test_the_next_class_at_that_computer_is_not_held(teacher, class_7b, ann, club):
    start(teacher, class_7b, "maze")
    ann.client.post("/accounts/logout/")
    ann.client.post("/card/", {"code": club.cards["Cy"].code})
    assert ann.client.get("/dogs/").status_code == 200


def test_the_form_says_so_if_being_a_guest_is_a_way_round(teacher, class_7b, request):
    path, warning = f"/classes/{class_7b.pk}/focus/", "private window, can play anything"
    assert warning not in teacher.get(path).text
    request.getfixturevalue("reopened")
    assert warning in teacher.get(path).text
    start(teacher, class_7b, "maze")
    assert Client().get("/dogs/").status_code == 200


def test_it_costs_the_pages_of_another_class_no_query(teacher, class_7b, ann, club):
    def count_queries():
        with CaptureQueriesContext(connection) as queries:
            assert ann.client.get("/dogs/").status_code == 200
        return len(queries)

    club.pupils.remove(ann)
    count_queries()
    before = count_queries()
    start(club.teacher, club, "maze")
    assert count_queries() == before


def test_a_teachers_own_lesson_can_be_done_under_its_assignments_focus(teacher, class_7b, ann):
    lesson, assignment = set_lesson(teacher, class_7b)
    start(teacher, class_7b, assignment=assignment.pk)
    assert ann.client.get(editor_of(lesson)).status_code == 200
    assert ann.client.post("/workshop/dogs/stored", {"lesson": lesson.pk}).status_code == 200
    claim_pass(ann, lesson=lesson.pk)
    assert "All done!" in ann.client.get(assignment.pupils_url).text
    assert is_refused(ann.client.get("/workshop/dogs/lessons/street/"))


def test_a_page_learns_whether_it_may_stay_and_which_links_are_shut(teacher, class_7b, ann):
    start(teacher, class_7b, "maze")
    query = {"path": "/profile/", "link": ["/maze/", "/dogs/", "/profile/", "/static/x", "//["]}
    assert ann.client.get("/focus/may-stay", query).json() == {"mayStay": False, "shut": ["/dogs/"]}
    assert ann.client.get("/focus/may-stay", {"path": "/maze/"}).json()["mayStay"]
    assert not ann.client.get("/focus/may-stay", {"path": "//["}).json()["mayStay"]
