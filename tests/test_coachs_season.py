"""A chess club's evening, and the next one a week later."""

import chess
import pytest
from playwright.sync_api import expect

from chess_app.tests.boards import Analyst
from chess_app.tests.puzzle_sets.pages import (
    Solver,
    expect_first_tries,
    open_results,
    set_puzzles,
    solutions,
)
from chess_app.tests.showing.pages import (
    Following,
    ask_for_a_move,
    expect_counts,
    play_answer,
    show_to_class,
)
from chess_app.tests.studies.pages import paste_study
from chess_app.tests.tournaments.club import enter_result, pair_and_start
from testkit.browser import PHONE, type_login
from testkit.layout import scrolls_sideways
from testkit.server import ADMIN
from tests.assignments.pages import expect_status
from tests.assignments.school import RunningClass
from tests.workshop.pages import press

LIST = "Name;Rating\nAda;1400\nBo;1150\nCy;1000\nDi;800\nEve;1300"
STUDY = """[Event "Openings: The centre"]
[ChapterName "The centre"]

1. e4 { <b>Take</b> the centre. [%cal Gd2d4] } 1... e5
(1... c5 { The Sicilian. } 2. Nf3 (2. c3)) 2. Bc4 *
"""


@pytest.mark.slow
def test_a_coach_teaches_sets_puzzles_and_keeps_a_ladder(start_hall, open_page):
    hall = start_hall()
    club = RunningClass(hall, "Ada", "Bo", "Cy", listed=LIST)
    coach = club.open(open_page, club.teacher, "/")

    def arrive(name, **options):
        return club.open(open_page, club.pupils[name], "/", **options)

    ada, bo = arrive("Ada"), arrive("Bo", device=PHONE)
    cy = teach(coach, hall, ada, bo, come_late=lambda: arrive("Cy"))

    coach.goto(f"{hall.lan_url}/classes/{club.id}/")
    puzzles, grid_url = solutions(hall, set_puzzles(coach, "Mate in one", 5)), coach.url
    solve(ada, hall, puzzles)
    solve(bo, hall, puzzles[:2], misses_first=True)

    open_ladder(coach, hall, club.id)
    pair_and_start(coach, ["Ada", "Bo", "Cy", "Di"], 1)
    expect(coach.locator(".pairings bdi")).to_have_text(["Bo", "Ada", "Di", "Cy"])
    grid_path = grid_url.removeprefix(hall.lan_url)
    for page in (coach, ada, bo, cy):
        page.close()

    let_a_week_pass(hall)
    coach = open_page(hall.lan_url + grid_path)
    type_login(coach, **ADMIN)
    for name, status in (("Ada", "Done"), ("Bo", "Begun"), ("Cy", "Not begun")):
        expect_status(coach, name, status)
    open_results(coach)
    for name, first_tries in (("Ada", "5 / 5"), ("Bo", "1 / 5"), ("Cy", "0 / 5")):
        expect_first_tries(coach, name, first_tries)

    coach.goto(f"{hall.lan_url}/classes/{club.id}/")
    coach.locator(".class-event", has_text="Club ladder").get_by_role("link").click()
    enter_result(coach, 1, "1–0")
    enter_result(coach, 2, "½–½")
    # The four who came are worth 6, 5, 4 and 3. A win adds the opponent's value, and a draw half.
    expect_ladder(coach, Bo="11.0", Ada="6.0", Cy="5.5", Di="5.0", Eve="")
    enter_result(coach, 1, "0–1")
    expect_ladder(coach, Ada="11.0", Cy="5.5", Bo="5.0", Di="5.0", Eve="")

    # By Glicko-2 from a deviation of 150, with no trace of the wrong result.
    coach.goto(f"{hall.lan_url}/chess/ratings/")
    expect(coach.locator(".ratings tbody tr")).to_have_text(
        ["1 Ada 1423? 1", "2 Eve 1300? 0", "3 Bo 1127? 1", "4 Cy 975? 1", "5 Di 825? 1"]
    )


def teach(coach, hall, ada, bo, come_late):
    """Gives the page of the pupil who came late."""
    paste_study(coach, hall.lan_url, STUDY)
    show_to_class(coach)
    followers = [Following(ada), Following(bo)]
    go_to(coach, "e4")
    for each in followers:
        each.expect_pieces(e4="wp")
        expect(each.page.get_by_text("<b>Take</b> the centre.").first).to_be_visible()
        expect(each.page.locator("[data-arrow=d2d4]")).to_have_count(1)
    go_to(coach, "c5")
    followers.append(Following(come_late()))
    for each in followers:
        each.expect_pieces(e4="wp", c5="bp", e5=None)
    assert not scrolls_sideways(bo)

    ask_for_a_move(coach)
    for each, move in zip(followers, (("g1", "f3"), ("g1", "f3"), ("d2", "d4")), strict=True):
        each.answer(*move)
    expect_counts(coach, Nf3=2, d4=1)
    play_answer(coach, "Nf3")
    Analyst(coach).expect_current("2.Nf3")
    for each in followers:
        each.expect_pieces(f3="wn", d4=None)
    press(coach, "Stop showing")
    expect(coach.get_by_role("button", name="Show to the class")).to_be_visible()
    return followers[-1].page


def go_to(coach, san):
    coach.locator("#move-list button", has_text=san).first.click()


def solve(page, hall, puzzles, *, misses_first=False):
    page.goto(hall.lan_url)
    page.get_by_role("link", name="Mate in one").last.click()
    solver = Solver(page)
    if misses_first:
        fen, [right] = puzzles[0]
        moves = (move.uci() for move in chess.Board(fen).legal_moves)
        solver.move(next(move for move in moves if move[:4] != right[:4]))
        solver.expect("Not that one")
    for _, moves in puzzles:
        solver.solve(moves)


def open_ladder(coach, hall, class_id):
    coach.goto(f"{hall.lan_url}/chess/tournaments/?class={class_id}")
    coach.get_by_label("Title").fill("Club ladder")
    for choice in ("[name=venue][value=boards]", "[name=system][value=keizer]", "[name=rated]"):
        coach.locator(choice).check()
    press(coach, "Open the tournament")
    coach.locator("#add-class").click()


def expect_ladder(coach, **points):
    expect(coach.locator(".ladder tbody bdi")).to_have_text(list(points))
    expect(coach.locator(".ladder tbody .points")).to_have_text(list(points.values()))


def let_a_week_pass(hall):
    """The hall is off meanwhile, and every date that it has stored grows a week older."""
    hall.stop()
    dates = hall.sql(
        "select t.name, c.name from sqlite_master t, pragma_table_info(t.name) c "
        "where t.type = 'table' and lower(c.type) = 'datetime'"
    )
    for table, column in dates:
        hall.sql(f"""update "{table}" set "{column}" = datetime("{column}", '-7 days')""")
    hall.start()
