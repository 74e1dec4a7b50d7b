"""A teacher's control and a pupil's pages."""

import re

from playwright.sync_api import expect

from testkit.browser import PHONE, open_with_cookies, serious_barriers
from testkit.gestures import double_tap, second_tab
from testkit.layout import scrolls_sideways
from testkit.visits import Traffic, play_maze
from tests.focus.lessons import Lesson
from tests.focus.pages import REFUSED, end_focus, set_focus


def test_a_pupil_in_the_maze_is_taken_to_the_assignment(hall, open_page):
    lesson = Lesson(hall)
    home = f"{hall.lan_url}/assignments/{lesson.assign('Loops', 'lesson:dogs:street')}/"
    ann = open_with_cookies(open_page, lesson.pupil(), device=PHONE, allow=REFUSED)
    play_maze(ann, Traffic(ann), hall.lan_url)
    teacher = open_with_cookies(open_page, lesson.teacher, hall.lan_url + lesson.path, device=PHONE)
    assert serious_barriers(teacher) == []
    assert not scrolls_sideways(teacher)

    set_focus(teacher, assignment="Loops")
    expect(ann).to_have_url(home)
    notice, status = ann.locator("#focus-notice a"), teacher.locator("#focus-status p")
    expect(status).to_have_text(re.compile(r"Focus until \d\d:\d\d Loops"))
    expect(notice).to_have_text(before := status.inner_text())
    assert serious_barriers(ann) == []

    double_tap(teacher.get_by_role("button", name="5 minutes more"))
    expect(status).not_to_have_text(before)
    expect(notice).to_have_text(status.inner_text())
    assert hall.sql("select extensions from focus_focus") == [(1,)]

    otto = open_page(f"{hall.lan_url}/card/#{lesson.pupil('Otto').card}")
    expect(otto).to_have_url(home)

    ann.goto(f"{hall.lan_url}/maze/")
    expect(ann.get_by_role("link", name="Go to what is on")).to_be_visible()
    end_focus(teacher)
    expect(ann.get_by_role("button", name="Play", exact=True)).to_be_visible()
    expect(notice).to_have_count(0)


def test_a_page_that_is_part_of_it_stays_and_the_others_go(hall, open_page):
    lesson = Lesson(hall)
    chess = open_with_cookies(open_page, lesson.pupil(), f"{hall.lan_url}/settings.html")
    chess.evaluate("window.hasStayed = true")
    profile = second_tab(chess, f"{hall.lan_url}/profile/")
    lesson.focus("chess_app", "maze")
    expect(profile).to_have_url(f"{hall.lan_url}/")
    expect(profile.locator(".game h2")).to_have_text(["Chess", "Maze"])
    expect(chess.locator("#focus-notice")).to_contain_text("Chess · Maze")

    lesson.end()
    expect(profile.locator(".game h2")).to_have_text(["Dogs", "Chess", "Maze"])
    expect(chess.locator("#focus-notice")).to_have_count(0)
    assert chess.evaluate("window.hasStayed")


def test_a_page_whose_question_crosses_a_logout_stays_without_an_error(hall, open_page):
    lesson = Lesson(hall)
    page = open_with_cookies(open_page, lesson.pupil(), hall.lan_url, allow="status of 401")
    refusal = hall.client().get(
        "/focus/may-stay?path=/", headers={"Accept": "application/problem+json"}
    )
    answer = {"status": refusal.status_code, "json": refusal.json()}
    page.route("**/focus/may-stay?*", lambda route: route.fulfill(**answer))
    with page.expect_request_finished(lambda request: "/focus/may-stay" in request.url):
        lesson.focus("maze")
    expect(page.locator("#focus-notice")).to_contain_text("Maze")
    lesson.end()
    expect(page.locator("#focus-notice")).to_have_count(0)
