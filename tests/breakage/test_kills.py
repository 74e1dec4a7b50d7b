"""A real server is killed again and again, under play in all three games."""

import random
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from threading import Event

import chess
import httpx
import psutil
import pytest
from websockets.exceptions import WebSocketException

from chess_app.tests import driving as chess_player
from dogs.tests.client import LOOT_CONFIG, Api, config_flags
from maze.tests.sockets import join, new_room, room_socket
from testkit.server import SERVERS
from testkit.waiting import is_gone, wait_until
from tests.playing import run_out

pytestmark = pytest.mark.slow

KILLS = 20
CUT_OFF = (httpx.TransportError, WebSocketException, OSError)


class Crowd:
    """Plays until told to stop, and notes what the server has confirmed."""

    def __init__(self, hall):
        self.hall = hall
        self.stop = Event()
        self.rng = random.Random(7)
        self.board = chess_player.seated(hall)
        self.confirmed_moves = {}
        self.dog_numbers = count()
        self.seen_records = set()
        self.room = new_room(hall, size=3)
        self.seen_rounds = set()

    def keep(self, playing):
        while not self.stop.is_set():
            try:
                playing()
            except CUT_OFF:
                time.sleep(0.05)

    def play_chess(self):
        now = chess_player.state(self.board)
        position = chess.Board(now["fen"])
        if now["ending"]:
            chess_player.begin(self.board).raise_for_status()
        elif position.turn == chess.BLACK:
            self.board.post("/move", content="00").raise_for_status()
        else:
            move = self.rng.choice(list(position.legal_moves)).uci()
            self.board.post("/move", content=move).raise_for_status()
            self.confirmed_moves[int(now["game"])] = [*now["moves"], move]

    def play_dogs(self):
        api = Api(self.hall)
        api.join(f"dog {next(self.dog_numbers)}")
        self.seen_records |= {record["name"] for record in api.records()}
        time.sleep(0.2)

    def play_maze(self):
        with room_socket(self.hall, self.room) as socket:
            summary = run_out(socket, *join(socket, "Runner"))
            round_id = summary["replayUrl"].strip("/").split("/")[-1].replace("-", "")
            while not self.hall.sql("select 1 from maze_round where id = ?", round_id):
                socket.read()
            self.seen_rounds.add(round_id)
            self.room = new_room(self.hall, size=3)


def test_twenty_kills_lose_and_double_nothing_and_leave_no_engine(start_hall, tmp_path):
    config = config_flags(tmp_path, LOOT_CONFIG | {"dogRetirementTime": 0.5})
    hall = start_hall(*config, "--save-state-period", 300)
    crowd, moments = Crowd(hall), random.Random(20)
    with ThreadPoolExecutor() as pool:
        games = (crowd.play_chess, crowd.play_dogs, crowd.play_maze)
        playing = [pool.submit(crowd.keep, game) for game in games]
        try:
            for kill in range(KILLS):
                if kill == KILLS // 2:
                    # A round takes longer than the other lives last. This kill comes at its end.
                    wait_until(lambda: crowd.seen_rounds)
                else:
                    time.sleep(moments.uniform(0.2, 1.5))
                engines = psutil.Process(hall.process.pid).children()
                hall.stop(signal.SIGKILL)
                wait_until(lambda engines=engines: all(map(is_gone, engines)))
                assert "Traceback" not in hall.log
                hall.server = SERVERS[kill % 2]
                hall.start()
        finally:
            crowd.stop.set()
    for game in playing:
        game.result()

    games = dict(hall.sql("select id, moves from chess_app_game"))
    assert crowd.confirmed_moves
    for game, moves in crowd.confirmed_moves.items():
        assert games[game].split()[: len(moves)] == moves
    names = [name for (name,) in hall.sql("select name from gamehall_result where game = 'dogs'")]
    assert len(names) == len(set(names))
    assert set() < crowd.seen_records <= set(names)
    rounds = {round_id for (round_id,) in hall.sql("select round_id from maze_replay")}
    assert crowd.seen_rounds <= rounds
    assert hall.sql("select count(*) from gamehall_result where game = 'maze'") == [(len(rounds),)]
