import pytest

from chess_app.tests.races import Races


@pytest.fixture(scope="module")
def nodes(start_shared_cluster):
    return start_shared_cluster().nodes


class TestOnTwoNodes(Races):
    pass
