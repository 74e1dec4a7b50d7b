"""The analysis board, in Chromium."""

import re
from pathlib import Path

import chess.pgn
from playwright.sync_api import expect

from chess_app.tests.boards import Analyst
from chess_app.tests.driving import MATE_IN_ONE, Seat
from chess_app.tests.people import Person
from testkit.browser import PHONE, TRICKY_NAME, open_with_cookies, serious_barriers
from testkit.gestures import double_tap, finger_on
from testkit.layout import scrolls_sideways

REFUSED = "status of 400"


def open_board(hall, open_page, **options):
    return Analyst(open_page(f"{hall.lan_url}/chess/board/", **options))


def test_moves_become_variations_that_are_reordered_deleted_and_downloaded(hall, open_page):
    board = open_board(hall, open_page)
    page, keys = board.page, board.page.keyboard
    board.drag("e2", "e4")
    board.click("e7", "e5")
    keys.press("ArrowLeft")
    board.type("c5", "Nf3")
    board.expect_moves(["e4", "e5", "1…c5", "2.Nf3"])
    for key in ("Home", "ArrowRight", "ArrowDown", "ArrowRight"):
        keys.press(key)
    board.expect_current("1…c5")
    expect(page.locator("#spoken")).to_have_text("A variation. Black: pawn c7 to c5.")
    board.press("Make main line")
    board.expect_moves(["e4", "c5", "1…e5", "Nf3"])
    double_tap(page.get_by_role("button", name="Delete from here"))
    board.expect_moves(["e4", "e5"])
    keys.press("Control+z")
    board.expect_current("c5")

    board.tab("Comment")
    page.locator("#move-comment").press_sequentially(f"{TRICKY_NAME} f")
    board.press("A good move.")
    board.drag("g1", "f3", button="right")
    keys.down("Shift")
    board.drag("d4", "d4", button="right")
    keys.up("Shift")
    keys.press("f")
    page.reload()
    board.expect_current("c5!")
    expect(page.locator("#move-list .words")).to_have_text(f"{TRICKY_NAME} f")
    expect(page.locator(".pen-G[data-arrow=g1f3], .pen-R[data-circle=d4]")).to_have_count(2)
    expect(page.get_by_role("gridcell").first).to_have_attribute("data-square", "h1")
    assert serious_barriers(page) == []
    assert page.evaluate("document.documentElement.scrollHeight") == 720

    board.tab("Board")
    with page.expect_download() as download:
        board.press("Download PGN")
    with Path(download.value.path()).open(encoding="utf-8") as file:
        sicilian, other = chess.pgn.read_game(file).next().variations
    assert (sicilian.san(), sicilian.nags, other.san()) == ("c5", {1}, "e5")
    assert {arrow.pgn() for arrow in sicilian.arrows()} == {"Gg1f3", "Rd4"}


