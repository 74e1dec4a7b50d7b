"""The maze as a stage of a game night."""

from collections import Counter
from datetime import timedelta

import pytest
from asgiref.sync import async_to_sync
from django.utils import timezone

from gamehall.identity.models import Player
from gamehall.identity.tickets import Ticket
from gamehall.live import Closing
from gamehall.night.models import Night, NightStage
from gamehall.night.runs import find_run
from gamehall.refusal import Refused
from maze.models import Heat
from maze.night.heat import WARM_UP_MS, HeatRoom, SetStageEnd
from maze.night.lineup import may_run_in
from maze.night.stage import MazeStage, MazeStageForm
from maze.pruning import prune
from maze.rules.heats import heat_of
from maze.tests.rooms import RoomDriver, last
from testkit.rooms import KeepingHost

STAGE = MazeStage()
in_threads = pytest.mark.django_db(transaction=True)


def running(players, rounds=2, latecomers=0, left_s=3600):
    """Its players have the ids from 1 on."""
    night, lineup = Night.objects.create(title="Friday"), range(1, players + latecomers + 1)
    for pk in lineup:
        night.entrants.create(
            player=Player.objects.create(pk=pk, name=f"Pupil {pk}"), name=f"Pupil {pk}"
        )
    stage = NightStage.objects.create(
        night=night,
        game="maze",
        settings={"rounds": rounds, "size": 3, "round_minutes": 1},
        status="running",
        lineup=list(lineup),
        starters=players,
        ends_at=timezone.now() + timedelta(seconds=left_s),
    )
    return find_run(stage.key)


def open_heat(run, number=1):
    return RoomDriver(async_to_sync(HeatRoom.open)(f"{run.key}-{number}", KeepingHost()))


def progress(run, *drivers):
    for driver in drivers:
        driver.wait(1000)
        driver.host.flush()
    return async_to_sync(STAGE.progress)(run)


