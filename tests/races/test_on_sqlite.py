"""A request is overtaken, between its SQL statements, by itself and by its player's deletion."""

import pytest

from tests.races.checks import race
from tests.races.racing import FLAGS, VARIABLES
from tests.races.routes import scripts_by_name

SCRIPTS = scripts_by_name()


@pytest.fixture(scope="module")
def hall(start_shared_hall):
    return start_shared_hall(*FLAGS, server="uvicorn", env=VARIABLES)


@pytest.mark.parametrize("name", SCRIPTS)
def test_no_race(hall, name):
    race(hall, SCRIPTS[name])
