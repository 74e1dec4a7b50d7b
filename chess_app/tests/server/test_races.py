import pytest

from chess_app.tests.races import Races


class TestOnOneNode(Races):
    @pytest.fixture
    def nodes(self, hall):
        return hall, hall
