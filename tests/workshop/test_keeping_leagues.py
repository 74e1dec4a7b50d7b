"""A league outlasts pruning, its host and its entrants, and what has ended stands."""

from datetime import timedelta

import pytest
from django.db.models import F
from django.utils.formats import date_format
from django.utils.timezone import localtime

from gamehall.classes.models import Classroom
from gamehall.identity.models import Player
from gamehall.limits import Quota
from gamehall.operations.pruning import prune
from gamehall.personal_data.bans import set_banned
from gamehall.personal_data.deletion import delete_player
from gamehall.personal_data.renaming import rename_player
from gamehall.workshop.leagues import changes
from gamehall.workshop.models import Entry, League
from tests.classes.conftest import ann, class_7b, new_class, new_teacher, teacher  # noqa: F401
from tests.workshop.clients import command, guest, new_league, order, score, stranger

pytestmark = pytest.mark.django_db

POINTS = {"Ada": 30, "Bo": 20, "Cy": 10}
TABLE = [(1, "Ada", 30), (2, "Bo", 20), (3, "Cy", 10)]


@pytest.fixture
def host():
    return guest("Host")


@pytest.fixture
def entered(host):
    league = new_league(host)
    for name in POINTS:
        order(guest(name), "hand-in", code=league.code, source=f"# by {name}")
    return league


def play(host, league, names=POINTS):
    command(host, league, "start")
    for entry in league.entries.filter(player__name__in=names):
        for trial in range(2):
            score(host, league, entry=entry.pk, trial=trial, points=POINTS[entry.player.name])


def player(name):
    return Player.objects.get(name=name)


def page_of(league):
    return stranger().get(league.get_absolute_url())


def table(league):
    rows = page_of(league).context["standings"].rows
    return [(row.place, row.entry.name, row.estimate and row.estimate.mean) for row in rows]


def test_only_a_league_that_nobody_entered_expires_and_it_shows_when(host, entered):
    unused, emptied = new_league(host, title="Unused"), new_league(host, title="Emptied")
    order(host, "hand-in", code=emptied.code)
    changes.remove_entry(emptied, emptied.entries.get().pk)
    day = date_format(localtime(unused.created + timedelta(days=180)), "SHORT_DATE_FORMAT")
    assert f"is deleted on {day}" in page_of(unused).text
    assert "is deleted on" not in page_of(entered).text
    for days, kept in [(179, {unused, emptied, entered}), (2, {emptied, entered})]:
        League.objects.update(created=F("created") - timedelta(days=days))
        prune()
        assert set(League.objects.all()) == kept


def test_leagues_that_have_ended_leave_room_for_new_ones(host, entered, monkeypatch):
    monkeypatch.setattr(changes, "LEAGUES", Quota(capacity=1, per_owner=1))
    fields = {"title": "Next", "maps": ["map1"], "seeds_per_map": 2}
    assert host.post("/workshop/leagues/?game=dogs", fields).status_code == 429
    play(host, entered)
    assert new_league(host, **fields).title == "Next"


def test_a_class_keeps_the_league_of_its_former_teacher(ann, teacher, new_teacher):  # noqa: F811
    teacher.post("/hall/ticket", {"name": "Ms Roth"})
    league, successor = new_league(teacher, classroom=ann.classroom_id), new_teacher("mr.next")
    Classroom.objects.update(teacher=successor.user)
    delete_player(player("Ms Roth"))
    assert order(ann.client, "hand-in", code=league.code).status_code == 200
    command(successor, league, "start")
    assert 'id="schedule"' in successor.get(league.get_absolute_url()).text


@pytest.mark.parametrize("played", [[], ["Ada"], POINTS], ids=["open", "playing", "done"])
def test_a_league_whose_host_is_deleted_ends_with_all_that_it_had(host, entered, played):
    if played:
        play(host, entered, played)
    before = table(entered)
    host.post("/profile/delete/")
    assert table(entered) == before
    assert "its host has left" in page_of(entered).text
    assert order(guest("Di"), "hand-in", code=entered.code).json()["code"] == "leagueEnded"


def test_a_league_that_holds_nothing_of_others_goes_with_its_host(host):
    order(host, "hand-in", code=new_league(host).code)
    host.post("/profile/delete/")
    assert not League.objects.exists()


def test_a_deleted_winner_leaves_a_place_and_no_trace(host, entered):
    play(host, entered)
    delete_player(player("Ada"))
    assert table(entered) == [(1, "Deleted player", 30), *TABLE[1:]]
    assert "Ada" not in str(list(Entry.objects.values()))
    final = host.get(f"{entered.get_absolute_url()}final/").context["final"]
    assert [bot["name"] for bot in final["bots"]] == ["Bo", "Cy"]


def test_after_the_end_only_a_moderator_changes_a_name_and_nobody_a_place(host, entered):
    play(host, entered)
    rename_player(player("Bo"), "Champion")
    assert table(entered) == TABLE
    set_banned(player("Ada"), True)
    rename_player(player("Cy"), "Cyril", by_moderator=True)
    assert table(entered) == [(1, "Removed player", 30), (2, "Bo", 20), (3, "Cyril", 10)]


@pytest.mark.parametrize("leave", [delete_player, lambda each: set_banned(each, True)])
def test_a_league_ends_without_a_player_who_left_while_it_was_played(host, entered, leave):
    play(host, entered, ["Ada", "Bo"])
    leave(player("Cy"))
    assert table(entered) == TABLE[:2]
    Player.objects.update(banned=False, name="Someone")
    assert table(entered) == TABLE[:2]


def test_another_round_has_the_players_and_the_names_of_today(host, entered):
    play(host, entered)
    delete_player(player("Ada"))
    rename_player(player("Bo"), "Bob")
    command(host, entered, "reopen")
    assert table(entered) == [(None, "Bob", None), (None, "Cy", None)]
    assert entered.entries.count() == 2
