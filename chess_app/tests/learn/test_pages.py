from playwright.sync_api import expect

from chess_app.tests.driving import Seat
from testkit.browser import OUTAGE, SHORT_PHONE
from testkit.layout import scrolls_sideways
from testkit.server import post_form
from tests.assignments.pages import expect_status
from tests.assignments.school import RunningClass
from tests.workshop.pages import press

MATES = ["a1 a8", "b1 b8", "a7 e7", "f3 f7", "g5 f7"]


def move(page, squares):
    expect(page.locator("#outcome")).to_be_hidden()
    Seat(page).click(*squares.split())


def test_a_visitor_collects_stars_on_a_phone_and_loses_none_to_the_network(
    hall, network_to, open_page
):
    hall.sql("update gamehall_hallsettings set members_only = false")
    network = network_to(hall)
    page = open_page(f"{network.lan_url}/chess/learn/", device=SHORT_PHONE, allow=OUTAGE)
    assert not scrolls_sideways(page)
    page.get_by_role("link", name="The rook 0 of 5").click()
    expect(page.locator(".square.star")).to_have_attribute("data-square", "d7")
    with network.held():
        move(page, "d2 d3 d3")
        Seat(page).expect_pieces(d2=None, d3="wr")
    expect(page.locator(".square.star.target")).to_be_visible()
    with network.down():
        move(page, "d7")
    expect(page.locator("#grade .lit")).to_have_count(2)
    assert not scrolls_sideways(page)

    page.reload()
    expect(page.get_by_role("button", name="1, solved")).to_be_visible()
    expect(page.locator(".square.star")).to_have_count(2)
    expect(page.locator("#hint")).to_be_in_viewport(ratio=1)
    press(page, "Show me")
    expect(page.get_by_role("log")).to_contain_text("Move from b2 to b6.")


def test_a_pupil_does_a_step_during_a_focus_and_the_teacher_sees_it(hall, open_page):
    school = RunningClass(hall, "Ann")
    grid_path = school.set_work("chess-steps:mate", "chess-steps:rook")
    fields = {"action": "start", "assignment": grid_path.split("/")[-2], "minutes": 30}
    post_form(school.teacher, f"/classes/{school.id}/focus/", fields).raise_for_status()
    page = school.open(open_page, school.pupils["Ann"], "/chess/learn/mate/")
    move(page, "a1 a7")
    expect(page.get_by_role("log")).to_contain_text("Not quite.")
    press(page, "Try again")
    for squares in MATES[:-1]:
        move(page, squares)
        press(page, "Next")
    move(page, MATES[-1])
    page.locator("#finish").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("The rook")
    expect_status(school.open(open_page, school.teacher, grid_path), "Ann", "Done")
