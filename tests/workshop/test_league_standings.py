"""What a league adds to the rules that tests/events holds for every kind."""

import pytest

from gamehall.identity.models import Player
from gamehall.personal_data.bans import set_banned
from gamehall.personal_data.deletion import delete_player
from gamehall.workshop.models import Bot, Score
from gamehall.workshop.trials.statistics import estimate
from tests.events.kinds import League

TABLE = [(1, "Ada", 30), (2, "Bo", 20), (3, "Cy", 10)]


@pytest.fixture
def league(db):
    """It has begun, with the clients in `bots`."""
    league = League()
    league.bots = {name: league.join(name) for _, name, _ in TABLE}
    league.begin()
    return league


def play(league, rows=TABLE):
    for _, name, points in rows:
        for trial in range(2):
            league.score(league.bots[name], trial, points)


def test_a_deleted_winner_leaves_a_place_and_no_code_and_nobody_moves_up_to_the_final(league):
    play(league)
    delete_player(league.bots["Ada"].player)
    assert league.standings() == [(1, "Deleted player", 30), *TABLE[1:]]
    assert "Ada" not in str(list(Bot.objects.values()))
    final = league.organiser.get(f"{league.url}final/").context["final"]
    assert [bot["name"] for bot in final["bots"]] == ["Bo", "Cy"]


@pytest.mark.parametrize("leave", [delete_player, lambda each: set_banned(each, True)])
def test_it_ends_without_a_player_who_left_while_it_was_played(league, leave):
    play(league, TABLE[:2])
    leave(league.bots["Cy"].player)
    league.do("played", round=1)
    Player.objects.update(banned=False, name="Someone")
    assert (league.standings(), league.state["over"]) == (TABLE[:2], True)


def test_withdrawing_after_a_lucky_trial_neither_ends_the_league_nor_wins_it(league):
    league.score(league.bots["Cy"], 0, 38)
    play(league, TABLE[:2])
    league.ask(league.bots["Cy"], "withdraw")
    assert not league.state["over"]
    league.score(league.bots["Cy"], 1, 0)
    assert (league.standings(), league.state["over"]) == ([*TABLE[:2], (3, "Cy", 19)], True)


def test_another_round_has_the_bots_of_those_who_are_still_there(league):
    play(league)
    delete_player(league.bots["Ada"].player)
    league.do("reopen", round=1)
    assert league.standings() == [(None, "Bo", 0), (None, "Cy", 0)]
    assert league.bots["Bo"].player.entries.get().place is None


def test_the_page_and_the_spreadsheet_have_one_interval_that_stops_at_0(league):
    for trial, points in enumerate([10, 30]):
        league.score(league.bots["Ada"], trial, points)
    interval = 0, round(estimate([10, 30]).high, 2)
    assert league.state["standings"][0]["interval"] == interval
    assert tuple(map(float, league.spreadsheet()[1][3:5])) == interval


def test_its_page_loads_no_score_from_the_database(league, monkeypatch):
    play(league)
    monkeypatch.setattr(Score, "from_db", pytest.fail)
    assert league.standings() == TABLE
