"""A real server under play in all three games, while it is killed or loses its database."""

import random
import signal
import sqlite3
import time
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from itertools import count
from threading import Event

import chess
import httpx
import psutil
import pytest
from websockets.exceptions import InvalidStatus, WebSocketException

from chess_app.tests import driving as chess_player
from dogs.tests.client import LOOT_CONFIG, Api, config_flags
from maze.tests.sockets import join, new_room, room_socket
from testkit.server import SERVERS, fetch_ticket, post_form
from testkit.sockets import BareSocket
from testkit.waiting import is_gone, wait_until
from tests.playing import run_out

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
                    wait_until(lambda: crowd.seen_rounds, timeout_s=120)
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


@contextmanager
def locked(hall):
    with closing(sqlite3.connect(hall.data_dir / "gamehall.sqlite3", timeout=30)) as other:
        other.execute("begin immediate")
        until = time.monotonic() + 10
        yield
        time.sleep(max(0, until - time.monotonic()))


@contextmanager
def unwritable(hall):
    """As on a full disk, every write to a file fails. Unlike permissions, this stops root too."""
    server = psutil.Process(hall.process.pid)
    before = server.rlimit(psutil.RLIMIT_FSIZE)
    server.rlimit(psutil.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        server.rlimit(psutil.RLIMIT_FSIZE, before)


@pytest.mark.parametrize("outage", [locked, unwritable])
def test_rooms_go_on_without_the_database_and_their_results_come_later(
    start_hall, tmp_path, server_name, outage
):
    if outage is unwritable and not psutil.LINUX:
        pytest.skip("only Linux lets one process set another's limits")
    config = config_flags(tmp_path, LOOT_CONFIG | {"dogRetirementTime": 3})
    hall = start_hall(*config, server=server_name)
    visitor, board = hall.client(), chess_player.seated(hall)
    fetch_ticket(visitor, "Anna")
    with room_socket(hall, new_room(hall, size=3)) as runner:
        start = join(runner, "Runner")
        dog = Api(hall).join("Rex")
        with outage(hall):
            run_out(runner, *start)
            wait_until(lambda: not dog.is_known())
            assert board.post("/move", content="e2e4").status_code == 503
            assert post_form(visitor, "/hall/name", {"name": "Bea"}).status_code == 503
            assert hall.client().post("/maze/rooms", json={}).status_code == 503
            assert hall.sql("select * from gamehall_result") == []
    results = "select name from gamehall_result order by name"
    wait_until(lambda: hall.sql(results) == [("Rex",), ("Runner",)])
    assert board.post("/move", content="e2e4").status_code == 200


def test_two_hundred_people_behind_one_address_meet_no_limit(start_hall, server_name):
    hall = start_hall(server=server_name)

    def arrive(number):
        client, name = hall.client(), f"pupil {number}"
        client.get("/").raise_for_status()
        ticket = fetch_ticket(client, name)
        dog = Api(hall).join(name, ticket=ticket).socket()
        dog.expect("state")
        chess_player.begin(client, username=name).raise_for_status()
        client.post("/move", content="e2e4").raise_for_status()
        runner = room_socket(hall, new_room(hall), {"ticket": fetch_ticket(client)})
        assert runner.answer.startswith("40")
        return dog, runner

    with ThreadPoolExecutor(20) as pool:
        sockets = [socket for pair in pool.map(arrive, range(200)) for socket in pair]
    for socket in sockets:
        socket.wire.close_socket()
    assert hall.sql("select count(*) from chess_app_game") == [(200,)]


def test_floods_meet_their_limits_under_a_cap_on_memory_while_a_player_goes_on(
    start_hall, server_name
):
    """The flood comes through a proxy, which lets it have an address of its own."""
    env = {"GAMEHALL_TRUSTED_PROXIES": "127.0.0.1", "GAMEHALL_MAX_SOCKETS_PER_ADDRESS": "300"}
    hall = start_hall(server=server_name, env=env)
    flooder = {"X-Forwarded-For": "192.0.2.66"}
    honest = chess_player.seated(hall)
    stranger = hall.client(headers=flooder)
    sockets = []

    def open_socket():
        try:
            sockets.append(BareSocket(hall, additional_headers=flooder))
        except InvalidStatus as refusal:
            return refusal.response
        return httpx.Response(101)

    floods = {
        "joins": lambda: stranger.post(
            "/api/v1/game/join", json={"userName": "x", "mapId": "map1"}
        ),
        "rooms": lambda: stranger.post("/maze/rooms", json={}),
        "games": lambda: chess_player.begin(stranger),
        "reviews": lambda: chess_player.upload(stranger, "1. e4 e5 *"),
        "nights": lambda: post_form(
            stranger,
            "/night/",
            {"title": "x", "name": "x", "stages": "dogs", "dogs-map": "map1", "dogs-seconds": 60},
        ),
        "sockets": open_socket,
    }
    server = psutil.Process(hall.process.pid)
    for name, send in floods.items():
        statuses = (send().status_code for _ in range(3000))
        assert next(s for s in statuses if s >= 400) == (403 if name == "sockets" else 429), name
        assert server.memory_info().rss < 300 * 1024 * 1024
        chess_player.begin(honest).raise_for_status()
        assert honest.post("/move", content="e2e4").status_code == 200
        assert Api(hall).join().is_known()
        with room_socket(hall, new_room(hall)) as runner:
            assert join(runner, "Honest")[1]["name"] == "Honest"
    for socket in sockets:
        socket.wire.close_socket()


def test_sockets_that_come_and_go_leave_no_memory_behind(start_hall, server_name):
    hall = start_hall(server=server_name)
    server = psutil.Process(hall.process.pid)
    sockets, readings = deque(), []
    for number in range(1200):
        sockets.append(BareSocket(hall))
        if number >= 100:
            sockets.popleft().wire.close()
        if number >= 300:
            readings.append(server.memory_info().rss)
        # A closed socket is kept for a second or two, and those must not be many.
        time.sleep(0.01)
    for socket in sockets:
        socket.wire.close()
    assert max(readings) - readings[0] < 6 * 1024 * 1024
