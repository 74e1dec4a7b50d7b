"""Who has which seat in a room, and under which name."""

import pytest

from gamehall.live import Closing
from gamehall.refusal import Refused
from maze.live.commands import Leave
from maze.tests.rooms import RoomDriver, last, secret_of, seen_by


@pytest.fixture
def driver():
    return RoomDriver()


def test_ten_reloads_leave_one_runner_in_its_place(driver):
    ada, bo = driver.in_the_hook("Ada", "Bo")
    driver.walk(ada, (15, 5))
    for reload in range(10):
        # Half the time, the new page is there before the old socket is known to be gone.
        if reload % 2:
            driver.room.leave(ada)
        old, ada = ada, driver.join("Ada", secret=secret_of(ada))
        driver.room.leave(old)
        assert old.closed_with == (None if reload % 2 else "replaced")
        driver.wait(100)
    assert (seen_by(bo), driver.place_of(ada)) == (["Ada"], (15, 5))
    assert len(driver.room.members()) == 2


@pytest.mark.parametrize(("waited_ms", "is_right"), [(0, False), (20_000, True)])
def test_a_wrong_or_late_secret_resumes_nothing(driver, waited_ms, is_right):
    ada, _ = driver.in_the_hook("Ada", "Bo")
    driver.walk(ada, (15, 5))
    driver.room.leave(ada)
    driver.wait(waited_ms)
    again = driver.join("Ada", secret=secret_of(ada) if is_right else "a guess")
    assert driver.place_of(again)[0] < 7.5


def test_a_room_sleeps_once_no_seat_is_held_and_wakes_with_a_fresh_round(driver):
    (ada,) = driver.in_the_hook("Ada")
    driver.walk(ada, (15, 5))
    driver.room.leave(ada)
    assert (driver.room.awake, driver.room.people()) == (True, 0)
    driver.wait(20_000)
    assert not driver.room.awake
    driver.join("Sam", to_play=False)
    assert (driver.room.awake, driver.room.match.race.started_at) == (True, driver.now)


def test_a_secret_from_before_the_room_slept_is_nobodys(driver):
    ada = driver.join("Ada")
    driver.room.handle(Leave(), ada)
    driver.join("Bo")
    driver.room.handle(Leave(), driver.join("Ada", secret=secret_of(ada)))
    assert [member.name for member in driver.room.members()] == ["Bo"]


def test_leaving_and_joining_again_does_not_shorten_a_death(driver):
    ada, bo = driver.in_the_hook("Ada", "Bo")
    driver.walk(ada, (5, 5), (10, 5))
    driver.walk(bo, (5, 5), (20, 5))
    driver.wait(5000)
    driver.shoot(ada, 20, 5)
    driver.room.handle(Leave(), bo)
    driver.join("Bo", peer=bo)
    driver.wait(2975)
    assert len(bo.events("serverAcceptsPlayer")) == 1
    driver.wait(25)
    assert len(bo.events("serverAcceptsPlayer")) == 2


def test_leaving_or_being_removed_frees_the_seat_at_once(driver):
    ada, bo = driver.in_the_hook("Ada", "Bo")
    for peer in (ada, bo):
        driver.walk(peer, (10, 5))
    driver.room.handle(Leave(), ada)
    driver.room.remove(driver.room.members()[0].id)
    driver.room.leave(bo)
    assert (ada.closed_with, bo.closed_with) == (None, "removed")
    assert driver.room.details()["freeSeats"] == 16


@pytest.mark.parametrize("reason", [Closing.EXPIRED, Closing.SUSPENDED])
def test_a_private_room_keeps_its_code_unless_it_is_ended(driver, reason):
    driver.room.close(reason)
    assert driver.host.jobs == []


@pytest.mark.parametrize("is_closed", [True, False])
def test_a_player_gets_their_seat_back_in_another_tab_without_its_secret(is_closed):
    driver = RoomDriver(seats=1)
    (first,) = driver.in_the_hook("Ada", player_id=7)
    driver.walk(first, (15, 5))
    if is_closed:
        driver.room.leave(first)
        driver.wait(5000)
    second = driver.join("Ada", player_id=7)
    assert ([m.name for m in driver.room.members()], driver.place_of(second)) == (["Ada"], (15, 5))
    assert first.closed_with == (None if is_closed else "replaced")


def test_a_second_tab_watches_beside_the_first_and_takes_its_seat_to_play(driver):
    (first,) = driver.in_the_hook("Ada", player_id=7)
    driver.walk(first, (15, 5))
    second = driver.join("Ada", to_play=False, player_id=7)
    assert (first.closed_with, [m.name for m in driver.room.members()]) == (None, ["Ada", "Ada"])
    driver.join("Ada", peer=second, player_id=7)
    assert (first.closed_with, driver.place_of(second)) == ("replaced", (15, 5))
    assert len(driver.room.members()) == 1


def test_the_next_player_at_a_computer_does_not_get_the_seat_of_the_last(driver):
    (ann,) = driver.in_the_hook("Ann", player_id=1)
    driver.walk(ann, (15, 5))
    driver.room.leave(ann)
    driver.join("Otto", player_id=2, secret=secret_of(ann))
    assert [(m.name, m.player_id) for m in driver.room.members()] == [("Ann", 1), ("Otto", 2)]


def zapped_player(driver):
    bo = driver.join("Bo", player_id=7)
    (ada,) = driver.in_the_hook("Ada")
    driver.walk(ada, (5, 5), (10, 5))
    driver.walk(bo, (5, 5), (20, 5))
    driver.wait(5000)
    driver.shoot(ada, 20, 5)
    return bo


def test_a_zapped_player_who_spectates_frees_the_seat():
    driver = RoomDriver(seats=2)
    bo = zapped_player(driver)
    driver.join("Bo", to_play=False, peer=bo, player_id=7)
    driver.join("Cy")
    with pytest.raises(Refused, match="Every seat"):
        driver.join("Bo", peer=bo, player_id=7)


def test_another_tab_does_not_shorten_a_death(driver):
    driver.join("Bo", to_play=False, peer=zapped_player(driver), player_id=7)
    tab = driver.join("Bo", player_id=7)
    driver.wait(2975)
    assert tab.events("serverAcceptsPlayer") == []
    driver.wait(25)
    assert len(tab.events("serverAcceptsPlayer")) == 1


def test_a_rename_shows_at_once_and_outlasts_the_name_that_the_client_still_sends(driver):
    bo = zapped_player(driver)
    sam = driver.join("Sam", to_play=False)
    driver.wait(25)
    for member, name in zip(driver.room.members(), ("Pupil 1", "Pupil 2"), strict=False):
        driver.room.rename(member.id, name)
    driver.join("Bo", peer=bo, player_id=7)
    driver.wait(3000)
    (room,) = last(sam, "serverDescribesRoom")
    assert sorted(seen_by(sam)) == [r["name"] for r in room["runners"]] == ["Pupil 1", "Pupil 2"]


def test_a_latecomer_is_not_told_the_old_name_of_the_winner(driver):
    (eve,) = driver.in_the_hook("Eve")
    driver.walk_out(eve)
    (member,) = driver.room.members()
    driver.room.rename(member.id, "Pupil")
    first = driver.join("Sam", to_play=False)
    driver.room.remove(member.id)
    second = driver.join("Tia", to_play=False)
    winners = [last(peer, "roundFinished")[2]["winner"] for peer in (first, second)]
    assert winners == ["Pupil", "Anonymous"]
