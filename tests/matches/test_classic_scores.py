"""A classic trial ends as it did in release 3b59a4d, seed for seed."""

import pytest

from benchmarks.scripted_trials import play

# Printed by benchmarks/scripted_trials.py in a checkout of that release.
CHECKSUMS = {
    "dogs": [1536366288, 3589703282, 1077413205, 1142301373, 1036444185, 3695576702, 2931305946],
    "maze": [1967236885, 2579662375, 696516895, 4289208882, 3990558434, 2444294705, 3563183541],
}


@pytest.mark.parametrize("game", CHECKSUMS)
def test_scripted_trials_end_as_released(game):
    assert [play(game, seed)[1] for seed in range(len(CHECKSUMS[game]))] == CHECKSUMS[game]
