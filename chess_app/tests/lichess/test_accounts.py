import pytest

from chess_app.tests.lichess.programs import (
    FOOLS_MATE,
    Program,
    client_of,
    raw_stream,
    refused,
    take_turns,
)
from testkit.waiting import wait_until

SPEEDS = {"ultraBullet", "bullet", "blitz", "rapid", "classical", "correspondence"}


def test_a_token_test_tells_each_keys_account_and_scope(hall):
    ada, bot = Program(hall), Program(hall, is_bot=True)
    tested = ada.client.oauth.test_tokens(ada.key, bot.key, "lip_other")
    assert tested.pop("lip_other") is None
    assert {
        key: (each["userId"], each["scopes"].split(",")[0], each["expires"])
        for key, each in tested.items()
    } == {ada.key: (ada.id, "board:play", None), bot.key: (bot.id, "bot:play", None)}
    with refused(400, "at most 100"):
        ada.client.oauth.test_tokens(*["x"] * 101)


def test_a_profile_has_the_one_rating_under_every_speed(hall):
    bot, rival = Program(hall, "Örjan", is_bot=True), Program(hall, is_bot=True)
    fresh = {"rating": 1500, "rd": 350, "games": 0, "prog": 0, "prov": True}
    assert bot.client.account.get() == {
        "id": bot.id,
        "username": bot.name,
        "url": f"{hall.url}/chess/ratings/",
        "title": "BOT",
        "perfs": dict.fromkeys(SPEEDS, fresh),
    }
    take_turns(rival.begin(bot, rated=True), rival, bot, FOOLS_MATE)
    profile = rival.client.users.get_public_data(bot.id)
    assert bot.name in hall.client().get(profile["url"]).text
    blitz = profile["perfs"]["blitz"]
    assert (blitz["games"], blitz["prog"]) == (1, blitz["rating"] - 1500)
    assert blitz["prog"] > 0
    assert "title" not in Program(hall).client.account.get()


def test_a_program_is_online_while_its_stream_is_open(hall):
    bot, ada = Program(hall, is_bot=True), Program(hall)

    def statuses(**more):
        ids = f"{bot.name},nobody,{ada.id}"
        return ada.http.get("/api/users/status", params={"ids": ids, **more}).json()

    def online_bots():
        return [each["username"] for each in ada.client.bots.get_online_bots()]

    away = {"id": bot.id, "name": bot.name, "title": "BOT"}
    assert statuses() == [away, {"id": ada.id, "name": ada.name}]
    with raw_stream(bot), raw_stream(ada):
        game = ada.begin(bot, clock_limit=180)
        assert statuses()[0] == away | {"online": True, "playing": True}
        assert statuses(withGameIds=True)[0]["playingId"] == game
        metas = {"id": game, "clock": "3+0", "variant": "standard"}
        assert statuses(withGameMetas=True)[0]["playing"] == metas
        assert online_bots() == [bot.name]
    wait_until(lambda: online_bots() == [])


@pytest.mark.parametrize("key", ["", "lip_other", "ghk_revoked"])
def test_a_wrong_key_is_refused(hall, key):
    with refused(401, "key"):
        client_of(hall, key).account.get()


@pytest.mark.parametrize("name", ["nobody", "%00", "a|.*", "x" * 5000, "%ff"])
def test_an_unknown_name_is_not_found(hall, name):
    with refused(404):
        Program(hall).client.users.get_public_data(name)


@pytest.mark.parametrize(
    "path", ["/api/tournament", "/api/account/email", "/api/video", "/team/club/join"]
)
def test_an_unknown_path_is_refused_in_this_apis_form(hall, path):
    for client in (hall.client(), Program(hall).http):
        for answer in (client.get(path), client.post(path), client.delete(path)):
            assert (answer.status_code, [*answer.json()]) == (404, ["error"])


def test_paths_with_a_version_stay_with_dogs(hall):
    client = hall.client()
    assert client.get("/api/v1/maps").status_code == 200
    assert client.get("/api/v2/maps").json()["code"] == "badRequest"


def test_an_upgrade_says_how_to_get_a_bot(hall):
    with refused(400, "/profile/"):
        Program(hall).client.account.upgrade_to_bot()
    assert Program(hall, is_bot=True).http.post("/api/bot/account/upgrade").json() == {"ok": True}


def test_a_route_that_needs_no_key_takes_a_wrong_one(hall):
    assert client_of(hall, "ghk_revoked").oauth.test_tokens("ghk_revoked") == {"ghk_revoked": None}


def test_a_login_is_no_key(hall):
    answer = hall.admin_client().post("/api/challenge/ai", data={"level": 1})
    assert (answer.status_code, "Send a key" in answer.json()["error"]) == (401, True)
