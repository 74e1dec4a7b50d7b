"""What the migrations make of the rounds that earlier releases stored."""

import gzip
import json
from importlib import import_module
from uuid import uuid4

import pytest
from django.apps import apps
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from gamehall.identity.models import Player
from gamehall.results.models import Result, Standing
from gamehall.results.recording import restate
from maze.models import Participant, Replay, Round
from maze.tests.pages.stored import won_round


def migrate_to(name=None):
    """The latest by default. Not the command, which makes a backup first."""
    executor = MigrationExecutor(connection)
    return executor.migrate([("maze", name)] if name else executor.loader.graph.leaf_nodes("maze"))


@pytest.fixture
def released_models(transactional_db):
    yield migrate_to("0001_initial").apps
    migrate_to()


def test_replays_are_linked_to_their_players_and_results(released_models, client):
    ada, bo = (Player.objects.create(name=name) for name in ('A "d" a', "Bo"))
    facts = {"venue": "public", "size": 3, "maze": [], "duration_ms": 1, "runners": 4, "kills": 0}
    rounds = released_models.get_model("maze.Round").objects
    played, pruned = (rounds.create(winner=name, **facts) for name in (ada.name, "Theseus"))
    runners = [(ada.name, False), ("Bo", False), ("Pip [bot]", True), (ada.name, False)]
    log = [["runner", 0, number, *runner] for number, runner in enumerate(runners, 1)]
    replay = {"version": 1, "maze": [], "log": log, "durationMs": 1, "winner": 4}
    gzipped = gzip.compress(json.dumps(replay, separators=(",", ":")).encode())
    released_models.get_model("maze.Replay").objects.create(round=played, gzipped=gzipped)
    for round_id, runner, player, name, score in [
        (played.id, 4, ada, ada.name, 1),
        (played.id, 2, bo, "Bo", 0),
        (pruned.id, 1, None, "Theseus", 1),
        (uuid4(), 1, bo, "Bo", 1),
    ]:
        uid = f"maze:{round_id}:{runner}"
        Result.objects.create(uid=uid, game="maze", player=player, name=name, score=score)

    migrate_to()

    assert set(Participant.objects.values_list("round", "runner", "won", "player")) == {
        (played.id, 1, False, ada.pk),
        (played.id, 2, False, bo.pk),
        (played.id, 4, True, ada.pk),
        (pruned.id, 1, True, None),
    }
    assert {round_.public_winner for round_ in Round.objects.all()} == {ada.name, "Theseus"}
    link = f"/maze/rounds/{played.id}/replay.json"
    assert client.get(link).json() == replay
    Player.objects.filter(pk=ada.pk).update(name="Pupil")
    names = [entry[3] for entry in client.get(link).json()["log"]]
    assert names == ["Pupil", "Bo", "Pip [bot]", "Pupil"]
    stored = json.loads(gzip.decompress(Replay.objects.get().gzipped))
    assert [entry[3] for entry in stored["log"]] == ["", "", "Pip [bot]", ""]


def test_private_wins_leave_the_leaderboards(db):
    ada, bo = (Player.objects.create(name=name) for name in ("Ada", "Bo"))
    public = won_round("Ada", ada, size=7, days_ago=10)
    private = won_round("Ada", ada, size=7, venue="private")
    won_round("Bo", bo, size=7, venue="night")
    Result.objects.filter(link=private.get_absolute_url()).update(duration_ms=1)
    Result.objects.update(category="win-7")
    restate([ada.pk, bo.pk])
    Standing.objects.create(board="maze-fastest-3", period="all", player=bo, merit=-1)
    Standing.objects.create(board="dogs", period="all", player=bo, merit=5)

    migration = import_module("maze.migrations.0004_only_public_wins_rank")
    migration.unrank_private_wins(apps, connection.schema_editor())

    categories = Result.objects.order_by("pk").values_list("category", flat=True)
    assert list(categories) == ["win-7", "private-win-7", "private-win-7"]
    standings = Standing.objects.values_list("board", "player", "merit")
    assert (
        set(standings.filter(period="all"))
        == set(standings)
        == {
            ("maze-wins", ada.pk, 1),
            ("maze-fastest-7", ada.pk, -public.duration_ms),
            ("dogs", bo.pk, 5),
        }
    )
    assert standings.count() == 2 * 3 + 1
