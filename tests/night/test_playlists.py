"""A night holds any stage, as often and in whatever order its organiser likes."""

import json
from datetime import timedelta

import pytest
from django.utils import timezone

from chess_app.models import Game
from chess_app.tournaments.night import tournament_of_stage
from gamehall.events.models import Event
from gamehall.games import games
from gamehall.night.course import store_placings
from gamehall.night.models import MAX_STAGES, NightStage, Placing
from gamehall.night.planning import offers
from gamehall.night.planning.evenings import evenings
from gamehall.night.reports.summary import full_feed
from gamehall.night.runs import find_run
from tests.events.kinds import Night

pytestmark = pytest.mark.django_db
HUNT = {"stages": "dogs", "dogs-map": "map1", "dogs-seconds": 45}


def playlist(night):
    return [(stage["settings"], stage["status"]) for stage in night.state["stages"]]


def hunts(*lengths_s):
    fields = {"stages": [f"dogs:{number}" for number in range(len(lengths_s))]}
    for name, seconds in zip(fields["stages"], lengths_s, strict=True):
        fields |= {f"{name}-map": "map1", f"{name}-seconds": seconds}
    return fields


def lengths(night):
    return [stage.settings["seconds"] for stage in night.event.stages.all()]


def test_stages_repeat_in_the_order_given_each_with_its_own_settings():
    night = Night(**hunts(30, 20) | {"stages": ["dogs:1", "chess_app", "dogs:0"]})
    assert [settings[:5] for settings, _ in playlist(night)] == ["0:20 ", "5 min", "0:30 "]


@pytest.mark.parametrize(
    ("change", "complaint", "rows"),
    [
        ({"dogs:1-seconds": 1}, "need another look", 3),
        ({"title": ""}, "required", 3),
        ({"stages": ["dogs:0", "dogs:1", "dogs:2", "gone:3", "<b>"]}, "was left out", 3),
        (hunts(31, 32, 33, *[60] * 99), f"{MAX_STAGES} stages at most", MAX_STAGES),
    ],
)
def test_a_mistake_is_named_and_loses_nothing_of_the_plan(client, change, complaint, rows):
    page = client.post("/night/", {"title": "T", "name": "N", **hunts(31, 32, 33), **change})
    assert (page.status_code, complaint in page.text) == (400, True)
    assert page.text.count('name="stages" value="dogs:') == rows
    assert 'name="dogs:2-seconds" value="33"' in page.text
    assert not Event.objects.exists()


@pytest.mark.parametrize("labels", ["dogs chess_app maze", "dogs", "chess_app", "maze"])
def test_evenings_last_as_long_as_they_say_with_the_games_that_the_hall_shows(monkeypatch, labels):
    monkeypatch.setattr(offers, "games", lambda: [g for g in games() if g.label in labels.split()])
    one_hour, two_hours, *_ = evenings()
    for evening, minutes in [(one_hour, 60), (two_hours, 120)]:
        assert offers.total_s(evening.choices) / 60 == pytest.approx(minutes, abs=6)
        assert {choice.offer.game.label for choice in evening.choices} == set(labels.split())


def test_every_evening_opens_as_it_is():
    for evening in evenings():
        fields = {"stages": []}
        for number, choice in enumerate(evening.choices):
            fields["stages"].append(name := f"{choice.offer.id}:{number}")
            fields |= {f"{name}-{field}": value for field, value in choice.settings.items()}
        stored = Night(**fields).event.stages.values_list("settings", flat=True)
        assert list(stored) == [choice.settings for choice in evening.choices]


def test_the_preview_adds_up_the_stages_and_their_breaks(client):
    preview = client.get("/night/stages/preview", hunts(1800, 1800, 0)).json()
    assert preview["total"] == "3 stages, about 1 h 01 min"
    assert [row["about"][:5] for row in preview["rows"].values()] == ["30:00", "30:00", "Check"]


