"""The HTTP side: making rooms, replays, records, pruning and the admin."""

import gzip
import json
from datetime import timedelta
from random import Random

import pytest
from django.contrib.admin.models import LogEntry
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from gamehall.identity.models import Player
from gamehall.identity.players import SESSION_KEY
from gamehall.results.models import Result
from maze import storing
from maze.models import PrivateRoom, Replay, Round
from maze.rules.events import Finished
from maze.tests.drawings import MatchDriver
from testkit.browser import TRICKY_NAME

pytestmark = pytest.mark.django_db


def won_round(name="Ada", player=None, days_ago=0, seed=1):
    game = MatchDriver(None, seed=seed, size=3)
    member = game.enter(name)
    member.player_id = player and player.pk
    game.walk_out(member)
    round_, store = storing.prepare_round(game.events(Finished)[0], Round.Venue.PUBLIC)
    round_.finished -= timedelta(days=days_ago)
    store()
    store()
    return round_


def make_room(client, body, **headers):
    return client.post("/maze/rooms", body, "application/json", headers=headers)


@pytest.mark.parametrize(
    ("body", "stored"),
    [("", (7, 16, 0)), ("{}", (7, 16, 0)), ('{"size": 25, "seats": 1, "bots": 15}', (25, 1, 15))],
)
def test_a_private_room_is_stored_under_its_code(client, body, stored):
    answer = make_room(client, body)
    assert (answer.status_code, list(answer.json())) == (201, ["code"])
    room = PrivateRoom.objects.get(code=answer.json()["code"])
    assert (room.size, room.seats, room.bots) == stored


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        *(({field: value}, field) for field, value in [("size", 2), ("size", 26), ("size", "7")]),
        *(({field: value}, field) for field, value in [("seats", 0), ("seats", 17), ("bots", -1)]),
        ({"bots": 16}, "bots"),
        ({"seat": 4}, "seat"),
        ("[]", "object"),
        ("size=7", "JSON"),
        ('{"size": 7' + " " * 2000 + "}", "1024 bytes"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_room_is_refused_with_the_cause(client, body, cause):
    answer = make_room(client, body)
    assert answer.status_code == 400
    assert cause in answer.json()["message"]
    assert not PrivateRoom.objects.exists()


def test_no_mangled_body_is_a_server_error(client):
    rng, statuses = Random(1), set()
    for _ in range(150):
        body = bytearray(b'{"size": 10, "seats": 12, "bots": 3}')
        body[rng.randrange(len(body))] = rng.choice(b'\x00\xff\xed"\\[e-.019 ')
        statuses.add(make_room(client, bytes(body)).status_code)
    assert statuses == {201, 400}


@pytest.mark.parametrize(
    "header", [{"Origin": "http://else.example"}, {"Sec-Fetch-Site": "cross-site"}]
)
def test_another_site_cannot_make_a_room(client, header):
    assert make_room(client, "{}", **header).status_code == 403


def test_a_banned_player_cannot_make_a_room(client):
    session = client.session
    session[SESSION_KEY] = Player.objects.create(name="Eve", banned=True).pk
    session.save()
    assert make_room(client, "{}").status_code == 403


def test_vr_says_that_there_is_no_round_yet_and_then_plays_the_latest(client):
    assert "No round yet" in client.get("/maze/vr").text
    latest, _ = won_round(), won_round(days_ago=1)
    assert f"{latest.get_absolute_url()}replay.json" in client.get("/maze/vr").text


def test_a_replay_is_sent_compressed_only_to_those_who_take_that(client):
    url = won_round().get_absolute_url() + "replay.json"
    packed = client.get(url, headers={"Accept-Encoding": "gzip, br"})
    replay = client.get(url).json()
    assert packed["Content-Encoding"] == "gzip"
    assert json.loads(gzip.decompress(packed.content)) == replay
    assert replay["log"][0] == ["runner", 25, replay["winner"], "Ada", False]


def test_old_replays_and_unused_rooms_are_pruned_and_results_are_kept(client, monkeypatch):
    old, *young = (won_round(days_ago=days) for days in (31, 3, 2, 1))
    for code, days in (("STALE2", 31), ("FRESH2", 29)):
        opened = timezone.now() - timedelta(days=days)
        PrivateRoom.objects.create(code=code, size=7, seats=2, bots=0, last_opened=opened)

    storing.prune()
    assert {replay.pk for replay in Replay.objects.all()} == {round_.pk for round_ in young}
    monkeypatch.setattr(storing, "MAX_REPLAYS", 2)
    storing.prune()

    assert {replay.pk for replay in Replay.objects.all()} == {round_.pk for round_ in young[1:]}
    assert (Round.objects.count(), Result.objects.count()) == (4, 4)
    assert [room.code for room in PrivateRoom.objects.all()] == ["FRESH2"]
    assert "no longer kept" in client.get(old.get_absolute_url()).text


def test_a_player_who_is_forgotten_leaves_no_name_behind():
    ada = Player.objects.create(name="Ada")
    won_round("Ada", ada)
    other = won_round("Bo")
    storing.forget(ada)
    assert sorted(round_.winner for round_ in Round.objects.all()) == [storing.FORGOTTEN, "Bo"]
    assert Replay.objects.get().pk == other.pk


def test_records_rank_wins_and_times_without_the_hidden_and_the_banned(client):
    times = [won_round(TRICKY_NAME, seed=seed).seconds for seed in (1, 2)]
    bo = won_round("Bo", seed=3)
    won_round("Hidden")
    won_round("Banned", Player.objects.create(name="Banned", banned=True))
    Result.objects.filter(name="Hidden").update(hidden=True)

    page = client.get("/maze/rounds/?size=3")

    assert [(row["name"], row["wins"]) for row in page.context["wins"]] == [
        (TRICKY_NAME, 2),
        ("Bo", 1),
    ]
    best = [(TRICKY_NAME, min(times)), ("Bo", bo.seconds)]
    assert page.context["fastest"] == sorted(best, key=lambda row: row[::-1])
    assert TRICKY_NAME not in page.text
    assert client.get("/maze/rounds/?size=%00").context["fastest"] == []


@pytest.mark.parametrize("path", ["/admin/maze/round/", "/admin/maze/win/", "/maze/rounds/"])
def test_no_list_makes_a_query_per_row(admin_client, path):
    def queries_after_more_rounds(count):
        for _ in range(count):
            won_round(player=Player.objects.create(name="Ada"))
        with CaptureQueriesContext(connection) as queries:
            assert "Ada" in admin_client.get(path).text
        return len(queries)

    assert queries_after_more_rounds(1) == queries_after_more_rounds(4)


def test_the_admin_shows_exports_and_moderates_a_round(admin_client):
    round_ = won_round("=Ada")

    def act(action):
        return admin_client.post(
            "/admin/maze/round/", {"action": action, "_selected_action": round_.pk}
        )

    assert "██" * 3 in admin_client.get(f"/admin/maze/round/{round_.pk}/change/").text
    assert '"\'=Ada","public",3' in act("export").text
    act("delete_replays")
    assert (Replay.objects.count(), Round.objects.count()) == (0, 1)
    assert LogEntry.objects.get().change_message == "Replay deleted"
