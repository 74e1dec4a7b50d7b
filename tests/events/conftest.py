import pytest

from chess_app.tests.tournaments.conftest import quick_pairing  # noqa: F401
from tests.classes.conftest import ann, class_7b, new_class, new_teacher, teacher  # noqa: F401
from tests.events.kinds import KINDS


@pytest.fixture(params=KINDS, ids=lambda kind: kind.__name__)
def kind_class(request):
    return request.param


@pytest.fixture
def kind(kind_class, db, quick_pairing):  # noqa: F811
    """For tests in this process."""
    return kind_class


@pytest.fixture
def cup(kind):
    """An event that a guest has opened."""
    return kind()


@pytest.fixture
def played(cup):
    """It goes on. Its `winner` has beaten its `loser`, and both are called Anna."""
    cup.loser, cup.winner = cup.join("Anna"), cup.join("Anna")
    cup.play(cup.winner, cup.loser)
    return cup


@pytest.fixture
def ended(played):
    played.do("end")
    assert played.state["over"]
    assert [row[:2] for row in played.standings()] == [(1, "Anna 2"), (2, "Anna")]
    return played
