"""The trail behind a runner."""

import pytest

from maze.rules.poses import RUNNING, TRAIL_MS, Pose, Trail


@pytest.mark.parametrize("ticks", [0, 1, 320, 323, 324, 1000])
def test_a_trail_holds_the_last_eight_seconds_in_order_however_long_the_run(ticks):
    run = [(tick * 25, Pose(tick, 1, 2, 0, 0, 1, RUNNING)) for tick in range(ticks)]
    trail = Trail()
    for now, pose in run:
        trail.add(now, pose)
    start = ticks * 25 - TRAIL_MS
    assert trail.since(start) == [(now, pose) for now, pose in run if now >= start]
    assert len(list(trail.newest_first())) == min(ticks, 323)
