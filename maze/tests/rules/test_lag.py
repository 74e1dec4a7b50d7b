import pytest

from maze.tests.lag import simulate


@pytest.mark.parametrize("round_trip_ms", [0, 200])
def test_an_honest_runner_is_never_corrected_and_hits_what_it_aims_at(round_trip_ms):
    outcome = simulate(round_trip_ms, jitter_ms=50, seconds=60, seed=1, is_lean=True)
    assert outcome.updates > 3000
    assert outcome.shots > 1000
    assert outcome.corrections == 0
    assert outcome.hits / outcome.shots >= 0.95
    assert outcome.hits_without_compensation / outcome.shots < 0.8


def test_the_lean_feed_is_as_smooth_and_as_accurate_as_the_json_one():
    lean, plain = (simulate(100, 50, seconds=30, seed=2, is_lean=each) for each in (True, False))
    assert 0 < lean.jolt <= 1.05 * plain.jolt
    assert lean.hits / lean.shots >= plain.hits / plain.shots - 0.01
