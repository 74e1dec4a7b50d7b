"""The names, places and points of a night that has ended stand."""

from datetime import timedelta
from importlib import import_module

import pytest
from django.apps import apps
from django.contrib.auth.models import User
from django.db import connection
from django.utils import timezone

from gamehall.models import Entrant, Player
from gamehall.operations.pruning import prune
from gamehall.personal_data.bans import set_banned
from gamehall.personal_data.deletion import delete_player
from gamehall.personal_data.merging import give_to_account
from gamehall.personal_data.renaming import rename_player
from tests.night.evenings import Evening

AS_IT_ENDED = [(1, "Anna 2", 3), (2, "Anna", 2), (3, "Bo", 1)]


@pytest.fixture
def evening(db):
    return Evening()


def play_to_the_end(evening, ending="end"):
    """Gives the three who played, best first."""
    anna, winner, bo = map(evening.join, ["Anna", "Anna", "Bo"])
    if ending == "last stage":
        evening.play()
    evening.play(winner, anna, bo)
    if ending != "last stage":
        evening.order(ending, stage=evening.night.stage_keys()[1])
    assert evening.night.is_over()
    assert evening.standings() == AS_IT_ENDED
    return winner, anna, bo


@pytest.mark.parametrize("ending", ["end", "skip", "last stage"])
def test_a_players_own_rename_changes_nothing(evening, ending):
    _, anna, bo = play_to_the_end(evening, ending)
    anna.post("/hall/name", {"name": "Zoe"})
    bo.post("/hall/ticket", {"name": "Anna 2"})
    evening.order("end")
    assert Player.objects.filter(name__in=["Zoe", "Anna 2"]).count() == 2
    assert evening.standings() == AS_IT_ENDED


def test_a_moderators_or_the_hosts_rename_changes_one_name(evening):
    _, anna, bo = play_to_the_end(evening)
    rename_player(anna.entrant.player, "bo", by_moderator=True)
    assert evening.names() == ["Anna 2", "bo 2", "Bo"]
    evening.order("rename", entrant=bo.entrant.pk, name="Anna")
    assert evening.names() == ["Anna 2", "bo 2", "Anna"]


def test_a_later_ban_hides_a_name_and_moves_nobody(evening):
    anna = play_to_the_end(evening)[1].entrant.player
    set_banned(anna, True)
    assert evening.standings() == [(1, "Anna 2", 3), (2, "Removed player", 2), (3, "Bo", 1)]
    roster = evening.host.get(f"{evening.path}roster").json()["entrants"]
    assert [each["name"] for each in roster] == ["Removed player", "Anna 2", "Bo"]
    set_banned(anna, False)
    assert evening.standings() == AS_IT_ENDED


def test_who_was_banned_at_the_end_stays_out_until_the_host_lets_them_in(evening):
    al, cheat = map(evening.join, ["Al", "Cheat"])
    evening.play(al, cheat)
    set_banned(cheat.entrant.player, True)
    evening.order("end")
    set_banned(cheat.entrant.player, False)
    assert evening.standings() == [(1, "Al", 1)]
    evening.order("readmit", entrant=cheat.entrant.pk)
    assert evening.standings() == [(1, "Al", 2), (2, "Cheat", 1)]


def test_striking_out_the_winner_ranks_the_others_afresh_and_can_be_undone(evening):
    cheat, al, bo = map(evening.join, ["Cheat", "Al", "Bo"])
    evening.play(cheat, al, bo)
    evening.order("end")
    before = evening.standings()
    evening.order("remove", entrant=cheat.entrant.pk)
    assert evening.standings() == [(1, "Al", 2), (2, "Bo", 1)]
    evening.order("readmit", entrant=cheat.entrant.pk)
    assert evening.standings() == before


@pytest.mark.parametrize("is_banned", [False, True])
def test_a_deleted_player_leaves_their_place_and_no_name(evening, is_banned):
    anna = play_to_the_end(evening)[1].entrant.player
    set_banned(anna, is_banned)
    delete_player(anna)
    assert evening.standings() == [(1, "Anna 2", 3), (2, "Deleted player", 2), (3, "Bo", 1)]
    assert [entrant.alias for entrant in Entrant.objects.all()] == ["", "Anna 2", "Bo"]


def test_it_outlasts_its_host_and_its_idle_guests(evening):
    play_to_the_end(evening)
    delete_player(Player.objects.get(name="Host"))
    Player.objects.update(last_seen=timezone.now() - timedelta(days=999))
    prune()
    assert evening.standings() == AS_IT_ENDED


@pytest.mark.django_db(transaction=True)
def test_two_entrants_who_become_one_player_move_nobody():
    evening = Evening()
    absent, guest, twin, bo = map(evening.join, ["Absent", "Guest", "Twin", "Bo"])
    evening.play(guest, bo, twin)
    evening.order("end")
    user = User.objects.create(username="ada")
    for each in (absent, guest, twin):
        give_to_account(each.entrant.player, user.pk)
    gone = [(3, "Deleted player", 1), (4, "Deleted player", 0)]
    assert evening.standings() == [(1, "Guest", 3), (2, "Bo", 2), *gone]
    assert Entrant.objects.get(player__user=user) == guest.entrant


def test_a_night_of_an_earlier_release_reads_as_it_did_and_then_stands(evening):
    running = Evening()
    running.join("Runner")
    evening.play(*map(evening.join, ["Anna", "ANNA", "Anna 2", "Cheat"]))
    Player.objects.filter(name="Cheat").update(banned=True)
    before = evening.standings()
    evening.night.stages.filter(status="waiting").update(status="skipped")

    migration = import_module("gamehall.migrations.0008_ended_nights_stand")
    migration.settle_ended(apps, connection.schema_editor())

    Player.objects.update(name="Zoe", banned=False)
    assert evening.standings() == before == [(1, "Anna", 3), (2, "ANNA 3", 2), (3, "Anna 2", 1)]
    assert running.names() == ["Zoe"]
