"""Replays, records and pruning."""

import gzip
import json
from datetime import timedelta

import pytest
from django.utils import timezone
from django.utils.formats import date_format

from gamehall.classes.models import Classroom
from gamehall.classes.overview import read_overview
from gamehall.games.class_hooks import Roster
from gamehall.identity.models import Player
from gamehall.identity.sessions import GUEST_KEY
from gamehall.night.models import Night
from gamehall.personal_data.deletion import delete_player
from gamehall.results.models import Result, Standing
from gamehall.results.recording import restate
from maze import pruning
from maze.models import PrivateRoom, Replay, Round
from maze.tests.pages.stored import won_round
from maze.tests.rooms import RoomDriver
from testkit.browser import TRICKY_NAME
from testkit.server import without_tokens

pytestmark = pytest.mark.django_db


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


def test_old_replays_and_unused_rooms_are_pruned_and_results_are_kept(client, settings):
    old, *young = (won_round(days_ago=days) for days in (31, 3, 2, 1))
    for code, days in (("STALE2", 31), ("FRESH2", 29)):
        opened = timezone.now() - timedelta(days=days)
        PrivateRoom.objects.create(code=code, size=7, seats=2, bots=0, last_opened=opened)

    pruning.prune()
    assert {replay.pk for replay in Replay.objects.all()} == {round_.pk for round_ in young}
    settings.MAZE_MAX_REPLAYS = 2
    pruning.prune()

    assert {replay.pk for replay in Replay.objects.all()} == {round_.pk for round_ in young[1:]}
    assert (Round.objects.count(), Result.objects.count()) == (4, 4)
    assert [room.code for room in PrivateRoom.objects.all()] == ["FRESH2"]
    assert "no longer kept" in client.get(old.get_absolute_url()).text


def test_a_replay_shows_its_last_day_and_a_nights_has_none(client, settings):
    public, nights = won_round(days_ago=2), won_round(days_ago=999, venue="night")
    last_day = date_format(timezone.localtime(public.finished + timedelta(days=30)))
    assert f"Kept until {last_day}" in client.get(public.get_absolute_url()).text
    settings.MAZE_MAX_REPLAYS = 0
    pruning.prune()
    assert Replay.objects.get().pk == nights.pk
    assert "Kept until" not in client.get(nights.get_absolute_url()).text


def test_a_heats_replay_and_records_have_the_nights_names(client):
    night, anna = Night.objects.create(title="Friday"), Player.objects.create(name="Anna")
    night.entrants.create(player=anna, name="Anna 2")
    room = f"{night.stages.create(game='maze', settings={}).key}-1"
    link = won_round("Anna", anna, venue="night", room=room).get_absolute_url()
    assert '"Anna 2"' in client.get(f"{link}replay.json").text
    records = client.get("/maze/rounds/", {"room": room}).text
    assert records.count("Anna") == records.count("Anna 2") > 1


def test_a_deleted_runner_leaves_the_others_their_replay_and_no_name(client):
    ada, bo = (Player.objects.create(name=name) for name in ("Ada", "Bo"))
    link = won_round("Ada", ada, rival=bo).get_absolute_url() + "replay.json"
    before = client.get(link).text
    delete_player(ada)

    assert client.get(link).text == before.replace('"Ada"', '"Deleted player"') != before
    assert '"Bo"' in before
    round_ = Round.objects.get()
    assert (round_.winner, round_.public_winner) == ("Deleted player", "Deleted player")
    assert b"Ada" not in gzip.decompress(round_.replay.gzipped)
    assert [result.name for result in Result.objects.all()] == ["Bo"]


@pytest.mark.parametrize(("venue", "wins"), [("public", 1), ("private", None), ("night", None)])
def test_only_a_public_win_counts_on_the_leaderboards(client, venue, wins):
    ada = Player.objects.create(name="Ada")
    won_round("Ada", ada, venue=venue, size=7)
    restate([ada.pk])
    for board in ("maze-wins", "maze-fastest-7"):
        page = client.get("/leaderboards/", {"board": board}).text
        assert ("Ada" in without_tokens(page)) == bool(wins)
    assert dict(Standing.objects.values_list("board", "merit")).get("maze-wins") == wins