def test_the_playlist_is_in_the_order_in_which_it_is_played():
    night = Night(**hunts(10, 20, 30, 40))
    night.join("Al")
    keys = [stage["key"] for stage in night.state["stages"]]
    night.do("start", stage=keys[1])
    for key in (keys[3], keys[3], keys[1]):
        night.do("next", stage=key)
    assert lengths(night) == [20, 40, 10, 30]
    store_placings(night.event.running_stage(), {})
    assert night.state["headline"] == "Up next: Dogs hunt (2 of 4)"


def test_between_stages_the_big_screen_has_the_last_ones_results():
    night = Night(**hunts(10, 20, 30))
    night.play(night.join("Al"))
    assert night.state["standings"][0]["note"] == "ok"
    night.begin()
    assert night.state["standings"][0]["note"] == ""


def test_one_more_is_added_once_and_only_by_the_organiser():
    night = Night(**hunts(10))
    assert night.try_to("add", night.join("Al"), count=1, **HUNT).status_code == 403
    for _ in range(2):
        night.do("add", count=1, **HUNT)
    assert lengths(night) == [10, 45]
    assert "Seconds: " in night.try_to("add", count=2, **HUNT | {"dogs-seconds": 0}).text
    assert "no longer has" in night.try_to("add", count=2, stages="gone").text


def test_one_more_opens_a_night_again_that_has_just_ended():
    night = Night(**hunts(10))
    al, bo = night.join("Al"), night.join("Bo")
    night.play(al, bo)
    night.do("add", count=1, **HUNT)
    assert not night.state["over"]
    night.play(bo, al)
    assert (night.state["over"], night.standings()) == (True, [(1, "Al", 3), (1, "Bo", 3)])
    Event.objects.update(ended=timezone.now() - timedelta(hours=2))
    assert not night.state["takesStages"]
    assert "is over" in night.try_to("add", count=2, **HUNT).text


def test_a_full_playlist_takes_no_more():
    night = Night(**hunts(*[10] * MAX_STAGES))
    assert "at most" in night.try_to("add", count=MAX_STAGES, **HUNT).text


def test_the_spreadsheet_tells_repeated_stages_apart():
    headings = Night(**hunts(10, 10)).spreadsheet()[0]
    assert headings[3::3] == ["1. Dogs hunt: place", "2. Dogs hunt: place"]


def test_pages_get_a_long_nights_points_but_only_its_latest_results():
    night = Night(**hunts(*[10] * MAX_STAGES))
    entrants = [night.event.entrants.create(name=f"Pupil {number}") for number in range(60)]
    NightStage.objects.update(status="done")
    Placing.objects.bulk_create(
        Placing(stage=stage, entrant=entrant, place=place, points=0, label="120 points")
        for stage in NightStage.objects.all()
        for place, entrant in enumerate(entrants, 1)
    )
    winner = night.state["standings"][0]
    assert (winner["points"], winner["gains"]) == (60 * MAX_STAGES, [60] * MAX_STAGES)
    assert [bool(cell) for cell in winner["cells"][-4:]] == [False, True, True, True]
    assert len(json.dumps(night.state, separators=(",", ":"))) < 80_000
    _, in_full = json.loads(full_feed.read(night.event.pk)[2:])
    assert all(in_full["standings"][0]["cells"])
    assert night.spreadsheet()[1][3:6] == ["1", "120 points", "60.0"]


def test_chess_twice_is_two_games_and_two_tournaments():
    fields = {f"chess_app:1-{name}": value for name, value in [("level", 1), ("minutes", 5)]}
    fields["chess_app:1-rounds"] = 3
    night = Night(stages=["chess_app", "chess_app:1"] * 2, **fields)
    al = night.join("Al")
    for stage in night.event.stages.all():
        night.do("start", stage=stage.key)
        if stage.settings["rounds"]:
            tournament_of_stage(stage.key)
        else:
            al.get(f"/game?night={find_run(stage.key).key}")
        store_placings(night.event.running_stage(), {})
    assert len(set(Game.objects.values_list("stage", flat=True))) == 2
    assert len({part["name"] for part in night.state["parts"]}) == 2
