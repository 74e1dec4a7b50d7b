"""The same races where transactions overlap, so that a rival can come in during one."""

import pytest

from tests.races.checks import race
from tests.races.racing import FLAGS, VARIABLES
from tests.races.routes import scripts_by_name

SCRIPTS = {name: each for name, each in scripts_by_name().items() if "POST" in name}


@pytest.fixture(scope="module")
def hall(start_shared_hall, postgres):
    from psycopg_pool import ConnectionPool  # Only the extra gamehall[cluster] brings it.

    url = postgres.new_database(migrated=True)
    hall = start_shared_hall(*FLAGS, server="uvicorn", env=VARIABLES | {"DATABASE_URL": url})
    # A new connection is a new process of PostgreSQL, and the checks make thousands of queries.
    with ConnectionPool(url, close_returns=True) as pool:
        hall.connect = pool.getconn
        yield hall


@pytest.mark.parametrize("name", SCRIPTS)
def test_no_race(hall, name):
    race(hall, SCRIPTS[name])
