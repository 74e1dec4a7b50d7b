import pytest

from tests.assignments.clients import CORNER, STREET, set_work
from tests.classes.conftest import (  # noqa: F401
    ann,
    class_7b,
    club,
    new_class,
    new_teacher,
    teacher,
)


@pytest.fixture
def week(teacher, class_7b):  # noqa: F811
    """An assignment of 7b with two lessons."""
    return set_work(teacher, class_7b, STREET, CORNER)
