"""Records, and what the hall and its admin do with dogs."""

import pytest

from dogs.tests.client import LOOT_CONFIG, STOPPED_CLOCK, Api, config_flags, error_of
from testkit.server import fetch_ticket, post_form


@pytest.fixture(scope="module")
def shared_api(start_shared_hall, tmp_path_factory):
    flags = config_flags(tmp_path_factory.mktemp("maps"), LOOT_CONFIG)
    return Api(start_shared_hall(*flags, *STOPPED_CLOCK))


@pytest.fixture
def api(shared_api):
    """With no dogs and no records."""
    for _ in range(2):
        shared_api.tick(60_000)
    shared_api.hall.sql("DELETE FROM gamehall_result")
    return shared_api


@pytest.fixture(scope="module")
def admin(shared_api):
    return shared_api.hall.admin_client()


def test_a_dog_fetches_retires_and_has_its_record_when_the_tick_is_answered(api):
    owner = api.join("Rex")
    owner.fetch_a_bone()
    score = owner.dog()["score"]
    assert (score >= 10, owner.dog()["bag"]) == (True, [])
    api.tick(29_999)
    assert owner.is_known()
    api.tick(1)
    assert api.hall.sql("SELECT name FROM gamehall_result") == [("Rex",)]
    assert not owner.is_known()
    assert api.get("game/records").text == f'[{{"name":"Rex","score":{score},"playTime":34.0}}]'


def test_records_go_by_score_then_play_time_then_name_and_can_be_paged(api):
    api.join("Winner").fetch_a_bone()
    api.join("Slow").move("U")
    api.join("Bello"), api.join("Anka"), api.join("Secret", room="ours")
    api.tick(30_000)
    api.tick(30_000)
    assert [record["name"] for record in api.records()] == ["Winner", "Anka", "Bello", "Slow"]
    assert [record["name"] for record in api.records(start=1, maxItems=2)] == ["Anka", "Bello"]
    assert api.records(maxItems=0) == api.records(start=4) == []


def test_a_ticket_ties_a_run_to_the_player_and_the_leaderboard(api):
    owner = api.join("Rex", ticket=fetch_ticket(api.hall.client(), "Anna"))
    owner.fetch_a_bone()
    score = owner.dog()["score"]
    api.tick(30_000)
    assert api.hall.sql(
        "SELECT merit FROM gamehall_standing s JOIN gamehall_player p ON p.id = s.player_id "
        "WHERE board = 'dogs' AND period = 'all' AND name = 'Anna'"
    ) == [(score,)]


def test_a_ticket_that_is_not_ours_is_refused(api):
    assert error_of(api.try_join(ticket="made:up")) == (403, "invalidTicket")


def test_a_ban_retires_the_players_dog_and_keeps_it_out_of_the_records(api, admin):
    owner = api.join("Rude", ticket=fetch_ticket(api.hall.client(), "Rude"))
    [(player_id,)] = api.hall.sql("SELECT id FROM gamehall_player WHERE name = 'Rude'")
    post_form(admin, "/admin/gamehall/player/", {"action": "ban", "_selected_action": player_id})
    assert not owner.is_known()
    assert api.records() == []


def test_a_moderator_finds_and_hides_a_record(api, admin):
    api.join("<i>Rex</i>"), api.join("Bello")
    api.tick(30_000)
    page = admin.get("/admin/dogs/record/?q=Rex").text
    assert "&lt;i&gt;Rex" in page
    assert "Bello" not in page
    [(row,)] = api.hall.sql("SELECT id FROM gamehall_result WHERE name LIKE '%Rex%'")
    post_form(admin, "/admin/dogs/record/", {"action": "hide", "_selected_action": row})
    assert [record["name"] for record in api.records()] == ["Bello"]


def test_a_moderator_retires_a_dog_of_a_live_session_and_it_is_logged(api, admin):
    rex, bello = api.join("Rex"), api.join("Bello")
    address = "/admin/live/room/?key=dogs:map1"
    page = admin.get(address).text
    assert all(text in page for text in ("Rex", "Bello", "Retire"))
    assert rex.token not in page
    logged = api.hall.sql("SELECT count(*) FROM django_admin_log")[0][0]
    post_form(admin, address, {"action": "remove", "member": rex.id})
    assert (rex.is_known(), bello.names()) == (False, ["Bello"])
    post_form(admin, address, {"action": "end"})
    assert [record["name"] for record in api.records()] == ["Bello", "Rex"]
    assert api.hall.sql("SELECT count(*) FROM django_admin_log") == [(logged + 2,)]
