"""The course's pages: its weeks, the way through it, and who is shown its solutions."""

from io import BytesIO
from zipfile import ZipFile

import pytest
from django.test import Client
from django.utils.html import escape

from gamehall.access.gate import set_members_only
from gamehall.workshop.course import course_of
from gamehall.workshop.models import Draft
from gamehall.workshop.simulators import find_game, workshop_games
from gamehall.workshop.stored_work import bots_of
from tests.classes.conftest import ann, class_7b, new_class, new_teacher, teacher  # noqa: F401
from tests.workshop.clients import edit, guest, new_league, order

pytestmark = pytest.mark.django_db

GUIDE = "/workshop/course/"


def next_lesson_of(client):
    return client.get("/workshop/").context["next_step"].lesson.id


def test_the_home_page_shows_twelve_weeks_and_one_next_lesson():
    bo = guest("Bo")
    home = bo.get("/workshop/")
    assert [len(week.steps) for week in home.context["weeks"]] == [2] * 12
    assert "Week 5: Loops" in home.text
    assert home.text.count('aria-current="step"') == 1
    assert next_lesson_of(bo) == "street"
    for passed in ("street", "corner"):
        order(bo, "pass", lesson=passed)
    assert next_lesson_of(bo) == "timetable"


def test_the_next_lesson_may_be_of_another_game():
    page = guest("Bo").get("/workshop/dogs/lessons/signposts/")
    assert page.context["next_step"].url == "/workshop/maze/lessons/walls/"


def test_a_teacher_is_shown_each_idea_mistake_and_solution(teacher):  # noqa: F811
    assert GUIDE in teacher.get("/workshop/").text
    guide = teacher.get(GUIDE).text
    for _, lesson in course_of(workshop_games()):
        notes = lesson.notes
        for text in (notes.idea, *notes.mistakes):
            assert escape(max(text.split("`"), key=len)) in guide
        assert escape(notes.solution) in guide
        assert escape(notes.harder_solution) in guide


def test_nobody_else_opens_the_guide_or_is_led_to_it(ann):  # noqa: F811
    set_members_only(False)
    for client in (ann.client, guest("Bo"), Client()):
        assert client.get(GUIDE).status_code in (302, 403)
        assert GUIDE not in client.get("/workshop/").text


def test_no_solution_is_in_what_a_pupils_editor_is_sent(ann):  # noqa: F811
    for game, lesson in course_of(workshop_games()):
        page = ann.client.get(f"/workshop/{game.label}/lessons/{lesson.id}/")
        shown = f"{page.text} {page.context['work']}"
        for source in (lesson.notes.solution, lesson.notes.harder_solution):
            assert escape(source) not in shown
            assert repr(source)[1:-1] not in shown
    for path in ("dogs/rules.zip", "maze/rules.zip", "runtime/trials.zip"):
        names = ZipFile(BytesIO(ann.client.get(f"/workshop/{path}").getvalue())).namelist()
        assert names
        assert not [name for name in names if "lessons" in name]


def test_the_last_lessons_bot_goes_to_a_league_of_rivals_only():
    host, bo = guest("Host"), guest("Bo")
    classic = new_league(host)
    rivals = new_league(host, "&mode=rivals", maps=["park"], games_per_bot=8)
    assert order(bo, "hand-in", lesson="league", code=classic.code).json()["code"] == "otherMode"
    assert order(bo, "hand-in", lesson="league", code=rivals.code).status_code == 200

    edit(bo, token=bo.get("/workshop/dogs/lessons/league/").context["work"]["token"])
    player, dogs = Draft.objects.get().player, find_game("dogs")
    offered = [len(bots_of(player, dogs, mode_id)) for mode_id in ("classic", "rivals")]
    assert offered == [0, 1]
