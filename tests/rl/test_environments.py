"""`gamehall.rl`, held to Gymnasium's and PettingZoo's own checks."""

import os
import runpy
import subprocess
import sys
from functools import partial

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import parallel_api_test, parallel_seed_test

from gamehall.rl import parallel_env
from testkit.server import ROOT

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

MODES = [("dogs", "classic"), ("dogs", "rivals"), ("maze", "classic"), ("maze", "flags")]


def single_env(game, mode, **options):
    return gymnasium.make(f"gamehall/{game.title()}-v0", mode=mode, **options)


def towards(env, sight, observation):
    """The direction in which a sight is closest."""
    closeness = [n for name, n in zip(env.mode.features, observation, strict=True) if sight in name]
    return closeness.index(max(closeness))


def fetch(env, observation):
    has_load = observation[env.mode.features.index("bag")] > 0
    return towards(env, " office" if has_load else " thing", observation)


def run_out(env, observation):
    return towards(env, " exit", observation)


POLICIES = {"dogs": fetch, "maze": run_out}


@pytest.mark.parametrize(("game", "mode"), MODES)
def test_pettingzoo_accepts_it(game, mode):
    parallel_api_test(parallel_env(game, mode), num_cycles=200)
    parallel_seed_test(partial(parallel_env, game, mode), num_cycles=50)


@pytest.mark.parametrize(("game", "mode"), MODES)
def test_gymnasium_accepts_it(game, mode):
    check_env(single_env(game, mode).unwrapped)


@pytest.mark.parametrize(("game", "mode"), MODES)
def test_who_follows_the_observations_beats_who_stands(game, mode):
    env = parallel_env(game, mode)
    observations, _ = env.reset(seed=1)
    returns, stop = dict.fromkeys(env.agents, 0), env.mode.actions.index("stop")
    while env.agents:
        assert all(env.observation_space(agent).contains(observations[agent]) for agent in returns)
        actions = dict.fromkeys(env.agents, stop)
        actions["seat_3"] = POLICIES[game](env, observations["seat_3"])
        observations, rewards, ended, _, infos = env.step(actions)
        returns = {agent: returns[agent] + rewards[agent] for agent in returns}
    score = infos["seat_3"]["score"]
    assert all(ended.values())
    assert score > 0
    expected = [0, 0, 0, score] if mode == "classic" else [-score, -score, score, score]
    assert list(returns.values()) == pytest.approx(expected)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step({})


def test_the_house_plays_the_other_seats_at_the_level_that_is_asked_for():
    def lead_after_a_minute(house_level):
        env = single_env("dogs", "rivals", house_level=house_level)
        env.reset(seed=1)
        return sum(env.step(4)[1] for _ in range(600))

    leads = {lead_after_a_minute(level) for level in (1, 3)}
    assert len(leads) == 2
    assert max(leads) < 0


def test_a_runner_fires_at_the_nearest_rival_that_it_can_hit():
    env = parallel_env("maze")
    others = [
        {"pos": [2, 1], "shielded": True, "inReach": True},
        {"pos": [1, 2.2], "shielded": False, "inReach": False},
        {"pos": [3.4, 1], "shielded": False, "inReach": True},
        {"pos": [3, 1], "shielded": False, "inReach": True},
    ]
    state = {"me": {"pos": [1, 1]}, "others": others}
    assert env.mode.encoder().answer(state, env.mode.actions.index("fire")) == {"shoot": [3, 1]}


def test_the_defaults_are_the_team_mode_for_four_and_the_classic_game_for_one():
    assert [parallel_env(game).mode.id for game in ("dogs", "maze")] == ["rivals", "flags"]
    assert gymnasium.make("gamehall/Maze-v0").unwrapped.mode.id == "classic"


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (partial(parallel_env, "chess_app"), "no game with an environment"),
        (partial(parallel_env, "dogs", "flags"), "Choose from classic, rivals"),
        (partial(single_env, "dogs", "rivals", house_level=5), "from 1 to 4"),
    ],
)
def test_a_wrong_choice_is_explained(make, message):
    with pytest.raises(ValueError, match=message):
        make()


def test_an_action_out_of_range_is_refused():
    env = parallel_env("dogs")
    env.reset(seed=1)
    with pytest.raises(ValueError, match="from 0 to 4"):
        env.step(dict.fromkeys(env.agents, -1))


def test_it_needs_no_settings_and_writes_nothing(tmp_path):
    script = """
import gymnasium, gamehall.rl
from django.conf import settings
for game in ("dogs", "maze"):
    gamehall.rl.parallel_env(game).reset()
    gymnasium.make(f"gamehall/{game.title()}-v0").reset()
assert not settings.configured
"""
    path = os.pathsep.join([str(ROOT), str(ROOT / "platform")])
    env = {"PYTHONPATH": path, "HOME": str(tmp_path)}
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, env=env, check=True)
    assert [*tmp_path.iterdir()] == []


@pytest.mark.slow
def test_the_example_learns_to_beat_random_play():
    example = runpy.run_path(ROOT / "examples/learn_dogs.py")
    weights = example["learn"](generations=3, population=15)
    space, unseen = example["env"].action_space, range(1000, 1003)
    space.seed(0)
    learnt = example["mean_score"](partial(example["choose"], weights), unseen)
    assert learnt > 2 * example["mean_score"](lambda _: space.sample(), unseen)
