"""Pawn wars on a phone, in Chromium."""

import re

from playwright.sync_api import expect

from chess_app.tests.driving import Seat
from testkit.browser import PHONE, open_with_cookies, serious_barriers
from testkit.gestures import double_tap
from testkit.layout import scrolls_sideways
from tests.focus.lessons import Lesson

PAGE = "/chess/learn/pawn-wars/"
GAME = re.compile(rf"{PAGE}(\w{{8}})/$")
ONE_STEP_LEFT = "a2a4 h7h6 a4a5 h6h5 a5a6 h5h4 a6b7 h4h3"


def seat_before_the_last_step(hall, page):
    expect(page).to_have_url(GAME)
    change = "update chess_app_game set moves = ?, revision = revision + 1 where key = ?"
    hall.sql(change, ONE_STEP_LEFT, GAME.search(page.url)[1])
    page.reload()
    seat = Seat(page)
    seat.expect_moves(8)
    return seat


def test_a_new_visitor_taps_once_and_wins_against_the_computer(start_hall, open_page):
    hall = start_hall()
    page = open_page(hall.lan_url + PAGE, device=PHONE)
    assert serious_barriers(page) == []
    assert not scrolls_sideways(page)
    double_tap(page.get_by_role("button", name="Easy"))
    expect(page).to_have_url(GAME)
    Seat(page).click("e2", "e4")
    Seat(page).expect_moves(2)

    seat_before_the_last_step(hall, page).click("b7", "b8")
    expect(page.locator("#status")).to_have_text("White wins: a pawn got across")
    expect(page.locator("#table")).to_have_class(re.compile("won"))
    expect(page.get_by_role("link", name="Review the game")).to_be_hidden()
    assert serious_barriers(page) == []
    page.get_by_role("link", name="New game").click()
    expect(page.get_by_role("button", name="Easy Won")).to_be_visible()
    assert hall.sql("select count(*) from chess_app_game") == [(1,)]


def test_two_classmates_do_the_task_under_a_focus(hall, open_page):
    lesson = Lesson(hall)
    pupils = lesson.pupil("Ann"), lesson.pupil("Otto")
    work = lesson.assign("Pawns", "pawn-wars:person")
    lesson.focus(assignment=work)
    url = f"{hall.lan_url}{PAGE}?task=person"
    ann, otto = (open_with_cookies(open_page, one, url, device=PHONE) for one in pupils)
    ann.locator("#people").get_by_role("button", name="Challenge").click()
    otto.get_by_role("button", name="Accept").click()

    expect(otto).to_have_url(GAME)
    expect(ann).to_have_url(GAME)
    white, black = (ann, otto) if ann.locator("[data-side=w]").count() else (otto, ann)
    seat_before_the_last_step(hall, white).click("b7", "b8")
    expect(black.locator("#status")).to_have_text("White wins: a pawn got across")
    black.get_by_role("link", name="New game").click()
    expect(black.locator("#task-note")).to_contain_text("All done!")
    assert all("All done!" in one.get(f"/assignments/{work}/").text for one in pupils)
