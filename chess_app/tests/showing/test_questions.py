"""A class is asked for a move."""

from concurrent.futures import ThreadPoolExecutor

import chess
import pytest

from chess_app.tests.showing.sockets import Coach, Follower, OpenPage, after
from testkit.server import post_form


@pytest.fixture
def coach(lesson, connect):
    """Has asked the question `q` after 1. e4."""
    coach = connect(Coach, lesson.teacher, lesson.id).begin()
    assert coach.order("ask", "q", after("e2e4")) is None
    return coach


def test_the_teacher_sees_the_counts_and_the_class_only_once_revealed(lesson, connect, coach):
    clients = lesson.pupil(), lesson.pupil("Otto")
    ann, otto, screen = (connect(Follower, each, lesson.id) for each in (*clients, lesson.teacher))
    for client in clients:
        connect(OpenPage, client).call("here", f"/chess/show/{lesson.id}/")
    assert ann.order("answer", "q", "c7c5") is None
    state = coach.with_answers(1)
    assert (state["question"]["counts"], state["following"], state["waiting"]) == (
        [["c7c5", 1]],
        *(2, 1),
    )
    for follower in (otto, screen):
        assert follower.question(answered=1)["counts"] == []
        assert "c7c5" not in follower.heard

    assert otto.order("answer", "q", "c7c5") is None
    assert coach.with_answers(2)["waiting"] == 0
    assert coach.order("reveal", "q") is None
    for follower in (ann, otto, screen):
        assert follower.question(isRevealed=True)["counts"] == [["c7c5", 2]]
    assert all("Ann" not in each.heard for each in (coach, otto, screen))

    assert coach.order("endQuestion", "q", after("e2e4", "c7c5")) is None
    assert screen.board(lastMove="c7c5")["question"] is None
    assert coach.order("ask", "next", after("e2e4", "c7c5")) is None
    assert screen.question(id="next") == {
        "id": "next",
        "isRevealed": False,
        "answered": 0,
        "counts": [],
    }


def test_only_a_pupils_first_legal_move_counts(lesson, connect, coach):
    client = lesson.pupil()
    ann, second_tab = (connect(Follower, client, lesson.id) for _ in range(2))
    assert ann.order("answer", "q", "e2e4") == ann.order("answer", "q", "e7e4") == "illegalMove"
    assert ann.order("answer", "q", "Nf6") == "malformedMove"
    assert ann.order("answer", "old", "e7e5") == "tooLate"
    assert ann.order("answer", "q", "e7e5") is ann.order("answer", "q", "e7e5") is None
    assert second_tab.until("answers") == {"q": "e7e5"}
    assert second_tab.order("answer", "q", "d7d5") == "answered"
    for teacher in (coach, connect(Follower, lesson.teacher, lesson.id)):
        assert teacher.order("answer", "q", "e7e5") == "forbidden"
    for order in (("reveal", "q"), ("endQuestion", "q", after()), ("ask", "own", after())):
        assert ann.order(*order) == "forbidden"
    coach.order("reveal", "q")
    assert (
        connect(Follower, lesson.pupil("Otto"), lesson.id).order("answer", "q", "e7e5") == "tooLate"
    )
    assert coach.with_answers(1)["question"]["counts"] == [["e7e5", 1]]
    assert '"e7e5"' in client.get("/profile/data.json").text


def test_of_tabs_that_answer_at_once_one_counts(lesson, connect, coach):
    client, moves = lesson.pupil(), [f"{file}7{file}6" for file in "abcdef"]
    tabs = [connect(Follower, client, lesson.id) for _ in moves]
    with ThreadPoolExecutor(len(tabs)) as pool:
        refusals = [*pool.map(lambda tab, move: tab.order("answer", "q", move), tabs, moves)]
    assert refusals.count("answered") == len(moves) - 1
    assert coach.with_answers(1)["question"]["counts"] == [[moves[refusals.index(None)], 1]]


def test_the_class_stays_at_the_question_while_the_teacher_looks_ahead(lesson, connect, coach):
    ann = connect(Follower, lesson.pupil(), lesson.id)
    secret = after("e2e4", "c7c5", comment="The Sicilian")
    for order in (("show", secret), ("ask", "again", secret), ("endQuestion", "old", secret)):
        assert coach.order(*order) is None
    connect(Coach, lesson.teacher, lesson.id).begin("e2e4", "c7c5").order("resume", "tab")
    assert (
        coach.order("resume", "tab") is coach.order("show", after("e2e4", shapes=["Rd4"])) is None
    )
    assert ann.board(shapes=["Rd4"])["question"]["id"] == "q"
    assert "c7c5" not in ann.heard and "Sicilian" not in ann.heard


def test_after_revealing_the_teachers_next_move_ends_the_question(lesson, connect, coach):
    ann = connect(Follower, lesson.pupil(), lesson.id)
    ann.order("answer", "q", "a7a5")
    assert coach.order("reveal", "q") is coach.order("show", after("e2e4", "c7c5")) is None
    assert ann.board(lastMove="c7c5")["question"] is None
    coach.order("ask", "next", after("e2e4"))
    assert ann.question(id="next")["answered"] == 0


def test_a_position_without_moves_is_no_question(lesson, connect):
    coach = connect(Coach, lesson.teacher, lesson.id).begin()
    assert coach.order("ask", "q", after("f2f3", "e7e5", "g2g4", "d8h4")) == "noMoves"


def test_a_suspended_pupils_answer_is_not_counted(lesson, connect, coach):
    ann = lesson.pupil()
    connect(Follower, ann, lesson.id).order("answer", "q", "a7a5")
    assert coach.with_answers(1)["pupils"] == 2
    post_form(lesson.teacher, f"/classes/{lesson.id}/pupils/{ann.id}/", {"action": "suspend"})
    assert coach.with_answers(0)["pupils"] == 1


def test_the_class_has_no_best_moves_until_the_answers_are_revealed(lesson, coach):
    def lines_for(client):
        return post_form(client, "/chess/board/lines", {"fen": chess.STARTING_FEN})

    ann = lesson.pupil()
    assert "while your teacher asks" in lines_for(ann).text
    assert lines_for(lesson.teacher).json()["lines"]
    coach.order("reveal", "q")
    assert lines_for(ann).json()["lines"]
