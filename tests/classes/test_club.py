"""A club in a browser: a second teacher, a known pupil from a list, and one who joins by code."""

import re

import pytest
from playwright.sync_api import expect

from testkit.browser import PHONE, open_with_cookies
from tests.classes.school import new_colleague
from tests.classes.test_term import check_layout, follow, press
from tests.focus.lessons import Lesson


@pytest.mark.slow
def test_a_club_of_pupils_who_keep_their_cards(hall, open_page):
    lesson, other = Lesson(hall), Lesson(hall)
    colleague = new_colleague(hall, "mr.wolf")

    def visit(client, path):
        return open_with_cookies(open_page, client, hall.lan_url + path, device=PHONE)

    teacher = visit(lesson.teacher, f"/classes/{lesson.id}/")
    follow(teacher, "Teachers and name")
    teacher.get_by_label("Another teacher").select_option("mr.wolf")
    press(teacher, "Add the teacher")
    expect(teacher.get_by_text("mr.wolf teaches this class now.")).to_be_visible()
    check_layout(teacher)

    wolf = visit(colleague, "/classes/")
    known = hall.sql(
        "select given_name, family_name from classes_pupil where home_id = ?", lesson.id
    )
    wolf.get_by_label("Name of the class").fill("Chess club")
    wolf.get_by_label("Or paste the names").fill("\n".join(map(" ".join, known)))
    press(wolf, "Preview")
    press(wolf, "The rest are the same children")
    check_layout(wolf)
    press(wolf, "Add the pupils")
    expect(wolf.get_by_role("heading", name="2 pupils")).to_be_visible()
    follow(wolf, "Add pupils")
    press(wolf, "Show a join code")

    pupil = visit(other.pupil("Ann"), "/profile/")
    follow(pupil, "Join another class")
    pupil.get_by_label("The eight digits").fill(wolf.locator(".join-code").inner_text())
    press(pupil, "Find the class")
    expect(pupil.get_by_role("heading", name="Join Chess club?")).to_be_visible()
    check_layout(pupil)
    press(pupil, "Join")
    expect(pupil.get_by_text("You are in Chess club now.")).to_be_visible()
    expect(wolf.locator("#guests")).to_contain_text("Ann Lee")
    check_layout(wolf)

    follow(wolf, "Go to the class")
    expect(wolf.get_by_role("heading", name="3 pupils")).to_be_visible()
    check_layout(wolf)
    wolf.get_by_role("link", name=re.compile("^Ann Lee")).click()
    expect(wolf.get_by_text("ask who looks after this account: admin")).to_be_visible()
    check_layout(wolf)
    for _ in range(2):
        press(wolf, "Take out of the class")
    expect(wolf.get_by_role("heading", name="2 pupils")).to_be_visible()
    assert hall.sql("select count(*) from classes_pupil where home_id = ?", other.id) == [(2,)]
