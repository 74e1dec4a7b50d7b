"""A stage's clock stands still while the hall is down."""

from datetime import timedelta

import pytest

from gamehall.live import uptime
from gamehall.models import NightStage
from gamehall.night import clock
from tests.events.kinds import Night


@pytest.fixture
def now(monkeypatch):
    """A list of the one moment, in milliseconds, that the clock reads."""
    moment = [1000 * (uptime.wall_ms() // 1000 + 1)]
    monkeypatch.setattr(uptime, "wall_ms", lambda: moment[0])
    return moment


@pytest.fixture
def stage(db, now):
    night = Night(stages="chess_app")
    night.join("Al")
    night.begin()
    return night.event.running_stage()


def left_s(now):
    return clock.deadline(NightStage.objects.get()).timestamp() - now[0] / 1000


def test_it_runs_while_the_hall_is_up(stage, now):
    for _ in range(10):
        now[0] += 1000 * uptime.HEARTBEAT_EVERY_S
        clock.note_heartbeat(NightStage.objects.get())
    assert left_s(now) == 300 - 10 * uptime.HEARTBEAT_EVERY_S


def test_an_outage_is_given_back_once_however_many_nodes_see_it(stage, now):
    now[0] += timedelta(hours=1) // timedelta(milliseconds=1)
    before_any_heartbeat = left_s(now)
    for seen_by_a_node in [NightStage.objects.get(), NightStage.objects.get()]:
        clock.note_heartbeat(seen_by_a_node)
    assert 295 <= left_s(now) == before_any_heartbeat <= 300
