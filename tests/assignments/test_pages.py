"""Setting work and marking it, in a browser."""

import pytest
from playwright.sync_api import expect

from testkit.browser import PHONE, serious_barriers
from testkit.gestures import double_tap, second_tab
from testkit.layout import scrolls_sideways
from testkit.server import post_form
from tests.assignments.clients import CORNER, STREET
from tests.assignments.pages import SAVED, cell_in, title_of
from tests.assignments.school import RunningClass
from tests.workshop.pages import press


@pytest.fixture
def taught(hall):
    return RunningClass(hall, "Ann", "Bo")


def assert_usable(page):
    assert serious_barriers(page) == []
    assert not scrolls_sideways(page)


def test_work_that_is_set_on_a_phone_appears_in_an_open_lobby(taught, open_page):
    lobby = taught.open(open_page, taught.pupils["Ann"], "/", device=PHONE)
    page = taught.open(open_page, taught.teacher, f"{taught.url}new/", device=PHONE)
    street, corner = title_of("street"), title_of("corner")
    for title in (street, corner):
        page.get_by_role("checkbox", name=title, exact=True).check()
    expect(page.get_by_label("Title")).to_have_value(street)
    page.get_by_label("Title").fill("Homework")
    page.get_by_label("Due on").fill("2099-03-04")
    press(page, f"Move {corner} up")
    assert_usable(page)
    double_tap(page.get_by_role("button", name="Set the assignment"))
    expect(page.get_by_role("columnheader")).to_have_text(["Name", corner, street])
    assert_usable(page)

    expect(lobby.locator(".tasks-left bdi")).to_have_text([corner, street])
    expect(lobby.get_by_text("Due on March 4")).to_be_visible()
    assert_usable(lobby)

    page.get_by_role("link", name="Assignments ·").click()
    expect(page.locator(".listed")).to_have_count(1)
    assert_usable(page)
    press(page, "Close")
    expect(lobby.get_by_text("Homework")).to_be_hidden()


def test_the_title_follows_the_ticked_weeks(taught, open_page):
    page = taught.open(open_page, taught.teacher, f"{taught.url}new/")
    for week in ("Week 2: Decisions", "Week 3: Variables", "Week 4: Lists"):
        page.get_by_role("checkbox", name=week).check()
    expect(page.get_by_label("Title")).to_have_value("Week 2: Decisions – Week 4: Lists")


def test_the_table_of_all_lessons_stays_within_a_phone(taught, open_page):
    page = taught.open(open_page, taught.teacher, f"/workshop/classes/{taught.id}/", device=PHONE)
    expect(page.get_by_role("rowheader", name="Ann")).to_be_visible()
    assert_usable(page)


def test_going_on_saves_a_comment_which_reaches_the_pupils_open_page(taught, open_page):
    grid = taught.set_work(STREET, CORNER)
    own = taught.open(open_page, taught.pupils["Ann"], f"/assignments/{grid.split('/')[-2]}/")
    page = taught.open(open_page, taught.teacher, grid, device=PHONE)
    cell_in(page, "Ann").click()
    page.get_by_label("Comment").fill("Look at <line> 3")
    page.get_by_label("Mark").fill("2+")
    assert_usable(page)
    page.get_by_role("link", name="Next: Bo").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Bo")

    expect(own.get_by_text("Look at <line> 3")).to_be_visible()
    assert_usable(own)
    page.get_by_role("link", name="Back to the grid").click()
    expect(cell_in(page, "Ann")).to_have_accessible_name("Not begun Mark 2+ Comment")


def test_typed_text_outlasts_a_reload_a_refusal_and_a_colleague(taught, open_page):
    work = f"{taught.set_work(STREET)}{taught.pupils['Ann'].player_id}/{STREET}/"
    page = taught.open(open_page, taught.teacher, work, allow="status of 400")
    comment = page.get_by_label("Comment")
    comment.fill("Mine")
    page.get_by_label("Mark").fill("much too long a mark")
    page.reload()
    press(page, "Save")
    expect(page.get_by_text("and a mark 12")).to_be_visible()
    page.get_by_label("Mark").fill("A")

    post_form(taught.teacher, f"{work}feedback", {"comment": "Theirs", "revision": 0})
    double_tap(page.get_by_role("button", name="Save"))
    expect(page.get_by_role("alert")).to_contain_text("Theirs")
    expect(comment).to_have_value("Mine")
    expect(second_tab(page).get_by_label("Comment")).to_have_value("Theirs")
    press(page, "Save")
    expect(page.get_by_text(SAVED)).to_be_visible()
    expect(second_tab(page).get_by_label("Comment")).to_have_value("Mine")
