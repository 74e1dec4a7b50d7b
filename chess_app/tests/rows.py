"""Games and reviews made straight in the test's database."""

import chess
from django.contrib.auth.models import User

from chess_app.games.solo import solo_match, start_solo_game
from chess_app.games.starting import create_game
from chess_app.games.store import LoadedGame
from chess_app.models import Game
from chess_app.reviews.queue import review_of
from chess_app.reviews.uploads import review_upload
from chess_app.rules.clock import TimeControl
from chess_app.rules.levels import LEVELS
from chess_app.rules.pgn.reader import split_games
from chess_app.rules.terms import Terms
from chess_app.tests.driving import BEFORE_SCHOLARS_MATE
from gamehall.identity.models import Player
from gamehall.limits import Caller


def new_game(name="Ada", level=2, player=None):
    match = solo_match(chess.Board(), chess.WHITE, LEVELS[level])
    player = player or Player.objects.create(name=name)
    return start_solo_game(player, match, may_abandon=lambda _: False)


def play(game, moves):
    """Makes the moves of both sides."""

    def both_sides(match, now_ms):
        for uci in moves.split():
            match.play(match.board.turn, uci, now_ms)

    assert LoadedGame(game).apply(both_sides)
    return game


def account(name, **fields):
    return Player.objects.create(name=name, user=User.objects.create(username=name), **fields)


def game_between(white=None, black=None, clock=None, source=Game.Source.FRIEND, **terms):
    terms = Terms(clock and TimeControl.parse(clock), **terms)
    return create_game(white or account("Ada"), black or account("Bo"), terms, source=source)


def resign(game, color=chess.WHITE):
    assert LoadedGame(game).apply(lambda match, now_ms: match.resign(color, now_ms))
    return game


def mate(game):
    return play(game, f"{BEFORE_SCHOLARS_MATE} h5f7")


def won_game(name="Ada", level=2, player=None):
    return mate(new_game(name, level, player))


def an_upload(player=None, pgn="1. e4 e5", **caller):
    return review_upload(split_games(pgn)[0], Caller("10.0.0.1", player and player.pk, **caller))[0]


def reviewed(game):
    return review_of(game, Caller("10.0.0.1", game.player_id))


def sit_down(client, name="Ada", **fields):
    """Starts a game through Django's test client, and returns it."""
    fields = {"username": name, "difficulty": 1, "color": "w", "new_session": "1", **fields}
    return client.post("/game", fields).context["game"]
