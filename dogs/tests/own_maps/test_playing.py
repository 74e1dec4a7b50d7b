"""Own maps in rooms and nights, on a real server."""

import signal
from urllib.parse import parse_qs, urlsplit

import pytest

from dogs.tests.client import STOPPED_CLOCK, Api, error_of
from dogs.tests.own_maps.authors import StoredTown, a_town, new_account
from testkit.nights import ScriptedNight
from testkit.server import fetch_ticket
from testkit.waiting import wait_until

RICHER = a_town("Richer", lootTypes=[{"name": "bone", "value": 99}])


@pytest.fixture(scope="module")
def api(start_shared_hall):
    return Api(start_shared_hall(*STOPPED_CLOCK))


@pytest.fixture
def town(api):
    return StoredTown(new_account(api.hall))


def test_a_room_keeps_its_map_through_an_edit_a_deletion_pruning_and_a_crash(api, town):
    began_on = town.edition
    owner = api.join(map_id=began_on, room="KEEP")
    api.tick(5000)
    town.save(RICHER)
    assert api.get(f"maps/{town.edition}").json()["name"] == "Richer"
    api.hall.sql("update dogs_mapedition set used = null")
    town.do("delete")
    api.hall.restart(signal.SIGKILL)

    owner.fetch_a_bone()
    assert owner.dog()["score"] == 10
    assert api.get(f"maps/{began_on}").json() == a_town(id=began_on)["maps"][0]
    assert error_of(api.get(f"maps/{town.edition}")) == (404, "mapNotFound")
    assert error_of(api.try_join(map_id=began_on, room="OTHER")) == (404, "mapNotFound")


def test_only_a_public_map_is_listed_and_has_a_public_session(api, town):
    shipped = api.get("maps").json()
    assert error_of(api.try_join(map_id=town.edition)) == (404, "mapNotFound")
    assert town.id not in api.hall.client().get("/dogs/").text

    town.do("publish", api.hall.admin_client())
    assert api.join(map_id=town.edition).is_known()
    assert town.edition in api.hall.client().get("/dogs/").text
    wait_until(lambda: api.get("maps").json() == [*shipped, {"id": town.edition, "name": "Yard"}])
    town.do("delete")
    wait_until(lambda: api.get("maps").json() == shipped)


def test_a_hunt_begins_on_the_newest_edition_and_stays_on_it(api, town):
    night = ScriptedNight(api.hall, {"dogs": {"map": town.id, "seconds": 900}}, town.client)
    town.save(RICHER)
    began_on, player = town.edition, night.join("Ann")
    night.order("start", stage=night.keys[0])
    owner = api.join("Dog", night=night.keys[0], ticket=fetch_ticket(player))
    town.save(a_town("Poorer"))
    api.hall.restart()

    owner.fetch_a_bone()
    assert owner.dog()["score"] == 99
    page = urlsplit(player.get(night.entrance(player).geturl()).headers["location"])
    assert parse_qs(page.query) == {"night": [night.keys[0]], "map": [began_on]}
    assert "Richer" in player.get(page.geturl()).text
