"""Games made straight in the test's database."""

import chess

from chess_app.rules.levels import LEVELS
from chess_app.rules.match import Match
from chess_app.tables import Table, open_game
from chess_app.tests.driving import BEFORE_SCHOLARS_MATE
from gamehall.identity.models import Player


def new_game(name="Ada", level=2):
    match = Match(chess.Board(), chess.WHITE, LEVELS[level])
    return open_game(Player.objects.create(name=name), match, abandon=False)


def play(game, moves):
    """Makes the moves of both sides."""

    def both_sides(match, now_ms):
        for uci in moves.split():
            match.reply(chess.Move.from_uci(uci), now_ms)

    assert Table(game).apply(both_sides)
    return game


def mate(game):
    return play(game, f"{BEFORE_SCHOLARS_MATE} h5f7")


def won_game(name="Ada", level=2):
    return mate(new_game(name, level))
