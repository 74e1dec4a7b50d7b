import pytest
from playwright.sync_api import expect

from testkit.server import post_form
from tests.focus.lessons import Lesson
from tests.seating.pages import get_stuck, live_path, look_at
from tests.workshop.pages import press, wait_for_python

pytestmark = pytest.mark.slow


def test_every_page_of_a_class(hall, tour):
    lesson = Lesson(hall)
    assignment = lesson.assign("Week 1", "lesson:dogs:street")
    tour.visit(tour.open(), "/card/", "/code/")
    pupil = tour.open(lesson.pupil())
    tour.visit(pupil, "/", "/class/")
    tour.walk(pupil, "/assignments/", "/assignments/")
    pupil.goto(f"{hall.lan_url}/workshop/dogs/lessons/street/")
    get_stuck(wait_for_python(pupil))

    page = tour.open(lesson.teacher)
    tour.walk(page, "/classes/", "/classes/")
    for path in (f"/classes/{lesson.id}/join/", f"/classes/{lesson.id}/invite/"):
        post_form(lesson.teacher, path)
        tour.visit(page, path)
    tour.visit(page, live_path(lesson.id))
    look_at(page, "Ann")
    tour.walk(page, page.url.removeprefix(hall.lan_url), "/classes/")
    tour.visit(page, lesson.path, "/classes/")
    page.get_by_label("Name of the class").fill("7b")
    page.locator("[name=pasted]").fill("Name\nCy Lee\nDi Berg")
    for button in ("Preview", "Make the accounts"):
        with page.expect_navigation():
            press(page, button)
        tour.look(page)

    lesson.focus(assignment=assignment)
    held = tour.open(lesson.pupil("Otto"))
    held.goto(f"{hall.lan_url}/leaderboards/")
    expect(held).to_have_url(f"{hall.lan_url}/assignments/{assignment}/")
    tour.visit(held, "/leaderboards/")
    tour.assert_clean("teaching")
