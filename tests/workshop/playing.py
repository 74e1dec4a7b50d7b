"""Plays trials in the test's own process."""

import msgspec

from gamehall.workshop.simulators import find_game
from gamehall.workshop.trials.bot import Bot
from gamehall.workshop.trials.trial import Trial, name_of


def new_trial(game, trial_map=None, seed=1, seats=1):
    simulator = find_game(game).simulator
    setup = (trial_map or simulator.maps[0]).setup
    return Trial(name_of(simulator.simulation), setup, seed, seats)


def state_of(trial, seat=0):
    return msgspec.json.decode(trial.state(seat))


def play(game, source, trial_map=None, seed=1):
    """The bot's figures."""
    trial = new_trial(game, trial_map, seed)
    bot = Bot(source, trial.seed_for(0))
    while not trial.simulation.is_over:
        assert trial.take(0, bot.reply(trial.state(0))) is None
        trial.advance()
    return trial.simulation.figures(0)
