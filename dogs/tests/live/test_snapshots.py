import json
from contextlib import suppress
from random import Random

import msgspec
from hypothesis import given, settings

from dogs.live import snapshots, store
from dogs.models import Snapshot
from dogs.tests.mutations import mutations_of
from dogs.tests.towns import a_town, office, seeded
from gamehall.identity.models import Player
from gamehall.personal_data.deletion import delete_player

TOWN = a_town(offices=[office(10, 1)], lootGeneratorConfig={"period": 1, "probability": 0.5})
VERSION_1 = {
    "version": 1,
    "now_ms": 9000,
    "last_loot_ms": 8000,
    "next_thing_id": 5,
    "dogs": [
        {
            "id": 3,
            "name": "Rex",
            "owner": {"token_hash": "ab12", "run_uid": "dogs-1", "player_id": 7},
            "pos": [9.0, 0.0],
            "dir": "R",
            "move": "D",
            "assist": True,
            "bag": [{"id": 2, "type": 1}],
            "score": 35,
            "joined_ms": 1000,
            "idle_ms": 0,
        }
    ],
    "things": {"4": {"type": 0, "pos": [10.0, 6.5]}},
}


def test_version_1_is_read_and_written_back_unchanged():
    saved = snapshots.decode(json.dumps(VERSION_1))
    session = snapshots.restore(saved, TOWN)
    assert json.loads(snapshots.encode(session, {3: saved.dogs[0].owner})) == VERSION_1


@settings(seeded, max_examples=500)
@given(mutations_of(VERSION_1))
def test_a_damaged_snapshot_is_refused_or_can_be_played(document):
    with suppress(msgspec.DecodeError):
        session = snapshots.restore(snapshots.decode(json.dumps(document)), TOWN)
        session.advance(60_000, Random(1))
        assert all(TOWN.roads.under(dog.pos) for dog in session.dogs.values())


def test_a_room_has_one_snapshot_and_any_number_of_damaged_ones(db):
    for _ in range(2):
        store.save("dogs:map1", "{")
        assert (store.load("dogs:map1"), store.saved_names("dogs")) == (None, [])
    for _ in range(2):
        store.save("dogs:map1", json.dumps(VERSION_1))
    assert (store.load("dogs:map1").now_ms, store.saved_names("dogs")) == (9000, ["map1"])
    store.discard("dogs:map1")
    assert list(Snapshot.objects.values_list("content", flat=True)) == ["{", "{"]


def test_a_deleted_players_name_leaves_every_snapshot_and_the_other_dogs_stay(db):
    [rex] = VERSION_1["dogs"]
    other = rex | {"id": 4, "name": "Fido", "owner": rex["owner"] | {"player_id": 70}}
    dogs = [other, rex | {"name": 'Rex "the \\ dog"'}]
    content = msgspec.json.encode(VERSION_1 | {"dogs": dogs}).decode()
    Snapshot.objects.create(room="dogs:map1", content=content[:-9], damage="cut short")
    store.save("dogs:map1", content)
    delete_player(Player.objects.create(pk=7, name="Rex"))
    assert [dog.name for dog in store.load("dogs:map1").dogs] == ["Fido", ""]
    damaged = Snapshot.objects.get(damage="cut short").content
    assert ("Fido" in damaged, "Rex" in damaged) == (True, False)
