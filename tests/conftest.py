import pytest

from testkit.server import ROOT


@pytest.fixture(scope="session")
def tally_env():
    """The variables of a hall whose only game is the one in tests/apps."""
    return {"GAMEHALL_GAMES": "tally", "PYTHONPATH": str(ROOT / "tests" / "apps")}
