import pytest

from dogs.rules.events import Retired
from dogs.tests.towns import Play, across, office


def start_dash(play, move=""):
    dog = play.add(1, "Rex", (0.0, 0.0), dash=True)
    play.steer(dog, move)
    return dog


def retirements(events):
    return [event for event in events if isinstance(event, Retired)]


@pytest.mark.parametrize("ticks", [[90_000], [89_999, 1], [89_990, 51], [86_400_000]])
def test_a_dash_lasts_90_seconds_however_time_is_cut(ticks):
    play = Play(across(0, 0, 200))
    play.tick(7000)
    dog = start_dash(play, "R")
    *earlier, last = [retirements(play.tick(ms)) for ms in ticks]
    assert (any(earlier), last) == (False, [Retired(dog, 90_000, "timeUp")])
    assert dog.pos == pytest.approx([90, 0])


@pytest.mark.parametrize(("office_x", "score"), [(90, 10), (91, 0)])
def test_nothing_is_delivered_after_a_dash_is_up(office_x, score):
    play = Play(across(0, 0, 200), offices=[office(office_x, 0)])
    play.thing(5, 0)
    dog = start_dash(play, "R")
    play.tick(120_000)
    assert dog.score == score


def test_standing_still_does_not_end_a_dash():
    play = Play(dogRetirementTime=60)
    dog = start_dash(play)
    assert play.tick(89_000) == []
    assert play.tick(5000) == [Retired(dog, 90_000, "timeUp")]
