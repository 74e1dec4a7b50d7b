import pytest
from playwright.sync_api import expect

from chess_app.tests.boards import Analyst
from chess_app.tests.driving import begin
from chess_app.tests.people import Person
from chess_app.tests.puzzle_sets.pages import open_results, set_puzzles
from chess_app.tests.showing.pages import ask_for_a_move, show_to_class
from chess_app.tests.studies.pages import paste_study
from testkit.nights import ScriptedNight
from testkit.server import post_form
from tests.assignments.school import RunningClass
from tests.workshop.pages import press

pytestmark = pytest.mark.slow

TWO_GAMES = "1. e4 {Best by test.} e5 (1... c5) 1-0\n\n1. d4 d5 0-1"
LADDER = {"title": "Cup", "venue": "boards", "system": "keizer", "minutes": 5, "increment": 3}


def test_every_page_of_chess(hall, tour):
    visit_a_players_pages(hall, tour)
    visit_a_coachs_pages(hall, tour)
    tour.assert_clean("chess")


def visit_a_players_pages(hall, tour):
    ada, bo = Person(hall, has_account=True), Person(hall, "Bo")
    page = tour.open(ada.client)
    tour.walk(page, "/welcome_page.html", r"/(chess/|imprint|settings)")
    tour.visit(page, f"/chess/challenge/{bo.challenge()}/")

    page.goto(f"{hall.lan_url}/chess/board/")
    for tab in ("Comment", "Draw", "Board"):
        Analyst(page).tab(tab)
        tour.look(page)
    page.goto(f"{hall.lan_url}/chess/review/")
    page.locator("[name=pgn]").fill(TWO_GAMES)
    for _ in ("the choice of a game", "its review"):
        with page.expect_navigation():
            page.locator("main form button").first.click()
        tour.look(page)

    ladder = post_form(ada.client, "/chess/tournaments/", LADDER).headers["location"]
    ada.post(f"{ladder}organise", action="add", names="Cy\nDi")
    tour.visit(page, ladder, f"{ladder}boards/")
    begin(ada.client)
    tour.visit(page, "/game", f"/chess/game/{ada.begin(bo)}/")
    night = ScriptedNight(hall, {"chess_app": {"minutes": 60, "level": 1, "rounds": 0}})
    night.join("Cy")
    night.order("start", stage=night.keys[0])
    tour.visit(page, f"/chess/screen/{night.keys[0]}/")


def visit_a_coachs_pages(hall, tour):
    club = RunningClass(hall, "Ann", listed="Name;Rating\nAnn;900")
    coach, pupil = tour.open(club.teacher), tour.open(club.pupils["Ann"])
    coach.goto(f"{hall.lan_url}/classes/{club.id}/")
    key = set_puzzles(coach, "Mate in one")
    open_results(coach)
    expect(coach.get_by_role("heading", name="Who solved what")).to_be_visible()
    tour.look(coach)
    tour.walk(coach, "/chess/sets/", "/chess/(sets|library)/")
    tour.visit(pupil, f"/chess/ratings/{club.pupils['Ann'].player_id}/")
    tour.visit(pupil, f"/chess/sets/{key}/solve/")

    paste_study(coach, hall.lan_url, TWO_GAMES)
    study = coach.url.removeprefix(hall.lan_url).partition("#")[0].partition("?")[0]
    show_to_class(coach)
    ask_for_a_move(coach)
    tour.look(coach)
    expect(pupil.get_by_text("You have one try.")).to_be_visible()
    tour.look(pupil)
    tour.visit(tour.open(club.teacher), f"/chess/show/{club.id}/screen/")
    press(coach, "Stop showing")
    tour.visit(coach, f"{study}delete")
