import pytest

from testkit.nights import ScriptedNight


@pytest.fixture(scope="module")
def tally_hall(start_shared_hall, tally_env):
    return start_shared_hall(env=tally_env)


@pytest.fixture
def night(tally_hall):
    """Its one stage is the tiny game of tests/apps."""
    return ScriptedNight(tally_hall, {"tally": {"seconds": 600}})
