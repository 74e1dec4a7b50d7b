import pytest

from dogs.rules.events import Retired
from dogs.rules.session import MAX_DOGS
from dogs.tests.towns import Play
from gamehall.refusal import Refused


def test_a_dog_retires_when_its_idle_time_reaches_the_limit():
    play = Play(dogRetirementTime=0.3)
    play.tick(5000)
    dog = play.dog()
    assert play.tick(100) + play.tick(199) == []
    assert play.tick(1) == [Retired(dog, 300)]
    assert play.dogs == {}


def test_a_tick_that_starts_with_the_dog_moving_is_not_idle():
    play = Play(dogRetirementTime=15)
    dog = play.dog(move="U")
    play.tick(60_000)
    assert (dog.speed, dog.idle_ms) == ((0, 0), 0)
    assert play.tick(15_000) == [Retired(dog, 75_000)]


@pytest.mark.parametrize(("move", "idle_ms"), [("U", 0), ("", 900)])
def test_only_a_direction_resets_idle_time(move, idle_ms):
    play = Play()
    dog = play.dog()
    play.tick(900)
    play.steer(dog, move)
    assert dog.idle_ms == idle_ms


def test_without_a_retirement_time_nobody_retires():
    play = Play()
    play.dog()
    assert play.tick(86_400_000) == []


def test_a_full_session_makes_room_only_once_a_dog_has_idled_for_a_minute():
    play = Play()
    dogs = [play.dog() for _ in range(MAX_DOGS)]
    play.tick(59_999)
    with pytest.raises(Refused) as refusal:
        play.make_room()
    assert refusal.value.code == "sessionFull"
    play.steer(dogs[0], "R")
    play.tick(1)
    assert play.make_room() == [Retired(dogs[1], 60_000)]
    assert play.make_room() == []
