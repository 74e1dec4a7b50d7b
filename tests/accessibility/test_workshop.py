import pytest

from testkit.server import ROOT, csrf_token, post_form
from tests.authoring.pages import begin_lesson
from tests.focus.lessons import Lesson
from tests.workshop.head_to_head import RIVALS
from tests.workshop.leagues import hand_in
from tests.workshop.pages import press, wait_for_python

pytestmark = pytest.mark.slow

FAILED = {"turn": 1, "fault": {"kind": "error", "detail": "NameError: plan", "line": 1}}


def play_league(lesson):
    """Gives the path of a head-to-head league that has ended."""
    teacher = lesson.teacher
    fields = {"title": "Cup", "maps": RIVALS.maps[0].id, "games_per_bot": 4, "name": "Teacher"}
    path = post_form(teacher, "/workshop/leagues/?game=dogs&mode=rivals", fields).headers[
        "location"
    ]
    for name in ("Ann", "Otto"):
        hand_in(lesson.pupil(name), path.split("/")[-2], RIVALS.starter, mode="rivals")
    post_form(teacher, f"{path}organise", {"action": "start", "round": 1}).raise_for_status()
    played = {"outcome": {"scores": [0, 0], "failures": [FAILED, None]}, "frames": [{}]}
    headers = {"X-CSRFToken": csrf_token(teacher)}
    while (wave := post_form(teacher, f"{path}wave", {"round": 1})).json()["pairings"]:
        for pairing in wave.json()["pairings"]:
            for game in pairing["games"]:
                url = f"{path}game?round=1&game={game['id']}"
                teacher.post(url, json=played, headers=headers).raise_for_status()
    return path


def test_every_page_of_the_workshop(hall, tour):
    tour.visit(tour.open(), "/workshop/dogs/")
    lesson = Lesson(hall)
    league, page = play_league(lesson), tour.open(lesson.teacher)
    tour.visit(page, "/workshop/", "/workshop/course/", "/workshop/leagues/", "/workshop/own/")
    [(bot,), *_] = hall.sql("select id from events_entrant")
    tour.visit(page, league, f"{league}games/?bot={bot}", f"{league}final/")
    tour.walk(page, f"/workshop/classes/{lesson.id}/", "/workshop/classes/")
    begin_lesson(page, hall)
    tour.look(page)
    tour.visit(page, "/workshop/replay/")
    page.locator("[type=file]").set_input_files(ROOT / "tests/workshop/replays/rivals-1.json")
    with page.expect_navigation():
        press(page, "Watch")
    tour.look(page)
    page.goto(f"{hall.lan_url}/workshop/dogs/lessons/street/")
    tour.look(wait_for_python(page))
    tour.assert_clean("workshop")
