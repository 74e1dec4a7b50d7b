"""Rounds that release 1.0.0 stored get their participants."""

import gzip
import json
from uuid import uuid4

import pytest
from django.core.management import call_command
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from gamehall.identity.models import Player
from gamehall.results.models import Result
from maze.models import Participant, Replay, Round
from maze.pruning import forget


@pytest.fixture
def released_models(transactional_db):
    call_command("migrate", "maze", "0001", verbosity=0)
    yield MigrationLoader(connection).project_state(("maze", "0001_initial")).apps
    call_command("migrate", "maze", verbosity=0)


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

    call_command("migrate", "maze", verbosity=0)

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
    forget(bo)
    assert not Replay.objects.exists()
