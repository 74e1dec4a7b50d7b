"""What pages are told of finished runs."""

from uuid import uuid4

import pytest

from dogs.records import NIGHT, PRIVATE, PUBLIC, Place, Run, best_records, store_runs
from dogs.wire import Record
from gamehall.identity.models import Player
from gamehall.results.models import Result
from gamehall.results.recording import record

VILLAGE, HARBOUR = Place(PUBLIC, "map1", "Maple Village"), Place(PUBLIC, "harbour", "Harbour")
SECRET = Place(PRIVATE, "map1", "Maple Village", "SECRET7")

pytestmark = pytest.mark.django_db


@pytest.fixture
def me(client):
    client.post("/hall/ticket", {"name": "Me"})
    return Player.objects.get()


def player(name):
    return Player.objects.create(name=name)


def finish(who, score, place=VILLAGE, dash=False):
    """`who` is a player, or a bot's name."""
    name, player_id = (who, None) if isinstance(who, str) else (who.name, who.pk)
    run = Run(uuid4().hex, player_id, Record(name, score, 30), dash)
    store_runs([run], place)
    return run.uid


def fame(client, **query):
    return client.get("/dogs/data/fame", {"map": "map1", **query}).json()


def rows(client, **query):
    return [(row["rank"], row["name"], row["score"]) for row in fame(client, **query)["rows"]]


def test_a_bot_account_is_listed_among_the_bots(client):
    finish(Player.objects.create(name="Robo [bot]", is_bot=True), 20), finish("Script", 10)
    assert rows(client) == []
    assert rows(client, bots="true") == [(1, "Robo [bot]", 20), (2, "Script", 10)]


def test_towns_dashes_free_runs_and_bots_are_kept_apart(client):
    finish(player("Free"), 10), finish(player("Dash"), 20, dash=True)
    finish(player("Sailor"), 30, HARBOUR), finish("Bot", 9000), finish("Dashbot", 50, dash=True)
    assert rows(client) == [(1, "Free", 10)]
    assert rows(client, dash="true") == [(1, "Dash", 20)]
    assert rows(client, map="harbour") == [(1, "Sailor", 30)]
    assert rows(client, bots="true") == [(1, "Bot", 9000)]
    assert len(best_records(0, 100)) == 5


def test_each_player_has_one_row_and_the_viewer_sees_their_own_further_down(client, me):
    for name, score in zip("ABCDEF", (90, 80, 80, 60, 50, 40), strict=True):
        finish(each := player(name), score), finish(each, score - 1)
    finish(me, 10)
    expected = [(1, "A"), (2, "B"), (2, "C"), (4, "D"), (5, "E"), (7, "Me")]
    assert [row[:2] for row in rows(client)] == expected
    assert [row["name"] for row in fame(client)["rows"] if row["mine"]] == ["Me"]


def test_a_run_without_details_counts_as_a_free_run_of_its_town(client):
    old = {"game": "dogs", "category": PUBLIC, "name": "Old", "score": 5}
    record("old", **old, player_id=player("Old").pk, summary="5 points in Maple Village")
    assert rows(client) == [(1, "Old", 5)]
    assert rows(client, dash="true") == rows(client, map="harbour") == []


def test_a_run_of_no_points_is_a_record_of_the_api_and_on_no_board(client):
    finish(player("Idler"), 0), finish(player("Scorer"), 10)
    assert [each.name for each in best_records(0, 100)] == ["Scorer", "Idler"]
    assert rows(client) == [(1, "Scorer", 10)]
    page = client.get("/leaderboards/?board=dogs").text
    assert ("Scorer" in page, "Idler" in page) == (True, False)


def test_a_bots_unfit_name_is_kept_by_the_api_and_withheld_from_pages(client):
    finish("Anna ✓", 10)
    assert (best_records(0, 1)[0].name, rows(client, bots="true")) == ("Anna ✓", [(1, "", 10)])


def test_renamed_banned_hidden_and_deleted_players_do_not_show_as_they_were(client):
    for name in ("Renamed", "Banned", "Hidden", "Deleted"):
        finish(player(name), 10)
    Player.objects.filter(name="Renamed").update(name="Polite")
    Player.objects.filter(name="Banned").update(banned=True)
    Result.objects.filter(name="Hidden").update(hidden=True)
    Player.objects.filter(name="Deleted").delete()
    assert rows(client) == [(1, "Polite", 10)]


def test_private_runs_and_their_codes_show_to_their_player_alone(client, me):
    finish(me, 70, SECRET), finish(me, 80, Place(NIGHT, "map1", "Maple Village", "K" * 16))
    last = client.get("/dogs/data/own").json()["last"]
    assert (last["score"], last["run"]["room"]) == (70, "SECRET7")
    assert b"SECRET7" in client.get("/profile/data.json").content
    client.cookies.clear()
    assert client.get("/dogs/data/own").json() == {"seats": [], "last": None}
    assert rows(client) == best_records(0, 100) == []
    assert ">Me<" not in client.get("/leaderboards/?board=dogs").text


def test_a_best_score_is_the_players_own_in_the_same_town_and_mode(client, me):
    finish(player("Other"), 99), finish(me, 70, HARBOUR), finish(me, 60, dash=True), finish(me, 20)
    assert fame(client, run=finish(me, 30))["best"] == 20


def test_a_best_score_is_of_the_public_runs_or_of_one_private_room(client, me):
    finish(me, 420, SECRET), finish(me, 500, Place(PRIVATE, "map1", "Maple Village", "OTHER"))
    assert fame(client, run=finish(me, 30))["best"] == 0
    assert fame(client, room="SECRET7", run=finish(me, 10, SECRET))["best"] == 420


def test_a_namesakes_row_is_not_the_viewers(client, me):
    finish(player("Me"), 50), finish("Me", 40), finish(me, 10)
    assert [(row["score"], row["mine"]) for row in fame(client)["rows"]] == [
        (50, False),
        (10, True),
    ]
    assert [row["mine"] for row in fame(client, bots="true")["rows"]] == [False]


def test_a_hidden_run_is_not_offered_again(client, me):
    Result.objects.filter(uid=finish(me, 30)).update(hidden=True)
    assert (client.get("/dogs/data/own").json()["last"], fame(client)["best"]) == (None, 0)


def test_only_a_moderator_is_led_from_a_name_to_its_person(client, admin_client):
    finish(anna := player("Anna"), 10)
    assert "link" not in fame(client)["rows"][0]
    assert fame(admin_client)["rows"][0]["link"] == f"/admin/gamehall/player/{anna.pk}/change/"


@pytest.mark.parametrize(
    ("query", "status"), [("", 400), ("map=%00", 400), ("map=map1&run=%00", 200)]
)
def test_a_bad_query_causes_no_server_error(client, me, query, status):
    assert client.get(f"/dogs/data/fame?{query}").status_code == status