def test_a_position_is_set_up_and_drawn_on_with_a_finger_and_keys(hall, open_page):
    board = open_board(hall, open_page, device=PHONE, allow=REFUSED)
    page = board.page
    board.tab("Board")
    board.press("Set up a position")
    dialog = page.get_by_role("dialog")

    def put(piece, square):
        dialog.get_by_role("radio", name=piece).check()
        dialog.locator(f"[role=gridcell][data-square={square}]").tap()

    board.press("Empty board")
    put("white king", "e1")
    put("white pawn", "a7")
    board.press("Put on the board")
    expect(dialog.get_by_role("alert")).to_contain_text("a king is missing")
    assert serious_barriers(page) == []
    put("black king", "h6")
    put("white rook", "h1")
    dialog.get_by_label("White O-O", exact=True).check()
    dialog.get_by_label("Black to move").check()
    board.press("Put on the board")
    expect(page.locator("#fen")).to_have_value("8/P7/7k/8/8/8/8/4K2R b K - 0 1")
    for square in ("h6", "g6", "a7", "a8"):
        board.square(square).tap()
    board.press("Knight")
    board.expect_moves(["Kg6", "a8=N"])

    board.tab("Draw")
    page.get_by_label("Blue").check()
    board.square("e1").tap()
    with finger_on(board.square("h1"), down=-2 * board.square("h1").bounding_box()["height"]):
        expect(page.locator("[data-arrow=h1h3]")).to_have_count(1)
    board.square("e2").focus()
    for key in ("Enter", "ArrowUp", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#spoken")).to_have_text("Blue: an arrow from e2 to e3.")
    expect(page.locator("#board .pen-B")).to_have_count(3)
    expect(board.square("h1")).to_have_accessible_name("h1, white rook")
    assert not scrolls_sideways(page)
    board.press("Erase arrows and circles")
    expect(page.locator("#board .pen-B")).to_have_count(0)


def test_a_pasted_game_can_be_undone_and_goes_with_its_owner(hall, open_page):
    ada = Person(hall, "Ada", has_account=True)
    address = f"{hall.lan_url}/chess/board/"
    board = Analyst(open_with_cookies(open_page, ada.client, address, allow=REFUSED))
    page = board.page
    board.type("a3")
    board.paste("1. e4 e4")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("e4")
    page.locator("#pasted").fill(f'1. d4 *\n\n[White "{TRICKY_NAME}"]\n\n1. e4 (1. c4 $5) *')
    board.press("Put on the board")
    page.get_by_role("button", name=TRICKY_NAME).click()
    board.expect_moves(["e4", "1.c4!?"])
    board.press("Undo")
    board.expect_moves(["a3"])

    page.goto(f"{hall.lan_url}/profile/")
    page.get_by_role("button", name="Log out").click()
    expect(page.get_by_role("link", name="Log in").first).to_be_visible()
    page.goto(address)
    board.type("h3")
    board.expect_moves(["h3"])


def test_best_moves_ask_about_a_scored_game_and_drop_a_late_answer(hall, open_page):
    seat = Seat(open_page(allow=f"{REFUSED}|ERR_ABORTED"), hall)
    page, board = seat.page, Analyst(seat.page)
    page.goto(f"{hall.lan_url}/chess/board/")
    board.paste(MATE_IN_ONE)
    board.expect_pieces(g6="wk")
    switch, lines = page.get_by_role("switch"), page.locator("#engine-lines button")
    switch.click()
    board.press("Cancel")
    expect(switch).not_to_be_checked()
    assert not seat.state()["practice"]
    switch.click()
    board.press("Yes, practise")
    expect(lines.first).to_have_text("#1 1.Ra8#")
    assert seat.state()["practice"]
    assert serious_barriers(page) == []
    lines.first.click()
    board.expect_current("Ra8#")
    expect(page.locator("#engine-status")).to_have_text("There is no move to play.")

    page.keyboard.press("Home")
    page.route("**/lines", lambda route: None)
    with page.expect_request("**/lines"):
        board.type("Rb1")
    with page.expect_event("requestfailed", lambda request: request.url.endswith("/lines")):
        page.keyboard.press("Home")
    expect(lines.first).to_have_text("#1 1.Ra8#")


def test_moves_are_tried_in_a_review_and_the_game_stays(hall, open_page):
    board = Analyst(open_page(f"{hall.lan_url}/chess/review/"))
    page = board.page
    page.get_by_label("Paste PGN").fill("1. e4 {Best by test} (1. d4) e5 2. Qh5 Ke7 3. Qxe5# 1-0")
    board.press("Review")
    expect(page.locator("#accuracy td").last).to_contain_text("%")
    expect(page.locator("#move-list .remarks").first).to_contain_text("Best by test1.d4")
    page.goto(page.url.split("#")[0] + "#4")
    board.expect_current("Ke7??")
    expect(page.get_by_role("button", name="Delete from here")).to_be_disabled()
    page.keyboard.press("ArrowDown")
    board.expect_current(re.compile("^2…"))
    board.type("a3")
    expect(page.locator("#comment")).to_contain_text("This was not played in the game.")
    board.press("Make main line")
    expect(page.locator("#page-message")).to_contain_text("stay as they were played")
    expect(page).to_have_url(re.compile("#3$"))
    page.reload()
    board.expect_current("3.a3")
    page.locator("#graph").click(position={"x": 1, "y": 20})
    page.keyboard.press("End")
    board.expect_current("Qxe5#")
    assert page.evaluate("document.documentElement.scrollHeight") == 720


def test_the_wheel_steps_and_so_do_the_arrows_while_no_move_is_half_typed(hall, open_page):
    board = Analyst(open_page(f"{hall.lan_url}/chess/board/"))
    board.type("e4", "e5", "Nf3")
    field = board.page.locator("#typed")
    field.press("ArrowLeft")
    board.expect_current("e5")
    field.press_sequentially("f4")
    field.press("ArrowLeft")
    expect(field).to_have_value("f4")
    board.square("d4").hover()
    board.page.mouse.wheel(0, -100)
    board.expect_current("e4")
