"""What goes wrong at the boards of real chess sites, in Chromium."""

import re

import psutil
import pytest
from playwright.sync_api import expect

from chess_app.tests.driving import MATE_IN_ONE, Seat, set_moves
from testkit.browser import OUTAGE, serious_barriers

pytestmark = pytest.mark.animated


@pytest.fixture
def seat(hall, open_page):
    return Seat(open_page(), hall)


def resume_at(hall, seat, moves):
    set_moves(hall, seat.state()["game"], moves)
    seat.page.reload()
    seat.wait_for_turn()


def test_promotion_can_be_cancelled_and_a_rook_does_not_stalemate(hall, open_page):
    seat = Seat(open_page(), hall, fen="8/5P1k/5K2/8/8/8/8/8 w - - 0 1")
    page = seat.page
    expect(page.locator("#practice")).to_be_visible()
    seat.click("f7", "f8")
    assert serious_barriers(page) == []
    page.get_by_role("button", name="Cancel").click()
    seat.expect_pieces(f7="wp")
    seat.click("f7", "f8")
    page.get_by_role("button", name="Rook").click()
    seat.expect_moves(["f8=R", "Kh6"])
    page.get_by_role("button", name="Take back").click()
    seat.expect_moves(0)
    seat.click("f7", "f8")
    page.get_by_role("button", name="Queen").click()
    expect(page.get_by_role("dialog", name="A draw")).to_contain_text("stalemate")


def test_en_passant_removes_the_pawn_and_castling_moves_the_rook(hall, seat):
    resume_at(hall, seat, "e2e4 a7a6 e4e5 d7d5")
    seat.click("e5", "d6")
    seat.expect_moves(6)
    seat.page.get_by_role("button", name="Previous move").click()
    seat.expect_pieces(d6="wp", d5=None)
    expect(seat.page.get_by_role("img", name="Captured: pawn")).to_be_visible()

    resume_at(hall, seat, "e2e4 a7a6 g1f3 b7b6 f1e2 c7c6")
    seat.click("e1", "g1")
    seat.expect_pieces(f1="wr", h1=None)


def test_stepping_back_over_a_capture_brings_the_captured_piece_back(hall, seat):
    resume_at(hall, seat, "e2e4 d7d5 e4d5 d8d5")
    seat.expect_pieces(d5="bq", d8=None)
    seat.page.get_by_role("button", name="Previous move").click()
    seat.expect_pieces(d5="wp", d8="bq")


def test_only_the_players_pieces_move_and_only_to_marked_squares(seat):
    page = seat.page
    seat.click("e7")
    expect(page.locator(".selected")).to_have_count(0)
    seat.click("g1")
    expect(page.locator(".target")).to_have_count(2)
    seat.square("e2").drag_to(seat.square("e5"))
    expect(page.locator(".ghost, .lifted, .target")).to_have_count(0)
    assert seat.state()["moves"] == []
    expect(page.locator("#opponent")).to_have_class(re.compile("waiting"))


def test_a_click_at_a_squares_edge_hits_it_after_the_layout_has_moved(seat):
    page = seat.page
    seat.click("a2")
    page.set_viewport_size({"width": 517, "height": 900})
    page.evaluate("document.body.style.paddingTop = '53px'")
    page.locator("#flip").click()
    for name, corner in [("b2", 0), ("c2", 1), ("h2", 0), ("a2", 1)]:
        seat.square(name).scroll_into_view_if_needed()
        box = seat.square(name).bounding_box()
        inset = box["width"] - 1 if corner else 1
        page.mouse.click(box["x"] + inset, box["y"] + inset)
        expect(page.locator(".selected")).to_have_attribute("data-square", name)
    drawn = seat.piece("a2").bounding_box()
    assert box["x"] < drawn["x"] < drawn["x"] + drawn["width"] < box["x"] + box["width"]


def test_a_hint_warns_first_then_shows_the_piece_and_then_the_move(hall, seat):
    page = seat.page
    resume_at(hall, seat, "e2e4 f7f6 d2d4 g7g5")
    page.get_by_role("button", name="Hint").click()
    page.get_by_role("button", name="Cancel").click()
    assert not seat.state()["practice"]
    page.get_by_role("button", name="Hint").click()
    page.get_by_role("button", name="Yes, practise").click()
    expect(page.locator(".hint")).to_have_attribute("data-square", "d1")
    expect(page.locator("[data-arrow]")).to_have_count(0)
    page.get_by_role("button", name="Show move").click()
    expect(page.locator("[data-arrow=d1h5]")).to_have_count(1)


def test_two_tabs_on_one_game_stay_consistent(hall, seat):
    other = Seat(seat.page.context.new_page())
    other.page.goto(f"{hall.lan_url}/game")
    seat.click("a2", "a3")
    other.expect_moves(2)
    other.click("h2", "h3")
    seat.expect_moves(4)
    Seat(other.page, hall, fen=MATE_IN_ONE)
    seat.expect_pieces(g6="wk")


def test_a_page_that_is_behind_takes_the_servers_position(hall, open_page):
    seat = Seat(open_page(allow="406"), hall)
    seat.click("a2")
    set_moves(hall, seat.state()["game"], "d2d4 d7d5")
    seat.click("a3")
    seat.expect_moves(["d4", "d5"])
    seat.expect_pieces(a3=None)


def test_a_premove_is_played_when_the_reply_comes_and_an_outage_is_ridden_out(
    start_hall, open_page
):
    hall = start_hall(env={"GAMEHALL_CHESS_DEADLINE_S": "60"})
    white_cannot_check = "r3k3/p6p/8/8/8/8/PPP5/1K6 w - - 0 1"
    seat = Seat(open_page(allow=OUTAGE), hall, side="Black", fen=white_cannot_check)
    [engine] = psutil.Process(hall.process.pid).children()
    engine.suspend()
    seat.click("a7", "a6", "h7", "h6")
    expect(seat.page.locator(".premove")).to_have_count(2)
    engine.resume()
    seat.expect_moves(5)
    assert seat.state()["moves"][3] == "h7h6"

    hall.stop()
    seat.click("a8", "a7")
    expect(seat.page.locator("#network-notice")).to_contain_text("Trying again")
    hall.start()
    expect(seat.page.locator("#network-notice")).to_be_empty()
    seat.expect_moves(7)
    assert seat.state()["moves"][5] == "a8a7"


def test_the_clock_counts_down_to_a_loss(hall, open_page):
    page = open_page(f"{hall.lan_url}/settings.html")
    page.evaluate("document.querySelector('[name=clock] option').value = '2'")
    page.get_by_label("Your name").fill("Slow")
    page.get_by_role("button", name="Play!").click()
    expect(page.get_by_role("dialog", name="Stockfish won")).to_contain_text("Black wins on time")
    expect(page.get_by_role("timer")).to_have_text("0:00.0")
