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
    return _played(new_trial(game, trial_map, seed), [source]).figures(0)


def play_together(game, sources, seed):
    """The scores of bots that use no `random`, which they would share here."""
    simulation = _played(new_trial(game, seed=seed, seats=len(sources)), sources)
    return [simulation.figures(seat)["score"] for seat in range(len(sources))]


def _played(trial, sources):
    bots = [Bot(source, trial.seed_for(seat)) for seat, source in enumerate(sources)]
    while not trial.simulation.is_over:
        replies = [bot.reply(trial.state(seat)) for seat, bot in enumerate(bots)]
        for seat, reply in enumerate(replies):
            assert trial.take(seat, reply) is None
        trial.advance()
    return trial.simulation


def answer_of(source, seed=1):
    """To an empty state."""
    reply = Bot(source, seed).reply("{}")
    assert reply.fault is None
    return reply.answer
