"""A room by itself, with a host that keeps its writes and sockets that keep their frames."""

import json
from datetime import timedelta
from functools import partial
from itertools import count
from random import Random

import pytest

from dogs.live import commands, snapshots, store
from dogs.live.kinds import HuntRoom, PrivateRoom, PublicRoom
from dogs.live.tokens import UnknownToken
from dogs.models import Snapshot
from dogs.records import hunt_scores
from dogs.rules.session import MAX_DOGS
from dogs.tests.towns import a_town
from gamehall.identity.models import Player
from gamehall.limits import Caller
from gamehall.refusal import Refused
from gamehall.results.models import Result
from testkit.rooms import KeepingHost, RecordingPeer

TOWN = a_town(dogRetirementTime=60)
HUNT = "K" * 16
UNFIT_NAMES = [" ", "\u200b", "\u2800\u3164", "Ann\u200b", "Anna ✓", "\u202eannA", "a\r\nb"]


@pytest.fixture
def room():
    return PublicRoom("map1", KeepingHost(), TOWN, None)


@pytest.fixture
def hunt():
    room = HuntRoom(HUNT, KeepingHost(), TOWN, None)
    room.ends_at = room.host.now() + timedelta(seconds=100)
    return room


@pytest.fixture
def anna(db):
    return Player.objects.create(name="Anna")


def join(room, token, player=None, name="Rex", dash=False, key_id=None):
    who = (player.pk, player.name) if player else (None, "")
    caller = Caller("192.0.2.1", who[0], key_id)
    return room.session.dogs[room.handle(commands.Join(name, token, *who, dash, caller), None)]


def listen(room, token=None):
    peer = RecordingPeer()
    room.handle(commands.Listen(token), peer)
    return peer


def reopened(room):
    saved = snapshots.decode(snapshots.encode(room.session, room.owners.by_dog_id))
    again = type(room)(room.name, KeepingHost(), TOWN, saved)
    again.update_players(store.player_names(saved))
    return again


def as_seen(room, dog):
    return listen(room).events("state")[0][0]["players"][str(dog.id)]


@pytest.mark.parametrize("name", UNFIT_NAMES, ids=ascii)
def test_an_unfit_name_stays_in_the_api_and_is_withheld_from_pages(db, room, name):
    dog = join(room, "t", name=name)
    for each in (room, reopened(room)):
        assert json.loads(each.json.names) == {str(dog.id): {"name": name}}
        assert (as_seen(each, dog)["name"], as_seen(each, dog)["shownName"]) == (name, "")
        assert each.members()[0].name == ascii(name)


def test_pages_show_a_players_own_name_and_tell_them_from_a_bot_of_that_name(room, anna):
    own, bot = join(room, "a", anna), join(room, "b", name="Anna")
    assert (
        as_seen(room, own).items() >= {"name": "Rex", "shownName": "Anna", "person": True}.items()
    )
    assert as_seen(room, bot).keys().isdisjoint({"shownName", "person"})


def test_a_player_who_joins_again_gets_the_same_dog_and_the_old_socket_is_closed(room, anna):
    dog, old = join(room, "first", anna), listen(room, "first")
    assert join(room, "second", anna, dash=True) is dog
    assert (old.closed_with, room.host.aliases, dog.is_dashing) == ("takenOver", {"second"}, False)
    with pytest.raises(UnknownToken):
        room.handle(commands.ReadState("first"), None)


def test_a_rename_reaches_sockets_the_api_and_the_snapshot(room, anna):
    dog, watcher = join(room, "t", anna, name="Rude"), listen(room)
    room.rename(str(dog.id), "Polite")
    room.tick(50)
    room.host.flush()
    assert watcher.events("changes")[0][0]["players"][str(dog.id)]["name"] == "Polite"
    assert "Rude" not in f"{room.json.names} {Snapshot.objects.get().content}"


def test_a_room_that_opens_again_catches_up_with_renames_bans_and_deletions(room, anna):
    banned, deleted = (Player.objects.create(name=name) for name in ("Banned", "Deleted"))
    for player in (anna, banned, deleted):
        join(room, player.name, player)
    Player.objects.filter(pk=anna.pk).update(name="Annie")
    Player.objects.filter(pk=banned.pk).update(banned=True)
    deleted.delete()
    again = reopened(room)
    again.host.flush()
    assert [member.name for member in again.members()] == ["Annie"]
    assert [result.player for result in Result.objects.all()] == [banned]


