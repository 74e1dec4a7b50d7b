import pytest

from tests.limits.loops import LOOPS, VARIABLES, check_a_classmate_beside


@pytest.fixture(scope="module")
def nodes(start_shared_cluster):
    return start_shared_cluster(env=VARIABLES).nodes


@pytest.mark.parametrize("loop", LOOPS)
def test_a_classmate_logs_in_plays_and_gets_a_review_beside_a_loop_on_another_node(nodes, loop):
    check_a_classmate_beside(loop, *nodes)
