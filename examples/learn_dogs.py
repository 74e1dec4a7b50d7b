"""Learns to fetch in `gamehall/Dogs-v0`, by the cross-entropy method.

    pip install "gamehall[rl]"
    python learn_dogs.py

The policy gives each direction a score from what lies that way, and runs where it is highest.
"""

from collections.abc import Callable, Iterable
from functools import partial

import gymnasium
import numpy as np
from numpy.typing import NDArray

import gamehall.rl  # noqa: F401

Array = NDArray[np.floating]
DIRECTIONS, SIGHTS = 4, 7
env = gymnasium.make("gamehall/Dogs-v0")


def choose(weights: Array, observation: Array) -> int:
    """`weights` has one row for an empty bag and one for a full one, and the load blends them."""
    sights = observation[: DIRECTIONS * SIGHTS].reshape(DIRECTIONS, SIGHTS)
    load = observation[DIRECTIONS * SIGHTS]
    return int(np.argmax(sights @ ((1 - load) * weights[0] + load * weights[1])))


def mean_score(policy: Callable[[Array], int], seeds: Iterable[int]) -> float:
    scores = []
    for seed in seeds:
        observation, info = env.reset(seed=seed)
        is_over = False
        while not is_over:
            observation, _, is_over, _, info = env.step(policy(observation))
        scores.append(info["score"])
    return float(np.mean(scores))


def learn(generations: int = 10, population: int = 40) -> Array:
    rng = np.random.default_rng(0)
    mean, spread = np.zeros((2, SIGHTS)), np.ones((2, SIGHTS))
    for generation in range(generations):
        tries = rng.normal(mean, spread, (population, 2, SIGHTS))
        scores = [mean_score(partial(choose, each), [generation]) for each in tries]
        best = tries[np.argsort(scores)[-population // 5 :]]
        mean, spread = best.mean(axis=0), best.std(axis=0) + 0.1
        print(f"Generation {generation + 1}: {np.mean(scores):.0f} points")
    return mean


if __name__ == "__main__":
    unseen = range(1000, 1020)
    env.action_space.seed(0)
    print(f"Learnt: {mean_score(partial(choose, learn()), unseen):.0f} points")
    print(f"Random: {mean_score(lambda _: env.action_space.sample(), unseen):.0f} points")
