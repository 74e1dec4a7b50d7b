"""Who sits where, and when a game starts."""

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gamehall.refusal import Refused
from gamehall.teams import COUNTDOWN_MS, PATIENCE_MS, Phase, Teams, TeamSettings, side_of


def seated(*names, size=2, **options):
    teams = Teams(TeamSettings(size, house_level=3), **options)
    for name in names:
        teams.join(name, name)
    return teams


def playing(*names, **options):
    teams = seated(*names, **options)
    for name in names:
        teams.ready(name)
    assert [teams.advance(0), teams.advance(COUNTDOWN_MS)] == [Phase.COUNTDOWN, Phase.PLAYING]
    return teams


def names(teams):
    return [seat["name"] for seat in teams.view()["seats"]]


def refusal_of(action, *arguments, **options):
    with pytest.raises(Refused) as refusal:
        action(*arguments, **options)
    return refusal.value.code


def test_settings_come_as_numbers_or_digits_and_are_optional():
    assert TeamSettings.parse({"teamSize": "8", "houseLevel": 4}) == TeamSettings(8, 4)
    assert TeamSettings.parse({"other": 1}) == TeamSettings()


@pytest.mark.parametrize("field", ["teamSize", "houseLevel"])
@pytest.mark.parametrize("value", [0, 9, -1, 2.0, True, "", "two", "²", "9" * 5000, [], {}])
def test_a_setting_out_of_range_is_refused(field, value):
    assert refusal_of(TeamSettings.parse, {field: value}) == "invalidArgument"


def test_people_are_dealt_evenly_and_house_bots_keep_the_rest():
    assert names(seated("Al", "Bo", "Cy")) == ["Al", "Cy", "Bo", "Dusk"]


def test_namesakes_are_told_apart_on_any_side():
    teams = seated()
    for person_id, name in (("a", "Mia"), ("b", "mia")):
        teams.join(person_id, name)
    teams.choose_side("a", 1)
    assert names(teams)[2:] == ["mia 2", "Mia"]


def test_a_full_side_and_a_full_game_refuse():
    teams = seated("Al", "Bo", "Cy")
    assert refusal_of(teams.join, "Di", "Di", side=0) == "sideFull"
    assert refusal_of(teams.choose_side, "Bo", 0) == "sideFull"
    assert refusal_of(teams.choose_side, "Bo", -1) == "invalidArgument"
    assert refusal_of(teams.ready, "Di") == "notSeated"
    assert teams.join("Di", "Di") == teams.join("Di", "Di") == 3
    assert refusal_of(teams.join, "Ed", "Ed") == "gameFull"


def test_sides_change_only_between_games():
    teams = playing("Al", "Bo")
    assert refusal_of(teams.choose_side, "Bo", 0) == "sidesFixed"
    teams.finish([1, 0])
    teams.choose_side("Bo", 0)
    assert names(teams) == ["Al", "Bo", "Comet", "Dusk"]


def test_the_houses_level_changes_only_between_games():
    teams = playing("Al")
    assert refusal_of(teams.choose_house_level, "Al", 4) == "levelFixed"
    assert teams.finish([1, 0]).house_level == 3
    assert refusal_of(teams.choose_house_level, "Al", 5) == "invalidArgument"
    assert refusal_of(teams.choose_house_level, "Spectator", 4) == "notSeated"
    teams.choose_house_level("Al", 4)
    assert teams.view()["houseLevel"] == 4


def test_those_who_are_ready_wait_only_so_long():
    teams = seated("Al", "Bo")
    assert teams.advance(10 * PATIENCE_MS) is None
    teams.ready("Al")
    assert [teams.advance(PATIENCE_MS - 1), teams.advance(1)] == [None, Phase.COUNTDOWN]


