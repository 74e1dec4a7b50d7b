import pytest

from tests.limits.loops import LOOPS, VARIABLES, check_a_classmate_beside

OTHER_LOOPS = [loop for loop in LOOPS if "rooms" not in loop]
"""test_dogs.py and test_maze.py have the loops that make rooms."""


@pytest.fixture(scope="module")
def nodes(start_shared_cluster):
    return start_shared_cluster(env=VARIABLES).nodes


@pytest.mark.parametrize("loop", OTHER_LOOPS)
def test_a_classmate_logs_in_plays_and_gets_a_review_beside_a_loop_on_another_node(nodes, loop):
    check_a_classmate_beside(loop, *nodes)