def test_a_room_that_opens_again_drops_the_dog_of_a_key_that_was_revoked(room, anna):
    join(room, "t", anna, key_id=anna.keys.create(name="Laptop", digest="d").pk)
    assert len(reopened(room).members()) == 1
    anna.keys.all().delete()
    assert reopened(room).members() == []


def test_seats_are_kept_for_players_when_a_loop_has_filled_the_session(room, anna):
    for number in range(MAX_DOGS):
        join(room, f"t{number}")
    with pytest.raises(Refused, match="This session has 1000 dogs"):
        join(room, "one more")
    assert join(room, "t", anna).shown_name == "Anna"


def test_a_dash_goes_on_where_it_was_after_a_restart(room, anna):
    join(room, "t", anna, dash=True)
    room.tick(37_000)
    again = reopened(room)
    peer = listen(again, "t")
    assert peer.events("state")[0][0]["setting"]["endsAt"] == 90_000
    again.tick(60_000)
    [[outcome]] = peer.events("retired")
    assert (outcome["playTime"], outcome["run"]["ending"]) == (90, "timeUp")


def test_a_private_room_sleeps_by_its_hosts_clock(settings):
    settings.DOGS_PRIVATE_IDLE_S = 100
    room = PrivateRoom("OURS/map1", KeepingHost(), TOWN, None)
    join(room, "t")
    room.host.advance(99_999)
    room.handle(commands.FindSeat(1), None)
    assert room.awake
    room.host.advance(1)
    assert not room.awake


def test_sessions_that_open_together_are_saved_apart_and_within_the_period(monkeypatch):
    monkeypatch.setattr("dogs.live.room.Random", partial(next, map(Random, count())))
    first_saves = []
    for _ in range(100):
        room = PublicRoom("map1", KeepingHost(), TOWN, None)
        join(room, "t")
        while not room.host.jobs:
            room.tick(500)
        first_saves.append(room.session.now_ms)
    assert set(first_saves) == set(range(500, 5001, 500))


def test_a_save_replaces_the_last_in_one_query(db, django_assert_num_queries):
    damaged = Snapshot.objects.create(room="dogs:map1", content="?", damage="not JSON")
    store.save("dogs:map1", "first")
    first = Snapshot.objects.get(damage="")
    with django_assert_num_queries(1):
        store.save("dogs:map1", "second")
    assert dict(Snapshot.objects.values_list("pk", "content")) == {
        damaged.pk: "?",
        first.pk: "second",
    }
    assert Snapshot.objects.get(damage="").saved > first.saved


def test_a_hunt_has_no_score_for_a_dog_that_never_moved(hunt, anna):
    join(hunt, "t", anna)
    hunt.handle(commands.Steer("t", "", False), None)
    for each in (hunt, reopened(hunt)):
        assert each.handle(commands.ReadScores(), None) == {}
    hunt.handle(commands.Steer("t", "R", False), None)
    for each in (hunt, reopened(hunt)):
        assert each.handle(commands.ReadScores(), None) == {anna.pk: 0}


def test_a_hunt_follows_the_clock_of_its_stage(hunt):
    watcher = listen(hunt)
    hunt.host.advance(100_000)
    assert not hunt.awake
    for _ in range(2):
        hunt.handle(commands.ReadScores(hunt.host.now() + timedelta(seconds=45)), None)
    assert hunt.awake
    assert [state["setting"]["endsAt"] for [state] in watcher.events("state")] == [100_000, 45_000]


def test_a_player_who_is_removed_from_a_hunt_and_let_back_in_has_their_points(hunt, anna):
    join(hunt, "t", anna).score = 25
    peer = listen(hunt, "t")
    hunt.handle(commands.ReadScores(removed=frozenset([anna.pk])), None)
    hunt.host.flush()
    assert (hunt.members(), peer.events("retired")[0][0]["run"]["ending"]) == ([], "removed")
    assert hunt_scores(HUNT) == {anna.pk: 25}
    assert join(hunt, "again", anna).score == 25
