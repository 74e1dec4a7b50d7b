"""The names, places and points of a tournament that has ended stand."""

from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection

from chess_app.tests.tournaments.organising import Organised
from chess_app.tournaments.models import Entry
from gamehall.identity.models import Player
from gamehall.personal_data.bans import set_banned
from gamehall.personal_data.deletion import delete_player
from gamehall.personal_data.renaming import rename_player

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("quick_pairing")]


def ended(**fields):
    """A tournament of Anna, Anna (2), Bo and a latecomer who never played, and those players."""
    club = Organised(**fields)
    for name in ("Anna", "Anna", "Bo"):
        club.join(name)
    club.play_round()
    club.join("Late")
    club.do("end")
    return club, list(Player.objects.exclude(name="Coach").order_by("pk"))


def table(club):
    """Each row's name, number, place, points and rounds, by entry."""
    columns = ("name", "number", "place", "points", "cells")
    return {row["id"]: [row[column] for column in columns] for row in club.bulletin["standings"]}


def with_names(rows, names):
    return {entry: [names.get(name, name), *rest] for entry, (name, *rest) in rows.items()}


@pytest.mark.parametrize("system", ["swiss", "round_robin"])
def test_a_players_own_rename_changes_nothing(system):
    club, (anna, _, _, late) = ended(system=system)
    before = club.bulletin, club.download("trf")
    assert set(club.ids) == {"Anna", "Anna (2)", "Bo", "Late"}
    rename_player(anna, "Zoe")
    rename_player(late, "Bo")
    assert (club.bulletin, club.download("trf")) == before


def test_the_last_result_ends_it_as_well():
    club = Organised("Bo", swiss_rounds=1)
    club.join("Anna")
    club.play_round()
    rename_player(Player.objects.get(name="Anna"), "Zoe")
    assert list(club.ids) == ["Bo", "Anna"]


def test_a_moderators_rename_changes_one_name():
    club, (anna, *_) = ended()
    before = table(club)
    rename_player(anna, "Bo", by_moderator=True)
    assert table(club) == with_names(before, {"Anna": "Bo (2)"})


def test_a_ban_and_a_deletion_hide_a_name_and_move_nobody():
    club, (anna, _, _, late) = ended()
    before = table(club)
    set_banned(late, True)
    delete_player(anna)
    assert table(club) == with_names(before, {"Anna": "Deleted player", "Late": "Removed player"})
    set_banned(late, False)
    assert table(club) == with_names(before, {"Anna": "Deleted player"})
    assert [entry.final_name for entry in Entry.objects.all()] == ["", "Anna (2)", "Bo", "Late"]


def test_another_round_lets_names_and_the_field_change_again():
    club, (anna, _, _, late) = ended()
    club.do("extend", round=2)
    rename_player(anna, "Zoe")
    set_banned(late, True)
    assert set(club.ids) == {"Zoe", "Anna", "Bo"}


@pytest.mark.parametrize("system", ["swiss", "round_robin"])
def test_a_tournament_of_an_earlier_release_reads_as_it_did_and_then_stands(system):
    club, (anna, _, _, late) = ended(system=system)
    before = table(club)
    Entry.objects.update(final_name="", **({"seat": None} if system == "swiss" else {}))
    # That release listed nobody who had left with no more than a bye.
    tournament = Entry.objects.first().tournament
    tournament.entries.create(typed_name="Left", byes=[1], status="withdrawn")

    migration = import_module("chess_app.tournaments.migrations.0002_final_names")
    migration.settle_ended(apps, connection.schema_editor())

    assert table(club) == before
    rename_player(anna, "Zoe")
    set_banned(late, True)
    assert table(club) == with_names(before, {"Late": "Removed player"})