@pytest.mark.parametrize("starters", range(61))
def test_heats_are_even_and_start_with_sixteen_at_most_and_latecomers_open_no_other(starters):
    sizes = Counter(heat_of(place, starters) for place in range(starters)).values()
    assert len(sizes) == -(-starters // 16)
    assert max(sizes, default=0) - min(sizes, default=0) <= 1
    assert max(sizes, default=0) <= 16
    later = Counter(heat_of(place, starters) for place in range(60)).values()
    assert len(later) == max(1, len(sizes))
    assert max(later) - min(later) <= 1


def test_the_forms_own_initial_values_are_valid_and_described():
    form = MazeStageForm({name: field.initial for name, field in MazeStageForm.base_fields.items()})
    assert form.is_valid()
    assert STAGE.describe(form.cleaned_data) == "3 rounds, 6 × 6 corridors"
    assert STAGE.time_limit_s(form.cleaned_data) == 8 + 3 * 191 + 60


@in_threads
def test_a_player_may_run_in_the_heat_of_their_entrance_and_in_no_other(client):
    run = running(30)
    ticket = Ticket(2, "Bo", run.key)
    assert async_to_sync(STAGE.entrance)(run, 2) == f"/maze/?room={run.key}-2&night={run.key}"
    tries = [
        (2, ticket),
        (1, ticket),
        (2, None),
        (2, Ticket(2, "Bo")),
        (1, Ticket(99, "X", run.key)),
    ]
    allowed = [async_to_sync(may_run_in)(f"{run.key}-{heat}", given) for heat, given in tries]
    assert allowed == [True, False, False, False, False]
    assert client.get(STAGE.screen(run)).context["codes"] == [f"{run.key}-1", f"{run.key}-2"]
    with pytest.raises(Refused, match="no room"):
        open_heat(run, 3)


@in_threads
def test_a_heat_ranks_by_wins_and_then_nearness_and_survives_a_restart():
    run = running(4)
    driver = open_heat(run)
    ada, bo, cy = (driver.join(name, player_id=n) for n, name in enumerate(["Ada", "Bo", "Cy"], 1))
    driver.wait(WARM_UP_MS)
    driver.walk(cy, driver.way_out(cy)[0])
    driver.walk(bo, *driver.way_out(bo)[:-1])
    driver.walk_out(ada)
    driver.room.close(Closing.SUSPENDED)
    driver.host.flush()

    driver = open_heat(run)
    ada = driver.join("Ada", player_id=1)
    assert driver.room.match.members.seat_of(1).wins == 1
    driver.wait(WARM_UP_MS)
    driver.walk_out(ada)
    assert not progress(run, driver).finished
    driver.wait(10_000)

    final = progress(run, driver)
    assert final.finished
    assert sorted(final.marks, key=lambda player: final.marks[player].merit) == [3, 2, 1]
    assert [str(final.marks[player].label) for player in (1, 2)] == [
        "2 wins",
        "1 cell from the exit",
    ]


@in_threads
def test_a_round_under_way_counts_and_the_stage_waits_for_every_heat():
    run = running(17, rounds=1)
    first, second = open_heat(run, 1), open_heat(run, 2)
    ada, bo = first.join("Ada", player_id=1), second.join("Bo", player_id=2)
    for driver in (first, second):
        driver.wait(WARM_UP_MS)
    first.walk_out(ada)
    first.wait(11_000)
    second.walk(bo, *second.way_out(bo)[:-2])

    under_way = progress(run, first, second)
    assert (under_way.finished, str(under_way.marks[2].label)) == (False, "2 cells from the exit")
    second.wait(71_000)
    assert progress(run, second).finished


@in_threads
def test_a_player_has_one_seat_in_a_heat_from_whichever_device():
    driver = open_heat(running(2))
    phone = driver.join("Ada", player_id=1)
    driver.join("Ada", player_id=1)
    assert (phone.closed_with, len(driver.room.members())) == ("replaced", 1)


@in_threads
def test_the_seventeenth_runs_with_the_others_in_the_heat_that_the_big_screen_shows(client):
    run = running(16, latecomers=1)
    assert f"room={run.key}-1&" in async_to_sync(STAGE.entrance)(run, 17)
    assert client.get(STAGE.screen(run)).context["codes"] == [f"{run.key}-1"]
    driver = open_heat(run)
    for pk in run.lineup:
        driver.join(f"Pupil {pk}", player_id=pk)
    assert len(driver.room.match.race.runners) == 17


@in_threads
def test_a_player_who_only_stands_and_looks_gets_no_mark():
    run = running(2)
    driver = open_heat(run)
    ada, idle = driver.join("Ada", player_id=1), driver.join("Bo", player_id=2)
    driver.wait(WARM_UP_MS)
    driver.move(idle, *driver.place_of(idle))
    driver.walk_out(ada)
    assert list(progress(run, driver).marks) == [1]


@in_threads
def test_a_removed_player_may_not_run_and_is_not_waited_for():
    run = running(17, rounds=1)
    Night.objects.get().entrants.filter(player__in=range(2, 18, 2)).update(status="removed")
    run = find_run(run.key)
    assert not async_to_sync(may_run_in)(f"{run.key}-2", Ticket(2, "Bo", run.key))
    driver = open_heat(run)
    ada = driver.join("Ada", player_id=1)
    driver.wait(WARM_UP_MS)
    driver.walk_out(ada)
    driver.wait(11_000)
    assert progress(run, driver).finished


def seconds_left(driver, peer):
    driver.wait(100)
    return round((last(peer, "serverDescribesRoom")[0]["phaseEndsAt"] - driver.now) / 1000)


@in_threads
def test_a_rounds_clock_follows_the_stages():
    driver = open_heat(running(1))
    ada = driver.join("Ada", player_id=1)
    driver.wait(WARM_UP_MS)
    for stage_left_s, round_left_s in ((20, 20), (45, 45), (600, 60)):
        driver.room.handle(SetStageEnd(driver.host.now() + timedelta(seconds=stage_left_s)), None)
        assert seconds_left(driver, ada) == round_left_s


@in_threads
def test_a_heat_that_opens_late_has_only_the_stages_time():
    run = running(1, left_s=30)
    driver = open_heat(run)
    ada = driver.join("Ada", player_id=1)
    driver.wait(WARM_UP_MS)
    assert seconds_left(driver, ada) == pytest.approx(
        (run.ends_at - driver.host.now()).total_seconds(), abs=1
    )


@in_threads
def test_a_rounds_clock_stands_still_while_the_server_does():
    driver = open_heat(running(1))
    ada = driver.join("Ada", player_id=1)
    driver.wait(WARM_UP_MS + 10_000)
    driver.host.advance(300_000)
    driver.room.tick(300_000)
    assert seconds_left(driver, ada) == 50


@in_threads
def test_an_old_heat_is_pruned_only_once_its_stage_is_over():
    open_heat(running(1))
    Heat.objects.update(created=timezone.now() - timedelta(days=3))
    prune()
    assert Heat.objects.exists()
    NightStage.objects.update(status="done")
    prune()
    assert not Heat.objects.exists()
