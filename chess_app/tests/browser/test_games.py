"""Games in Chromium against real Stockfish, by mouse, by touch and by keyboard."""

import re

import chess
from playwright.sync_api import expect

from chess_app.tests.driving import BEFORE_SCHOLARS_MATE, Seat, set_moves, winning_moves
from testkit.browser import OUTAGE, PHONE, SMALL, TRICKY_NAME, serious_barriers

BLACK_MUST_PROMOTE = "7K/8/6k1/8/8/8/p7/8 b - - 0 1"


def play_to_the_end(seat, make_move):
    def next_turn():
        expect(seat.page.locator("#status")).not_to_contain_text("thinking")
        return seat.state()

    for move in winning_moves(next_turn):
        made = seat.page.locator("#move-list li button").count()
        make_move(move)
        seat.page.locator("#move-list li button").nth(made).wait_for()
    expect(seat.page.get_by_role("dialog", name="You won!")).to_be_visible()


def squares(move):
    return chess.square_name(move.from_square), chess.square_name(move.to_square)


def promote(page, move, press):
    if move.promotion:
        press(page.get_by_role("button", name=chess.piece_name(move.promotion)))


def test_a_game_is_won_by_dragging_and_its_score_survives_a_restart(start_hall, open_page):
    hall = start_hall()
    seat = Seat(open_page(device=SMALL, allow=OUTAGE), hall, name=TRICKY_NAME)
    page = seat.page
    expect(page.locator("#player .name")).to_have_text(TRICKY_NAME)

    def drag(move):
        source, target = map(seat.square, squares(move))
        source.drag_to(target)
        promote(page, move, lambda button: button.click())

    play_to_the_end(seat, drag)
    expect(page.locator("#scoreboard .mine")).to_contain_text(TRICKY_NAME)
    expect(page.locator(".check")).to_have_attribute("aria-label", re.compile("black king"))
    assert serious_barriers(page) == []

    hall.restart()
    page.reload()
    expect(page.locator("#scoreboard .mine")).to_contain_text(TRICKY_NAME)
    page.get_by_role("link", name="Play again").click()
    expect(page.locator(".playing-as bdi")).to_have_text(TRICKY_NAME)
    page.get_by_role("slider").press("End")
    expect(page.locator("#level-title")).to_have_text("Level 8 · Hard")
    page.get_by_label("Black").check()
    page.get_by_role("button", name="Play!").click()
    seat.expect_moves(1)
    expect(page.locator("#opponent")).to_contain_text("Hard")
    expect(page.get_by_role("gridcell").first).to_have_attribute("data-square", "h1")


def test_an_ending_is_won_by_touch_on_a_phone(hall, open_page):
    seat = Seat(open_page(device=PHONE), hall, side="Black", fen=BLACK_MUST_PROMOTE)
    assert seat.page.evaluate("document.documentElement.scrollWidth") == 360
    assert serious_barriers(seat.page) == []

    def tap(move):
        for square in squares(move):
            seat.square(square).tap()
        promote(seat.page, move, lambda button: button.tap())

    play_to_the_end(seat, tap)


def test_a_game_is_won_by_keyboard_alone(hall, open_page):
    page = open_page(f"{hall.lan_url}/chess/")
    seat = Seat(page)

    def tab_to(selector):
        for _ in range(40):
            if page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
                return
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab does not reach {selector}")

    tab_to("a.primary")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    tab_to("[name=username]")
    page.keyboard.type("Keys")
    tab_to("[name=level]")
    page.keyboard.press("ArrowLeft")
    tab_to("button.primary")
    page.keyboard.press("Enter")
    seat.wait_for_turn()

    tab_to("[role=gridcell]")
    for key in ("ArrowLeft", "Enter", "ArrowUp", "ArrowUp"):
        page.keyboard.press(key)
    expect(page.locator(":focus")).to_have_attribute("aria-label", "d4, can move here")
    page.keyboard.press("Enter")
    expect(page.get_by_role("log")).to_contain_text("White: pawn d2 to d4.Black: ")

    tab_to("#typed")
    page.keyboard.type("Ke9\n")
    expect(page.locator("#remark")).to_contain_text("not a legal move")

    set_moves(hall, seat.state()["game"], BEFORE_SCHOLARS_MATE)
    page.reload()
    seat.wait_for_turn()
    tab_to("#typed")
    page.keyboard.type("Qxf7#\n")
    expect(page.get_by_role("dialog", name="You won!")).to_be_visible()
    expect(page.get_by_role("log")).to_contain_text("White wins by checkmate.")
