"""A frame about a class's board is true also if the board changes while it is read."""

import json
from itertools import count

import chess
import pytest
from django.contrib.auth.models import User
from django.db import connection

from chess_app.showing.feeds import board_feed, leader_feed
from chess_app.showing.models import Showing
from gamehall.classes.cards import new_sheet
from gamehall.classes.importing import import_pupils
from gamehall.classes.lists.columns import Listed
from gamehall.classes.models import Classroom


@pytest.fixture
def showing(db):
    """Its question `q` has one answer, which is revealed."""
    teacher, classroom = User.objects.create(username="ms.roth"), Classroom(name="7b")
    import_pupils(classroom, [Listed(1, "Ann", "Lee")], new_sheet(), teacher)
    showing = Showing.objects.create(
        classroom=classroom, teacher=teacher, fen=chess.STARTING_FEN, question="q", is_revealed=True
    )
    showing.answers.create(player=classroom.players().get(), move="e2e4")
    return showing


@pytest.mark.parametrize("feed", [board_feed, leader_feed], ids=["class", "teacher"])
@pytest.mark.parametrize("next_question", ["", "next"])
@pytest.mark.parametrize("statement", range(4))
def test_a_question_that_ends_meanwhile_has_its_own_answers(
    showing, feed, next_question, statement
):
    statements = count()

    def end_the_question_first(execute, *arguments):
        if next(statements) == statement:
            showing.drop_question()
            showing.question = next_question
            showing.save()
        return execute(*arguments)

    with connection.execute_wrapper(end_the_question_first):
        frame = feed.read(showing.pk)

    _, state = json.loads(frame.removeprefix("42"))
    ended = {"id": "q", "isRevealed": True, "answered": 1, "counts": [["e2e4", 1]]}
    begun = {"id": "next", "isRevealed": False, "answered": 0, "counts": []}
    assert state["question"] in (ended, begun if next_question else None)
