"""Rounds in the database, as a room would have stored them."""

from datetime import timedelta

from maze.rounds.storing import UnsavedRound
from maze.rules.events import Finished
from maze.tests.drawings import MatchDriver


def won_round(
    name="Ada", player=None, days_ago=0, seed=1, venue="public", room="public-1", size=3, rival=None
):
    game = MatchDriver(None, seed=seed, size=size)
    if rival:
        game.enter(rival.name, player_id=rival.pk)
    game.walk_out(game.enter(name, player_id=player and player.pk))
    unsaved = UnsavedRound(game.events(Finished)[0], venue, room)
    unsaved.round.finished -= timedelta(days=days_ago)
    # The writer repeats a job whose commit was not confirmed.
    unsaved.save()
    unsaved.save()
    return unsaved.round
