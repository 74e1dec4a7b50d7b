import pytest

from chess_app.tests.tournaments.fields import gacrux_in_process
from chess_app.tournaments.running import swiss


@pytest.fixture
def quick_pairing(monkeypatch):
    """The same program with the same arguments, in this process."""
    monkeypatch.setattr(swiss, "run_gacrux", gacrux_in_process)