@pytest.mark.parametrize(("leaver", "then"), [("Al", None), ("Bo", Phase.COUNTDOWN)])
def test_a_leaver_neither_starts_nor_holds_up_a_game(leaver, then):
    teams = seated("Al", "Bo")
    teams.ready("Al")
    teams.leave(leaver)
    assert teams.advance(0) is then
    assert (teams.advance(PATIENCE_MS) is None) == (then is None)


def test_a_rematch_waits_to_be_asked_for():
    teams = playing("Al")
    teams.ready("Al")
    teams.finish([2, 2])
    assert teams.advance(10 * PATIENCE_MS) is None
    teams.ready("Al")
    assert teams.advance(0) is Phase.COUNTDOWN


def test_a_nights_game_starts_when_all_have_come_and_is_played_once():
    teams = seated("Al", expected=2)
    assert teams.advance(1000) is None
    assert refusal_of(teams.choose_side, "Al", 1) == "sidesFixed"
    teams.join("Bo", "Bo")
    assert teams.advance(0) is Phase.COUNTDOWN
    teams.finish([1, 0])
    teams.join("Cy", "Cy")
    teams.ready("Al")
    assert teams.advance(10 * PATIENCE_MS) is None


def test_a_leaver_comes_back_to_their_own_side_and_gets_one_result():
    teams = playing("Al")
    teams.join("window 1", "Bo", player_id=7)
    teams.advance(1000)
    teams.leave("window 1")
    assert names(teams)[2] == "Comet"
    assert teams.join("window 2", "Bo", player_id=7, side=0) == 2
    teams.advance(500)
    teams.leave("window 2")
    people = teams.finish([0, 1]).people
    assert [(p.name, p.side, p.played_ms) for p in people] == [("Al", 0, 1500), ("Bo", 1, 1500)]


def test_leavers_come_back_to_their_own_seats():
    teams = playing("Al", "Bo", "Cy")
    for name in ("Al", "Cy"):
        teams.leave(name)
    assert [teams.join(name, name) for name in ("Cy", "Al")] == [1, 0]


def test_a_nights_win_over_the_house_is_not_ranked():
    outcome = playing("Al", expected=1).finish([1, 0])
    assert not outcome.beat_the_house(outcome.people[0])


def test_only_most_of_a_win_over_house_bots_alone_beats_the_house():
    def winners(scores, *, rival_looks_in):
        teams = playing("Al")
        teams.advance(2000)
        teams.join("Late", "Late", side=0)
        if rival_looks_in:
            teams.join("Idle", "Idle", side=1)
            teams.leave("Idle")
        teams.advance(1000)
        outcome = teams.finish(scores)
        return [person.name for person in outcome.people if outcome.beat_the_house(person)]

    assert winners([1, 0], rival_looks_in=False) == ["Al"]
    assert winners([1, 1], rival_looks_in=False) == []
    assert winners([1, 0], rival_looks_in=True) == []


STEPS = st.tuples(
    st.sampled_from(["join", "leave", "side", "ready", "wait", "finish"]),
    st.sampled_from("ABCDE"),
    st.sampled_from([0, 1]),
)


@given(st.lists(STEPS, max_size=40))
def test_whatever_happens_it_survives_a_snapshot_and_its_version_tells_of_news(steps):
    teams = seated()
    for step, who, side in steps:
        version, seats = teams.version, teams.view()["seats"]
        try:
            match step:
                case "join":
                    teams.join(who, who)
                case "leave":
                    teams.leave(who)
                case "side":
                    teams.choose_side(who, side)
                case "ready":
                    teams.ready(who)
                case "wait":
                    teams.advance(PATIENCE_MS)
                case "finish" if teams.phase is Phase.PLAYING:
                    teams.finish([side, 0])
        except Refused:
            assert teams.version == version
        assert teams.version > version or teams.view()["seats"] == seats
        ids = [person.id for person in (*teams.people(), *teams.leavers)]
        assert len(ids) == len(set(ids))
        assert all(p.side == side_of(teams.seat_of(p.id), 4) for p in teams.people())
        assert msgspec.json.decode(msgspec.json.encode(teams), type=Teams) == teams
