"""Hall players in live rooms: their seats, and what moderators do to them."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from dogs.tests.client import LOOT_CONFIG, STOPPED_CLOCK, Api, config_flags, error_of
from testkit.server import fetch_ticket, post_form
from testkit.waiting import wait_until


@pytest.fixture(scope="module")
def api(start_shared_hall, tmp_path_factory):
    flags = config_flags(tmp_path_factory.mktemp("maps"), LOOT_CONFIG)
    return Api(start_shared_hall(*flags, *STOPPED_CLOCK))


@pytest.fixture(scope="module")
def admin(api):
    return api.hall.admin_client()


def enrol(api, name):
    client = api.hall.client()
    return client, fetch_ticket(client, name)


def own(client):
    return client.get("/dogs/data/own").json()


def player_id(api, name):
    return api.hall.sql("SELECT id FROM gamehall_player WHERE name = ?", name)[0][0]


def test_a_player_finds_their_dog_and_then_its_result(api):
    client, ticket = enrol(api, "Ada")
    owner = api.join("Ada", room="mine", ticket=ticket, dash=True)
    seat = {"dogId": int(owner.id), "mapId": "map1", "room": "MINE", "dash": True}
    assert own(client) == {"seats": [seat], "last": None}
    assert own(enrol(api, "Ada")[0])["seats"] == []
    owner.fetch_a_bone()
    api.tick(500_000)
    after = own(client)
    assert (after["seats"], after["last"]["score"], after["last"]["playTime"]) == ([], 10, 90)


def test_a_code_tells_its_map_only_while_it_is_in_use(api):
    api.join("Rex", "bend", room="class7")
    maps = [api.http.get(f"/dogs/data/rooms/{code}").json() for code in ("Class7", "CLASS")]
    assert maps == [["bend"], []]
    api.tick(30_000)
    assert api.http.get("/dogs/data/rooms/CLASS7").json() == []


def test_pages_that_open_one_code_on_two_maps_at_once_get_one_room(api):
    tickets = {map_id: enrol(api, map_id)[1] for map_id in ("map1", "bend")}
    with ThreadPoolExecutor(2) as pool:
        joins = [
            pool.submit(api.try_join, map_id=map_id, room="split1", ticket=ticket)
            for map_id, ticket in tickets.items()
        ]
    first, second = sorted((join.result() for join in joins), key=lambda each: each.status_code)
    assert (first.status_code, error_of(second)) == (200, (409, "roomElsewhere"))


def test_a_player_who_deletes_their_data_is_told_just_that(api):
    client, ticket = enrol(api, "Gone")
    with api.join(ticket=ticket, room="gone").socket() as socket:
        post_form(client, "/profile/delete/")
        assert socket.expect("serverCloses")[0]["message"] == "Your data has been deleted."


def test_no_public_page_names_a_private_room_or_its_dogs(api):
    api.join("Hush", room="unlisted", ticket=enrol(api, "Hush")[1]).fetch_a_bone()
    paths = ["/", "/hall/playing", "/leaderboards/", "/dogs/", "/dogs/watch/", "/metrics"]
    paths += ["/healthz", "/api/v1/game/records", "/dogs/data/fame?map=map1"]
    for _ in ("while it runs", "afterwards"):
        shown = "".join(api.http.get(path).text for path in paths).lower()
        assert "unlisted" not in shown
        assert "hush" not in shown
        api.tick(30_000)


def test_a_moderators_rename_holds_in_the_room_the_records_and_the_next_run(api, admin):
    _, ticket = enrol(api, "Rude")
    owner = api.join("Rude", ticket=ticket)
    post_form(admin, f"/admin/gamehall/player/{player_id(api, 'Rude')}/change/", {"name": "Polite"})
    wait_until(lambda: owner.names() == ["Polite"])
    api.tick(30_000)
    assert api.join("Rude", ticket=ticket).names() == ["Polite"]
    api.tick(30_000)
    assert [record["name"] for record in api.records()] == ["Polite", "Polite"]


def test_a_ticket_from_before_a_ban_lets_no_dog_in(api, admin):
    _, ticket = enrol(api, "Pest")
    fields = {"action": "ban", "_selected_action": player_id(api, "Pest")}
    post_form(admin, "/admin/gamehall/player/", fields)
    assert error_of(api.try_join(ticket=ticket)) == (403, "banned")


def test_nothing_is_left_of_a_player_who_is_deleted_with_a_dog_in_town(api):
    client, ticket = enrol(api, "Gone")
    owner, _ = api.join("Gone", "bend", ticket=ticket), api.join("Other", "bend")
    api.tick(5000)
    post_form(client, "/profile/delete/")
    wait_until(lambda: not owner.is_known())
    assert error_of(api.try_join(ticket=ticket)) == (403, "invalidTicket")
    wait_until(lambda: "Gone" not in str(api.hall.sql("SELECT content FROM dogs_snapshot")))
    assert api.hall.sql("SELECT id FROM gamehall_result WHERE name = 'Gone'") == []


def test_a_closed_private_room_stays_closed_until_a_moderator_frees_its_code(api, admin):
    with api.join(room="rowdy", ticket=enrol(api, "Loud")[1]).socket() as socket:
        post_form(admin, "/admin/live/room/?key=dogs-private:ROWDY/map1", {"action": "end"})
        assert socket.expect("retired")[0]["run"]["ending"] == "closed"
    for map_id in ("map1", "bend"):
        assert error_of(api.try_join(map_id=map_id, room="rowdy")) == (403, "roomClosed")
    [(row,)] = api.hall.sql("SELECT id FROM dogs_closedroom")
    post_form(admin, f"/admin/dogs/closedroom/{row}/delete/", {"post": "yes"})
    assert api.try_join(room="rowdy").is_success
