"""The same races where transactions overlap, so that a rival can come in during one."""

import pytest

from tests.races.checks import race
from tests.races.racing import FLAGS, VARIABLES
from tests.races.routes import all_scripts

SCRIPTS = {name: each for name, each in all_scripts(with_bare=False).items() if "POST" in name}


@pytest.fixture(scope="module")
def hall(start_shared_hall, postgres):
    env = VARIABLES | {"DATABASE_URL": postgres.new_database()}
    return start_shared_hall(*FLAGS, server="uvicorn", env=env)


@pytest.mark.parametrize("name", SCRIPTS)
def test_no_race(hall, name):
    race(hall, SCRIPTS[name])
