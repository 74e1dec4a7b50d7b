import re

from playwright.sync_api import expect

from chess_app.library.shipped import shipped_puzzles
from chess_app.tests.boards import Analyst
from chess_app.tests.driving import MATE_IN_ONE
from chess_app.tests.puzzle_sets.clients import FORK
from chess_app.tests.puzzle_sets.pages import (
    Solver,
    expect_first_tries,
    give,
    open_results,
    set_puzzles,
    solutions,
)
from testkit.browser import PHONE, SHORT_PHONE, serious_barriers
from testkit.layout import scrolls_sideways
from tests.assignments.school import RunningClass
from tests.focus.pages import set_focus
from tests.workshop.pages import press

BLACK_PROMOTES = "4k3/7p/8/8/8/8/2Q1p1K1/8 b - - 0 1"


def check(page):
    assert serious_barriers(page) == []
    assert not scrolls_sideways(page)


def test_a_coach_sets_puzzles_from_the_library_and_a_pupil_in_a_focus_solves_them(hall, open_page):
    school = RunningClass(hall, "Ann", "Otto")
    coach = school.open(open_page, school.teacher, f"/classes/{school.id}/")
    key = set_puzzles(coach, "Mate in two", 2)
    check(coach)
    set_focus(coach, assignment="Mate in two")
    ann = Solver(
        school.open(open_page, school.pupils["Ann"], f"/chess/sets/{key}/solve/", device=PHONE)
    )
    for _fen, moves in solutions(hall, key):
        ann.solve(moves)
    expect(ann.page.get_by_role("link", name="Back to the assignment")).to_be_focused()
    expect(ann.page.get_by_text("All done!")).to_be_visible()
    check(ann.page)
    ann.page.reload()
    ann.expect("You have done all of these puzzles.")
    open_results(coach)
    expect_first_tries(coach, "Ann", "2 / 2")
    coach.get_by_role("link", name="Open the set").click()
    check(coach)
    coach.get_by_role("link", name="Try").last.click()
    expect(coach.locator("#place")).to_have_text("· 2 / 2")
    check(coach)


def test_a_coachs_own_positions_with_a_slip_a_miss_a_reload_and_help(hall, open_page):
    school = RunningClass(hall, "Bo")
    coach = school.open(open_page, school.teacher, f"/chess/sets/?class={school.id}", device=PHONE)
    check(coach)
    board = Analyst(coach)
    for fen, moves, button in [
        (BLACK_PROMOTES, ("e1=N+", "Kf2", "Nxc2"), "Make the set"),
        (FORK[0], ("Nc7+", "Kd7", "Nxa8"), "Add to the set"),
    ]:
        coach.get_by_role("link", name="Open the board").click()
        coach.locator(".aside").get_by_role("button", name="Paste FEN or PGN").click()
        coach.locator("#pasted").fill(fen)
        board.press("Put on the board")
        expect(coach.locator("#fen")).to_have_value(fen)
        board.type("Kf8" if fen == BLACK_PROMOTES else "Kf1")
        coach.keyboard.press("ArrowLeft")
        board.type(*moves)
        expect(coach.get_by_role("button", name="Save as a study")).to_have_count(0)
        press(coach, button)
    expect(coach.get_by_text("Solution: 1. Nc7+ Kd7 2. Nxa8")).to_be_visible()
    check(coach)
    key = give(coach)

    page = school.open(open_page, school.pupils["Bo"], f"/chess/sets/{key}/solve/", device=PHONE)
    bo = Solver(page)
    bo.move("e2e1q")
    bo.expect("Not that one")
    check(page)
    page.reload()
    bo.solve(["e2e1n", "e1c2"])
    expect(page.get_by_role("button", name="Puzzle 1: Solved after a miss")).to_be_visible()
    page.get_by_label("Type a move").fill("Nc7")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Black: king e8 to d7.")).to_be_visible()
    press(page, "Hint")
    expect(page.get_by_text("Move the piece on c7.")).to_be_visible()
    expect(page.get_by_label("Type a move")).to_be_focused()
    press(page, "Show the answer")
    expect(page.locator("[data-arrow=c7a8]")).to_be_attached()
    check(page)
    bo.solve(["c7a8"])

    open_results(coach)
    expect_first_tries(coach, "Bo", "0 / 2")
    expect(coach.get_by_role("img", name="Needed the answer")).to_be_visible()
    check(coach)
    coach.get_by_role("link", name="1... e1=Q").click()
    board.expect_current("e1=Q")


def test_a_new_child_is_offered_themes_and_one_with_a_mistake_gets_that(hall, open_page):
    school = RunningClass(hall, "Cy")
    page = school.open(open_page, school.pupils["Cy"], "/chess/puzzles/", device=SHORT_PHONE)
    cy = Solver(page)
    cy.expect("No puzzles yet")
    check(page)
    with page.expect_response(re.compile("library/next.json")) as dealt:
        page.get_by_role("link", name="Mate in one").click()
    cy.solve(find_shipped(dealt.value.json()["fen"]).moves)
    expect(page.get_by_text("Solved so far: 1")).to_be_visible()
    check(page)

    hall.sql(
        "insert into chess_puzzles_puzzle (player_id, ply, fen, last_move, played, best, chances, "
        "attempts, solves, streak, due) values (?, 0, ?, '', 'a1a2', 'a1a8', 100, 0, 0, 0, ?)",
        *(school.pupils["Cy"].player_id, MATE_IN_ONE, "2020-01-01"),
    )
    page.get_by_role("link", name="Other puzzles").click()
    cy.move("a1a2")
    cy.expect("Not that one")
    press(page, "Try again")
    cy.move("a1a8")
    cy.expect("Right!")
    expect(page.locator(".square.right")).to_have_attribute("data-square", "a8")
    expect(page.locator("#next")).to_be_in_viewport(ratio=1)


def find_shipped(fen):
    return next(each for each in shipped_puzzles() if each.fen == fen)
