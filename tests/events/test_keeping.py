"""For every kind of event: what stands after the end, what a deletion takes, and what stays."""

from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.db.models import F
from django.test import Client
from django.utils import timezone
from django.utils.formats import date_format

from gamehall.events.changes import changing
from gamehall.events.models import Entrant, Event
from gamehall.events.views import planning
from gamehall.identity.models import Player
from gamehall.limits import Quota
from gamehall.operations.pruning import prune
from gamehall.personal_data.bans import set_banned
from gamehall.personal_data.deletion import delete_player
from gamehall.personal_data.export import export_player
from gamehall.personal_data.merging import give_to_account
from gamehall.personal_data.renaming import rename_player
from tests.events.kinds import person


def with_names(standings, *names):
    return [
        (place, name, points) for (place, _, points), name in zip(standings, names, strict=True)
    ]


def test_after_the_end_a_players_own_rename_changes_nothing(ended):
    before = ended.standings(), ended.spreadsheet()
    rename_player(ended.winner.player, "Zoe")
    ended.loser.post(f"{ended.url}join", {"name": "Anna 2"})
    assert (ended.standings(), ended.spreadsheet()) == before


def test_after_the_end_a_moderators_rename_changes_one_name(ended):
    before = ended.standings()
    rename_player(ended.loser.player, "anna 2", by_moderator=True)
    assert ended.standings() == with_names(before, "Anna 2", "anna 2 2")


def test_after_the_end_a_ban_and_a_deletion_hide_a_name_and_move_nobody(ended):
    before = ended.standings()
    set_banned(ended.winner.player, True)
    assert ended.standings() == with_names(before, "Removed player", "Anna")
    assert "Anna 2" not in str([ended.state, ended.spreadsheet()])
    set_banned(ended.winner.player, False)
    assert ended.standings() == before
    delete_player(ended.winner.player)
    assert ended.standings() == with_names(before, "Deleted player", "Anna")
    assert "Anna 2" not in str(list(Entrant.objects.values()))


def test_nobody_enters_or_withdraws_after_the_end(ended):
    assert "is over" in ended.try_to_join(person("Late")).text
    assert "is over" in ended.ask(ended.winner, "withdraw").text


def test_a_player_who_is_deleted_before_the_end_leaves_what_is_on_record(played):
    before = played.standings()
    delete_player(played.winner.player)
    assert played.standings() == with_names(before, "Deleted player", "Anna")


def test_a_player_who_is_deleted_with_nothing_on_record_leaves_no_row(cup):
    delete_player(cup.join("Ada").player)
    assert not Entrant.objects.exists()


def test_it_ends_and_says_so_when_its_owner_is_deleted_who_is_warned_first(played):
    before = played.standings()
    assert played.url in played.organiser.get("/profile/delete/").text
    played.organiser.post("/profile/delete/")
    assert (played.standings(), played.state["over"]) == (before, True)
    assert "its organiser has left" in played.state["headline"]
    assert "is over" in played.try_to_join(person("Late")).text


def test_the_admin_warns_of_what_ends_with_a_player(cup, admin_client):
    page = admin_client.get(f"/admin/gamehall/player/{cup.organiser.player.pk}/delete/")
    assert cup.url in page.text


def test_one_that_had_ended_stays_as_it_was_without_its_owner(ended):
    before = ended.state
    assert ended.url not in ended.organiser.get("/profile/delete/").text
    delete_player(ended.organiser.player)
    assert ended.state == before


def test_one_that_holds_nothing_of_others_goes_with_its_owner(cup):
    cup.join(cup.organiser)
    delete_player(cup.organiser.player)
    assert not Event.objects.exists()


@pytest.mark.django_db(transaction=True)
def test_a_guest_takes_their_place_to_their_account(ended):
    before = ended.standings()
    user = User.objects.create(username="ada")
    own = Player.objects.create(name="Ada", user=user)
    give_to_account(ended.winner.player, user.pk)
    assert (ended.standings(), own.entries.get().place) == (before, 1)
    give_to_account(ended.loser.player, user.pk)
    assert (ended.standings(), own.entries.get().place) == (
        with_names(before, "Anna 2", "Deleted player"),
        1,
    )


def test_it_is_in_each_entrants_profile_and_download_with_their_place(ended):
    profile = ended.loser.get("/profile/").text
    assert ended.url in profile and "Place 2." in profile
    [part] = export_player(ended.loser.player)["events"]
    assert (part["title"], part["place"], part["organised"]) == ("Cup", 2, False)
    assert ("Name", "Anna") in part["results"]
    assert export_player(ended.organiser.player)["events"][0]["organised"]


def test_it_is_kept_for_good_once_anything_was_played_and_else_says_until_when(played, kind):
    unused = kind()
    last_day = timezone.localtime(unused.event.updated + timedelta(days=180))
    assert f"Kept until {date_format(last_day)}" in Client().get(unused.url).text
    assert "Kept until" not in Client().get(played.url).text
    before = played.standings()
    for days, left in [(179, 2), (2, 1), (9999, 1)]:
        Event.objects.update(updated=F("updated") - timedelta(days=days))
        Player.objects.update(last_seen=F("last_seen") - timedelta(days=days))
        prune()
        assert Event.objects.count() == left
    assert played.standings() == before


def test_its_organiser_deletes_it_once_it_has_ended(played):
    assert "End it first" in played.try_to("delete").text
    played.do("end")
    played.do("delete")
    assert Client().get(played.url).status_code == 404
    assert not Entrant.objects.exists()


def test_the_admin_lists_ends_and_deletes_it(played, admin_client):
    meta, pk = played.event._meta, played.event.pk
    listing = f"/admin/{meta.app_label}/{meta.model_name}/"
    assert played.code in admin_client.get(listing).text
    assert played.code in admin_client.get(f"{listing}{pk}/change/").text
    admin_client.post(listing, {"action": "end", "_selected_action": pk})
    assert played.state["over"]
    admin_client.post(f"{listing}{pk}/delete/", {"post": "yes"})
    assert not Event.objects.exists()


def test_only_events_that_are_open_count_against_their_owner(cup, kind, monkeypatch):
    monkeypatch.setattr(planning, "OPEN_EVENTS", Quota(capacity=1, per_owner=1))
    assert cup.organiser.post(kind.form_path, {"title": "Next", **kind.form}).status_code == 429
    cup.do("end")
    kind(cup.organiser, title="Next")


def test_a_result_on_record_keeps_an_event_whose_kind_never_says_that_it_was_played(ended):
    Event.objects.update(played=False)
    with changing(ended.event):
        pass
    assert ended.event.expires is None


def test_one_that_ends_before_anything_is_played_is_not_kept_for_good(cup):
    for name in ("Ada", "Bo"):
        person(name).post(f"{cup.url}join")
    cup.do("end")
    assert cup.event.entrants.count() == 2
    assert cup.event.expires is not None
