from contextlib import ExitStack

import pytest

from tests.focus.lessons import Lesson


@pytest.fixture
def lesson(hall):
    return Lesson(hall)


@pytest.fixture
def connect(hall):
    """`connect(Follower, client, class_id)`: a socket that is closed after the test."""
    with ExitStack() as stack:
        yield lambda kind, *arguments, node=hall: stack.enter_context(kind(node, *arguments))
