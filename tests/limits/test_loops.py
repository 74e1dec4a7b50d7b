import pytest

from tests.limits.loops import LOOPS, VARIABLES, check_a_classmate_beside


@pytest.fixture(scope="module")
def hall(start_shared_hall):
    return start_shared_hall(env=VARIABLES)


@pytest.mark.parametrize("loop", LOOPS)
def test_a_classmate_logs_in_plays_and_gets_a_review_beside_a_loop(hall, loop):
    check_a_classmate_beside(loop, hall, hall)
