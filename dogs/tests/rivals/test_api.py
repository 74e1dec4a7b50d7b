"""Rivals over REST and sockets, on a real server whose clock is stopped."""

import json

import pytest

from dogs.rules.rivals.house import house_bot
from dogs.tests.client import SOCKET_PATH, STOPPED_CLOCK, Api, error_of
from testkit.nights import ScriptedNight
from testkit.server import fetch_ticket, post_form
from testkit.sockets import BareSocket
from testkit.waiting import wait_until

RIVALS = {"map_id": "park", "mode": "rivals"}


@pytest.fixture(scope="module")
def api(start_shared_hall):
    return Api(start_shared_hall(*STOPPED_CLOCK))


@pytest.fixture(autouse=True)
def _ends_its_games(api):
    yield
    api.tick(300_000)


def act(owner, **action):
    return owner.api.post("game/player/action", action, headers=owner.headers)


def test_a_classic_client_hears_nothing_of_rivals(api):
    api.join(room="BOTH", **RIVALS)
    classic = api.join(room="BOTH")
    assert [each["id"] for each in api.get("maps").json()] == ["map1", "harbour", "frost"]
    assert error_of(api.get("maps/park")) == error_of(api.try_join(map_id="park"))
    assert classic.state().keys() == {"players", "lostObjects"}
    assert classic.dog().keys() == {"pos", "speed", "dir", "bag", "score"}
    assert error_of(act(classic, ready=True)) == (400, "invalidArgument")
    assert "rival" not in api.http.get("/dogs/openapi.json").text.lower()
    described = api.http.get("/dogs/openapi.json?mode=rivals").json()["components"]["schemas"]
    assert described["RivalsState"]["properties"].keys() == api.join(**RIVALS).state().keys()
    assert "RivalsJoinRequest" in api.http.get("/dogs/api/?mode=rivals").text


def test_a_bot_beats_the_house_by_rest_alone_and_gets_on_the_board(api):
    client = api.hall.client()
    [first, *_] = api.get("maps?mode=rivals").json()
    town = api.get(f"maps/{first['id']}?mode=rivals").json()
    owner = api.join(**RIVALS, teamSize=1, side=1, ticket=fetch_ticket(client, "Winner"))
    api.tick(3000)
    bot, move = house_bot(4, seed=1), ""
    while (state := owner.state())["timeLeft"] > 55_000:
        me = state["players"].pop(str(state["you"]))
        told = {"map": town, "me": me, "others": [*state["players"].values()]}
        move = bot.turn(state | told | {"time": 120_000 - state["timeLeft"]}) or move
        owner.move(move, assist=True)
        api.tick(200)
    api.tick(55_000)
    end = owner.state()
    assert (end["phase"], end["players"]["1"]["team"]) == ("result", 1)
    assert end["scores"][1] > 200
    wait_until(lambda: end["replay"] in client.get("/profile/").text)
    assert "Winner" in api.http.get(end["replay"]).text
    on_board = api.hall.sql("SELECT merit FROM gamehall_standing WHERE board = 'dogs-rivals'")
    assert {*on_board} == ({(1,)} if end["scores"][1] > end["scores"][0] else set())


def test_two_bots_share_a_room_pick_sides_and_outlast_a_restart(api):
    made = api.try_join("Ann", "bridges", mode="rivals", room="duel", teamSize=2).json()
    assert (made["room"], made["mapId"], made["playerId"]) == ("DUEL", "bridges", 0)
    bob = api.join("Bob", **RIVALS, room="DUEL")
    assert bob.get("game/players").json()["2"] == {"name": "Bob", "team": 1, "house": False}
    assert act(bob, side=0, ready=True).json() == {}
    assert (bob.state()["you"], bob.state()["startsIn"]) == (1, 15_000)
    assert error_of(api.try_join(**RIVALS, room="DUEL", side=0)) == (409, "sideFull")
    api.tick(25_000)
    assert error_of(act(bob, side=1)) == (409, "sidesFixed")
    before = bob.state()
    api.hall.restart()
    assert bob.state() == before


@pytest.mark.parametrize(
    ("fields", "error"),
    [
        ({"mode": "tag"}, (400, "invalidArgument")),
        ({"teamSize": 9}, (400, "invalidArgument")),
        ({"houseLevel": 0}, (400, "invalidArgument")),
        ({"side": True}, (400, "invalidArgument")),
        ({"map_id": "map1"}, (404, "mapNotFound")),
        ({"name": "\u200b"}, (400, "badName")),
        ({"night": "K" * 16}, (404, "stageOver")),
    ],
    ids=json.dumps,
)
def test_a_bad_join_is_refused(api, fields, error):
    assert error_of(api.try_join(**RIVALS | fields)) == error


def test_a_player_opens_only_their_share_of_rooms(api):
    ticket = fetch_ticket(api.hall.client(), "Busy")
    answers = [api.try_join(**RIVALS, room=f"ROOM{n}", ticket=ticket) for n in range(11)]
    assert [answer.status_code for answer in answers] == [200] * 10 + [429]


def test_a_watcher_sees_a_rename_and_a_deletion_and_cannot_start_the_game(api):
    client = api.hall.client()
    owner = api.join(**RIVALS, room="SEEN", ticket=fetch_ticket(client, "Before"))
    auth = {"watch": "park", "mode": "rivals", "room": "seen"}
    with BareSocket(api.hall, SOCKET_PATH, auth) as screen, owner.socket() as own:

        def first_seat():
            return screen.expect("state")[0]["teams"]["seats"][0]["name"]

        assert first_seat() == "Before"
        assert screen.call("ready")[0]["code"] == "noDog"
        post_form(client, "/hall/name", {"name": "After"})
        assert first_seat() == "After"
        post_form(client, "/profile/delete/")
        assert own.expect("serverCloses")[0]["message"] == "Your data has been deleted."
        assert first_seat() == "Blaze"
    assert not owner.is_known()


def test_a_night_deals_its_players_and_ranks_them_by_their_team(api):
    chosen = {"map": "icicle", "seconds": 30, "house_level": 1}
    night = ScriptedNight(api.hall, {"dogs.rivals": chosen})
    clients = night.join_all(["Ada", "Bo"]).values()
    night.order("start", stage=night.keys[0])
    assert all("game=1" in night.entrance(client).query for client in clients)
    dealt = RIVALS | {"night": night.keys[0], "side": 0}
    assert error_of(api.try_join(**dealt)) == (403, "notInGame")
    ada, bo = (api.join(**dealt, ticket=fetch_ticket(client)) for client in clients)
    assert {ada.dog()["team"], bo.dog()["team"]} == {0, 1}
    api.tick(13_000)
    api.hall.restart()
    assert ada.state()["timeLeft"] == 20_000
    api.tick(20_000)
    sun, moon = ada.state()["scores"]
    night.bulletin(lambda bulletin: f"{sun} : {moon}" in json.dumps(bulletin))
    wait_until(lambda: not ada.is_known())
    left = "SELECT room FROM dogs_snapshot WHERE room LIKE 'dogs-rivals-night:%'"
    wait_until(lambda: not api.hall.sql(left))
