"""Leagues, drafts and versions from before leagues could end, after the migrations."""

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from gamehall.identity.models import Player
from gamehall.workshop.leagues.standings import Standings
from gamehall.workshop.models import Draft, League, Version


def migrate(target):
    return MigrationExecutor(connection).migrate([target]).apps


@pytest.mark.django_db(transaction=True)
def test_a_played_league_has_ended_and_an_entered_one_stays():
    [latest] = MigrationExecutor(connection).loader.graph.leaf_nodes("workshop")
    ann, bo = (Player.objects.create(name=name).pk for name in ("Ann", "Bo"))
    old = migrate(("workshop", "0001_initial"))

    def create(model, **fields):
        return old.get_model("workshop", model).objects.create(**fields)

    try:
        terms = {"host_id": ann, "game": "dogs", "maps": ["map1"], "seeds_per_map": 2}
        create("League", title="unused", **terms)
        for title, seed, trials in [("open", None, 0), ("playing", 7, 1), ("done", 7, 2)]:
            league = create("League", title=title, seed=seed, **terms)
            entry = create("Entry", league=league, player_id=bo, source="# Bo's")
            for trial in range(trials):
                create("Score", entry=entry, trial=trial, points=5)
        create("Draft", player_id=bo, game="dogs", source="# draft", revision=3)
        create("Version", player_id=bo, game="dogs", name="one", source="# version")
    finally:
        migrate(latest)

    Player.objects.filter(pk=bo).update(name="Bob")
    assert {
        league.title: (
            bool(league.expires),
            Standings(league).phase,
            [row.entry.name for row in Standings(league).rows],
        )
        for league in League.objects.all()
    } == {
        "unused": (True, "open", []),
        "open": (False, "open", ["Bob"]),
        "playing": (False, "playing", ["Bob"]),
        "done": (False, "done", ["Bo"]),
    }
    assert list(Draft.objects.values_list("source", "revision")) == [("# draft", 3)]
    assert list(Version.objects.values_list("name", "source")) == [("one", "# version")]
