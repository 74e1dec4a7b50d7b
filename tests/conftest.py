from contextlib import ExitStack, contextmanager
from uuid import uuid4

import pytest

from gamehall.models import Player
from gamehall.results.recording import record
from testkit.cluster import running_cluster
from testkit.server import ROOT
from testkit.services import Postgres, missing_for_a_cluster, require


@pytest.fixture(scope="session")
def tally_env():
    """The variables of a hall whose only game is the one in tests/apps."""
    return {"GAMEHALL_GAMES": "tally", "PYTHONPATH": str(ROOT / "tests" / "apps")}


@pytest.fixture
def score(db, settings):
    """Installs the fourth game in this process. `score(player, 7)` records a run of it."""
    settings.INSTALLED_APPS = [*settings.INSTALLED_APPS, "tally"]

    def score(player, points):
        fields = {"name": player.name, "player_id": player.pk, "score": points}
        return record(uuid4().hex, game="tally", category="run", summary="A fine run", **fields)

    return score


@pytest.fixture
def guest(db, client):
    """The player that `client` is."""
    client.post("/hall/name", {"name": "Anna"})
    return Player.objects.get()


@pytest.fixture(scope="session")
def postgres():
    require(missing_for_a_cluster())
    with Postgres() as server:
        yield server


@contextmanager
def _starter(postgres, fork_server, tmp_path_factory):
    with ExitStack() as clusters:

        def start(*flags, migrated=True, **options):
            folder = tmp_path_factory.mktemp("cluster")
            options |= {"migrated": migrated, "popen": fork_server.popen}
            return clusters.enter_context(running_cluster(folder, postgres, *flags, **options))

        yield start


@pytest.fixture
def start_cluster(postgres, fork_server, tmp_path_factory):
    """`start_cluster(*flags, env={...})`: two nodes behind nginx, stopped after the test."""
    with _starter(postgres, fork_server, tmp_path_factory) as start:
        yield start


@pytest.fixture(scope="module")
def start_shared_cluster(postgres, fork_server, tmp_path_factory):
    """The same, for a fixture that a module's tests share."""
    with _starter(postgres, fork_server, tmp_path_factory) as start:
        yield start
