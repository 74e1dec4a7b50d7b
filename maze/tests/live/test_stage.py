"""The maze as a stage of a game night."""

from collections import Counter
from datetime import timedelta

import pytest
from asgiref.sync import async_to_sync
from django.utils import timezone

from gamehall.identity.tickets import Ticket
from gamehall.live import Closing
from gamehall.night.models import Night, NightStage
from gamehall.night.runs import as_run
from gamehall.refusal import Refused
from maze.live.heat import WARM_UP_MS, HeatRoom
from maze.live.matchmaking import may_run_in
from maze.rules.heats import heat_of
from maze.stage import MazeStage, MazeStageForm
from maze.tests.rooms import RoomDriver, WritingHost

STAGE = MazeStage()
in_threads = pytest.mark.django_db(transaction=True)


def running(players, rounds=2):
    stage = NightStage.objects.create(
        night=Night.objects.create(title="Friday"),
        game="maze",
        settings={"rounds": rounds, "size": 3, "round_minutes": 1},
        status="running",
        lineup=list(range(1, players + 1)),
        starters=players,
        ends_at=timezone.now() + timedelta(hours=1),
    )
    return as_run(stage)


def open_heat(run, number=1):
    return RoomDriver(async_to_sync(HeatRoom.open)(f"{run.key}-{number}", WritingHost()))


def progress(run, *drivers):
    for driver in drivers:
        driver.wait(1000)
        driver.host.flush()
    return async_to_sync(STAGE.progress)(run)


@pytest.mark.parametrize("starters", range(61))
def test_heats_are_even_and_never_hold_more_than_sixteen_even_with_latecomers(starters):
    sizes = Counter(heat_of(place, starters) for place in range(starters)).values()
    assert len(sizes) == -(-starters // 16)
    assert max(sizes, default=0) - min(sizes, default=0) <= 1
    assert set(Counter(heat_of(place, starters) for place in range(80)).values()) == {16}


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
    ada, bo, _ = (driver.join(name, player_id=n) for n, name in enumerate(["Ada", "Bo", "Cy"], 1))
    driver.wait(WARM_UP_MS)
    driver.walk(bo, *driver.way_out(bo)[:-1])
    driver.walk_out(ada)
    driver.room.close(Closing.SUSPENDED)
    driver.host.flush()

    driver = open_heat(run)
    ada = driver.join("Ada", player_id=1)
    driver.wait(WARM_UP_MS)
    driver.walk_out(ada)
    assert not progress(run, driver).finished
    driver.wait(10_000)

    final = progress(run, driver)
    assert final.finished
    assert sorted(final.marks, key=lambda player: final.marks[player].merit) == [3, 2, 1]
    assert [final.marks[player].label for player in (1, 2)] == ["2 wins", "1 cell from the exit"]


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
    assert (under_way.finished, under_way.marks[2].label) == (False, "2 cells from the exit")
    second.wait(71_000)
    assert progress(run, second).finished


@in_threads
def test_a_player_has_one_seat_in_a_heat_from_whichever_device():
    driver = open_heat(running(2))
    phone = driver.join("Ada", player_id=1)
    driver.join("Ada", player_id=1)
    assert (phone.closed_with, len(driver.room.members())) == ("replaced", 1)
