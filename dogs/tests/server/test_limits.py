"""Floods meet their limits while an honest dog runs on."""

import pytest

from dogs.rules.session import MAX_DOGS
from dogs.tests.client import STOPPED_CLOCK, Api, config_flags, error_of
from dogs.tests.towns import a_map
from testkit.waiting import wait_until


@pytest.fixture
def start(start_hall, tmp_path):
    def start(server="uvicorn", **env):
        flags = config_flags(tmp_path, {"maps": [a_map()]})
        env = {f"GAMEHALL_{name}": str(value) for name, value in env.items()}
        return Api(start_hall(*flags, *STOPPED_CLOCK, server=server, env=env))

    return start


def runs_on(owner):
    owner.move("R")
    owner.api.tick(1000)
    return owner.dog()["pos"] == [1, 0]


def test_one_address_gets_600_joins_a_minute_and_200_people_meet_no_limit(start, server_name):
    api = start(server_name)
    honest, *_ = [api.join(room=f"room{number}") for number in range(200)]
    assert all(api.try_join().is_success for _ in range(400))
    refused = api.try_join()
    assert error_of(refused) == (429, "tooManyRequests")
    assert 1 <= int(refused.headers["Retry-After"]) <= 60
    assert error_of(api.try_join(map_id="nowhere")) == (404, "mapNotFound")
    assert runs_on(honest)


def test_a_full_session_refuses_until_a_dog_has_idled_for_a_minute(start):
    api = start(JOINS_PER_MINUTE=2000)
    honest, idlest, *_ = [api.join() for _ in range(MAX_DOGS)]
    assert error_of(api.try_join()) == (503, "sessionFull")
    assert runs_on(honest)
    api.tick(59_000)
    newcomer = api.join()
    assert (len(newcomer.names()), honest.is_known(), idlest.is_known()) == (MAX_DOGS, True, False)
    assert len(api.records()) == 1


def test_private_sessions_are_limited_in_number_and_expire_when_idle(start):
    api = start(DOGS_MAX_PRIVATE_SESSIONS=10, DOGS_PRIVATE_IDLE_S=2)
    honest = api.join(room="kept")
    with honest.socket():
        abandoned, *_ = [api.join(room=f"left{number}") for number in range(9)]
        assert error_of(api.try_join(room="third")) == (503, "sessionFull")
        assert api.try_join().is_success
        wait_until(lambda: api.try_join(room="third").is_success, every_s=0.2)
        assert not abandoned.is_known()
        assert runs_on(honest)
    assert api.records() == []
