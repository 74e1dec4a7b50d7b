"""Plays trials in the test's own process."""

import msgspec

from gamehall.workshop.simulators import find_game
from gamehall.workshop.trials.bot import Bot
from gamehall.workshop.trials.match_game import MatchGame
from gamehall.workshop.trials.trial import Trial, name_of


class BotFailed(Exception):
    pass


def new_trial(game, trial_map=None, seed=1, seats=1):
    simulator = find_game(game).simulator
    setup = (trial_map or simulator.maps[0]).setup
    return Trial(name_of(simulator.simulation), setup, seed, seats)


def state_of(trial, seat=0):
    return msgspec.json.decode(trial.state(seat))


def play(game, source, trial_map=None, seed=1):
    """The bot's figures."""
    return _played(new_trial(game, trial_map, seed), [source]).figures(0)


def play_lesson(game, lesson, source):
    """The figures of each trial of the lesson's check, as static/workshop/judging.js plays it."""
    if not lesson.opponent:
        return [play(game, source, lesson.map, seed) for seed in lesson.seeds]
    return [_play_against_house(game, lesson, source, seed) for seed in lesson.seeds]


def _play_against_house(game, lesson, source, seed):
    simulation = name_of(find_game(game).simulator.team_mode.simulation)
    house = [None, lesson.opponent] if seed % 2 else [lesson.opponent, None]
    match = MatchGame(simulation, lesson.map.setup, seed, house)
    bots = [Bot(source, match.trial.seed_for(seat)) for seat in match.bot_seats]
    while not match.is_over:
        match.play_turn([bot.reply(state) for bot, state in zip(bots, match.states(), strict=True)])
    if any(failures := match.outcome().failures):
        raise BotFailed(failures)
    return match.trial.simulation.figures(match.bot_seats[0])


def play_together(game, sources, seed):
    """The scores of bots that use no `random`, which they would share here."""
    simulation = _played(new_trial(game, seed=seed, seats=len(sources)), sources)
    return [simulation.figures(seat)["score"] for seat in range(len(sources))]


def _played(trial, sources):
    bots = [Bot(source, trial.seed_for(seat)) for seat, source in enumerate(sources)]
    while not trial.simulation.is_over:
        replies = [bot.reply(trial.state(seat)) for seat, bot in enumerate(bots)]
        for seat, reply in enumerate(replies):
            if fault := trial.take(seat, reply):
                raise BotFailed(fault)
        trial.advance()
    return trial.simulation


def answer_of(source, seed=1):
    """To an empty state."""
    reply = Bot(source, seed).reply("{}")
    assert reply.fault is None
    return reply.answer
