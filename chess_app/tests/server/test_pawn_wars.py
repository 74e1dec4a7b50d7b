"""Pawn wars in a running hall: the computer's replies, programs, and a focus."""

import pytest

from chess_app.tests.lichess.programs import add_key
from chess_app.tests.people import Person, Tab
from testkit.server import fetch_ticket, post_form
from testkit.waiting import wait_until
from tests.focus.lessons import WORKSHOP, Lesson, bearer, is_refused

PAGE = "/chess/learn/pawn-wars/"
WAR = {"variant": "pawnWars", "color": "w", "clock": ""}


def key_in(url):
    return url.split("/")[-2]


def offer(client, to, **terms):
    return post_form(client, "/chess/challenge/", {"to": to, "color": "w", **terms})


@pytest.mark.parametrize("level", [1, 3])
def test_the_computer_replies_and_lets_a_move_be_taken_back(hall, level):
    ada = Person(hall)
    tab = ada.sit(key_in(ada.post(f"{PAGE}start", level=level).headers["location"]))
    assert tab.order("move", "e2e4", 0) is None
    tab.until(lambda state: len(state["moves"]) == 2)
    assert tab.order("takeback", True, 2) is None
    tab.until(lambda state: state["moves"] == [])
    assert tab.order("move", "g1f3", 0) == "illegalMove"


def test_the_lichess_api_knows_no_pawn_war(hall):
    ada, bo = Person(hall), Person(hall, "Bo", has_account=True)
    program = hall.client(headers=bearer(add_key(hall, bo.id)[0]))
    key = ada.challenge(bo.id, **WAR)
    assert program.get("/api/challenge").json() == {"in": [], "out": []}
    for answer in ("accept", "decline", "cancel"):
        assert "standard chess only" in program.post(f"/api/challenge/{key}/{answer}").text
    bo.answer(key).raise_for_status()
    assert program.get("/api/account/playing").json()["nowPlaying"] == []
    for path in (f"/api/board/game/stream/{key}", f"/game/export/{key}"):
        assert "standard chess only" in program.get(path).json()["error"]

    tab = ada.sit(key)
    assert tab.order("move", "e2e4", 0) is None
    actions = "move/e7e5 resign abort draw/yes takeback/yes claim-victory claim-draw chat"
    for action in actions.split():
        assert "standard chess only" in program.post(f"/api/board/game/{key}/{action}").text
    assert bo.sit(key).order("move", "d7d5", 1) is None


def test_a_focus_on_pawn_wars_leaves_them_running_and_shuts_other_chess(start_hall):
    hall = start_hall()
    lesson = Lesson(hall)
    ann, otto = lesson.pupil("Ann"), lesson.pupil("Otto")
    war, game, late = (key_in(offer(ann, "link", **terms).json()["url"]) for terms in (WAR, {}, {}))
    for key in (war, game):
        post_form(otto, f"/chess/challenge/{key}/accept", {}).raise_for_status()
    waiting = key_in(offer(ann, otto.id, **WAR).json()["url"])
    lesson.focus(assignment=lesson.assign("Pawns", "pawn-wars:person"))

    reason = "select reason from chess_app_game where key = ?"
    wait_until(lambda: hall.sql(reason, game) == [("lesson",)])
    assert Tab(hall, war, fetch_ticket(ann)).order("move", "e2e4", 0) is None
    still_open = hall.sql("select key from chess_app_challenge where status = 'open'")
    assert still_open == [(waiting,)]
    assert is_refused(offer(ann, otto.id))
    assert is_refused(post_form(otto, f"/chess/challenge/{late}/accept", {}))
    assert is_refused(ann.get(f"{PAGE}{game}/", follow_redirects=True))

    lesson.focus(WORKSHOP)
    wait_until(lambda: hall.sql(reason, war) == [("lesson",)])