def test_a_teacher_sees_the_wins_of_private_rooms_and_nights():
    ada = Player.objects.create(name="Ada")
    pupil = Classroom.objects.create(name="7b").pupils.create(player=ada)
    for venue in ("private", "night"):
        won_round("Ada", ada, venue=venue)
    overview = read_overview(Roster(0, [pupil.pk], set()), [pupil])
    assert overview.rows[0].cells[overview.titles.index("Maze: best")] == 2


def test_records_rank_wins_and_times_without_the_hidden_and_the_banned(client):
    times = [won_round(TRICKY_NAME, seed=seed).seconds for seed in (1, 2)]
    bo = won_round("Bo", seed=3)
    won_round("Hidden")
    won_round("Banned", Player.objects.create(name="Banned", banned=True))
    Result.objects.filter(name="Hidden").update(hidden=True)

    page = client.get("/maze/rounds/?size=3")

    assert [(row["shown_name"], row["wins"]) for row in page.context["wins"]] == [
        (TRICKY_NAME, 2),
        ("Bo", 1),
    ]
    best = [(TRICKY_NAME, min(times)), ("Bo", bo.seconds)]
    fastest = [(row["shown_name"], row["seconds"]) for row in page.context["fastest"]]
    assert fastest == sorted(best, key=lambda row: row[::-1])
    assert TRICKY_NAME not in page.text
    assert client.get("/maze/rounds/?size=%00").context["fastest"] == []


def test_a_player_has_one_row_in_the_records_whatever_they_were_called(client):
    player = Player.objects.create(name="Alexandria Montgomer")
    for name in ("Alexandria Montgomery-Lee", "Alexandria Montgomer"):
        won_round(name, player)
    won_round("Alexandria Montgomer", Player.objects.create(name="Alexandria Montgomer"))
    context = client.get("/maze/rounds/?size=3").context
    assert [row["wins"] for row in context["wins"]] == [2, 1]
    assert len(context["fastest"]) == 2


@pytest.mark.parametrize(("venue", "code"), [("private", "K7WQ2M"), ("night", "A" * 16 + "-1")])
def test_only_its_link_leads_to_a_round_that_was_not_public(client, venue, code):
    won_round("Public", days_ago=1)
    secret = won_round("Secret", Player.objects.create(name="Secret"), venue=venue, room=code)
    for path in (
        "/maze/rounds/?size=3",
        "/maze/vr",
        "/maze/vr?room=OTHER2",
        "/maze/rounds/?room=public-1",
    ):
        page = client.get(path).text
        assert "Secret" not in page
        assert str(secret.id) not in page
    records = client.get("/maze/rounds/", {"room": code})
    assert [row["shown_name"] for row in records.context["fastest"]] == ["Secret"]
    assert "Public" not in records.text
    for path in (f"/maze/rounds/?room={code}", f"/maze/vr?room={code}", secret.get_absolute_url()):
        assert str(secret.id) in client.get(path).text


@pytest.mark.parametrize(
    ("venue", "code", "play", "records"),
    [
        ("public", "public-2", "", ""),
        ("private", "K7WQ2M", "?room=K7WQ2M", "?room=K7WQ2M"),
        ("night", "A" * 16 + "-1", "", f"?room={'A' * 16}-1"),
    ],
)
def test_a_replays_links_lead_to_the_room_of_its_round(client, venue, code, play, records):
    url = won_round(venue=venue, room=code).get_absolute_url()
    page = client.get(url, {"room": "OTHER2"}).text
    assert f'href="/maze/{play}"' in page
    assert f'href="/maze/rounds/{records}"' in page
    Replay.objects.all().delete()
    assert f'href="/maze/{play}"' in client.get(url).text


def test_vr_plays_a_players_own_private_round(client):
    ada = Player.objects.create(name="Ada")
    own = won_round("Ada", ada, venue="private", room="K7WQ2M")
    session = client.session
    session[GUEST_KEY] = ada.pk
    session.save()
    assert str(own.id) in client.get("/maze/vr").text


def test_a_round_of_bots_alone_is_not_listed_and_its_replay_goes_within_hours(client):
    driver = RoomDriver(venue="public", size=3, bots=2)
    driver.join("Sam", to_play=False)
    while driver.room.match.is_racing:
        driver.wait(1000)
    driver.host.flush()
    pruning.prune()
    assert client.get(Round.objects.get().get_absolute_url() + "replay.json").status_code == 200
    assert list(client.get("/maze/rounds/").context["rounds"]) == []
    Round.objects.update(finished=timezone.now() - timedelta(hours=2))
    pruning.prune()
    assert not Replay.objects.exists()
