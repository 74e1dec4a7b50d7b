import pytest

from chess_app.tests.puzzle_sets.clients import BACK_RANK, FORK, add_position
from tests.assignments.clients import set_work
from tests.classes.conftest import (  # noqa: F401
    ann,
    class_7b,
    club,
    new_class,
    new_teacher,
    teacher,
)


@pytest.fixture
def two(teacher, class_7b):  # noqa: F811
    """A set of the `fork` and the `mate`, which 7b has as its `assignment`."""
    made = add_position(teacher, *FORK)
    add_position(teacher, *BACK_RANK, to=made)
    made.fork, made.mate = made.puzzles.all()
    made.assignment = set_work(teacher, class_7b, made.task_id)
    return made
