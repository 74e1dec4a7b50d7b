"""Accounts that play through berserk, as a program written for lichess does."""

import json
from contextlib import contextmanager, suppress
from hashlib import sha256
from queue import SimpleQueue
from secrets import token_hex
from threading import Thread

import berserk
import chess
import pytest
import requests

from chess_app.tests.driving import best_move, stockfish

FOOLS_MATE = "f2f3 e7e5 g2g4 d8h4"
WAIT_S = 30

_USER = """
insert into auth_user (username, password, email, first_name, last_name, date_joined,
                       is_active, is_staff, is_superuser)
values (?, '!', '', '', '', current_timestamp, true, false, false) returning id
"""
_KEY = """
insert into gamehall_key (player_id, name, digest, created)
values (?, 'Laptop', ?, current_timestamp) returning id
"""


def add_key(hall, player_id):
    """Its secret and its id. `create_key` would take two seconds."""
    secret = f"ghk_{token_hex(16)}"
    [(key_id,)] = hall.sql(_KEY, player_id, sha256(secret.encode()).hexdigest())
    return secret, key_id


def client_of(address, key):
    """berserk's own addresses are those of lichess, so each is replaced."""
    session = berserk.TokenSession(key)
    session.trust_env = False
    return berserk.Client(session, address.url, tablebase_url=address.url, explorer_url=address.url)


class Program:
    """A new account. `via` is a proxy or a node, if it does not speak to the hall itself."""

    def __init__(self, hall, name="Ada", *, is_bot=False, via=None):
        self.name = f"{name}{token_hex(3)}"
        self.id = self.name.lower()
        [(user_id,)] = hall.sql(_USER, self.name)
        self.player_id = hall.add_player(self.name, user_id, is_bot)
        self.key, self.key_id = add_key(hall, self.player_id)
        self.client = client_of(via or hall, self.key)
        self.board = self.client.bots if is_bot else self.client.board
        self.http = (via or hall).client(headers={"Authorization": f"Bearer {self.key}"})

    def events(self):
        """Returns once the stream is open."""
        events = Follower(self.board.stream_incoming_events())
        while not self.client.users.get_realtime_statuses(self.id)[0].get("online"):
            assert events.thread.is_alive()
        return events

    def follow(self, game_id):
        """With its `gameFull` as `full`."""
        states = Follower(self.board.stream_game_state(game_id))
        states.full = states.next()
        return states

    def challenge(self, other, rated=False, **terms):
        return self.client.challenges.create(other.name, rated, **terms)

    def begin(self, black, **terms):
        """The id of a game in which this program has White."""
        game_id = self.challenge(black, color="white", **terms)["id"]
        black.client.challenges.accept(game_id)
        return game_id

    def play_out(self, game_id, choose):
        """Moves whenever a state gives it the turn, and returns the last state."""
        for event in self.board.stream_game_state(game_id):
            if event["type"] == "opponentGone":
                continue
            if event["type"] == "gameFull":
                color = event["white"].get("id") == self.id
                start = event["initialFen"].replace("startpos", chess.STARTING_FEN)
            state, board = event.get("state", event), chess.Board(start)
            for uci in state["moves"].split():
                board.push_uci(uci)
            if state["status"] == "started" and board.turn == color:
                self.board.make_move(game_id, choose(board).uci())
        return state


class Follower:
    """Reads a stream in a thread, so that a test that waits in vain fails and does not hang."""

    def __init__(self, stream):
        self._lines = SimpleQueue()
        self.thread = Thread(target=self._read, args=[stream], daemon=True)
        self.thread.start()

    def _read(self, stream):
        with suppress(requests.RequestException):
            for line in stream:
                self._lines.put(line)
            self._lines.put(None)

    def next(self):
        """None once the server has ended the stream in good order."""
        return self._lines.get(timeout=WAIT_S)

    def until(self, **fields):
        while not fields.items() <= (line := self.next()).items():
            pass
        return line


def take_turns(game_id, white, black, moves):
    for ply, uci in enumerate(moves.split()):
        (black if ply % 2 else white).board.make_move(game_id, uci)


@contextmanager
def strong_moves():
    with stockfish() as adviser:
        yield lambda board: best_move(adviser, board, depth=8)


@contextmanager
def refused(status, words=""):
    with pytest.raises(berserk.exceptions.ResponseError) as raised:
        yield
    assert (raised.value.status_code, [*raised.value.cause]) == (status, ["error"])
    assert words in raised.value.cause["error"]


@contextmanager
def raw_stream(program, path="/api/stream/event", method="GET", **options):
    """Its lines, with None for an empty one. Leaving the block hangs up."""
    with program.http.stream(method, path, **options) as answer:
        assert answer.status_code == 200, answer.read()
        assert answer.headers["content-type"] == "application/x-ndjson"
        yield (json.loads(line) if line else None for line in answer.iter_lines())
