"""Reads all that players are sent, and checks it against what their team could see.

The reckoning of sight here shares no code with the rules: it cuts line segments with squares.
"""

import json
from collections import Counter
from contextlib import suppress
from itertools import product
from random import Random

import pytest

from gamehall.refusal import Refused
from maze.live.commands import Leave, Move, Ready, Update
from maze.rules.poses import Point
from maze.tests.flags.drivers import FlagsDriver
from maze.tests.live.test_lean_feed import read
from maze.tests.rooms import secret_of

POSE = {"x", "y", "z", "cx", "cy", "cz", "state"}
STANDING = {"id", "name", "bot", "alive", "away", "shielded", "wins", "kills", "deaths"}
ROOM = {"mode", "venue", "phase", "roundsLeft", "spectators", "roundStartedAt", "phaseEndsAt"}
_RIM = [(a / 4 - 0.5, b / 4 - 0.5) for a, b in product(range(5), repeat=2) if {a, b} & {0, 4}]


def in_cells(x, z):
    return x / 5, z / 5


def cell_of(place):
    return round(place[0]), round(place[1])


def cuts(start, end, square, half):
    enters, leaves = 0.0, 1.0
    for a, b, middle in zip(start, end, square, strict=True):
        if a == b:
            if abs(a - middle) >= half:
                return False
        else:
            low, high = sorted((middle + edge - a) / (b - a) for edge in (-half, half))
            enters, leaves = max(enters, low), min(leaves, high)
    return enters < leaves


class Reckoning:
    """What one team can see, from the true maze and the true places. Its unit is a cell."""

    def __init__(self, game, side):
        self.game, self.side = game, side
        self.rows = game.contest.arena.rows
        self.stood_in, self.cells, self.flags_seen = set(), set(), set()
        self.now, self.before = {}, {}
        self.told = Counter()

    def look(self):
        seats = self.game.contest.seats
        self.before = self.now
        self.now = {s: in_cells(s.runner.pose.x, s.runner.pose.z) for s in seats if s.runner}
        self.stood_in |= {cell_of(eye) for eye in self.eyes(self.now)}
        for flag in self.game.contest.flags:
            place = in_cells(flag.place.x, flag.place.z)
            if flag.state == "home" or self.sees(place, self.now, self.before):
                self.flags_seen.add((flag.side, round(flag.place.x, 2), round(flag.place.z, 2)))

    def eyes(self, *moments):
        return [at for moment in moments for seat, at in moment.items() if seat.side == self.side]

    def is_clear(self, start, end, half, but=None):
        (left, right), (top, bottom) = (
            sorted(map(round, ab)) for ab in zip(start, end, strict=True)
        )
        box = product(range(max(0, left), right + 1), range(max(0, top), bottom + 1))
        walls = [(x, z) for x, z in box if max(x, z) < len(self.rows) and self.rows[z][x] == 1]
        return not any(cuts(start, end, wall, half) for wall in walls if wall != but)

    def sees(self, place, *moments):
        return any(self.is_clear(eye, place, 0.49) for eye in self.eyes(*moments))

    def check_cell(self, x, z):
        """A line leads to it from some point of a cell in which a member has stood."""
        nearest_first = sorted(self.stood_in, key=lambda own: abs(own[0] - x) + abs(own[1] - z))
        assert (x, z) in self.cells or any(
            self.is_clear((a + da, b + db), (x + dx, z + dz), 0.44, but=(x, z))
            for a, b in nearest_first
            for (da, db), (dx, dz) in product(_RIM, repeat=2)
        )
        self.cells.add((x, z))

    def check_runner(self, runner_id, pose=None):
        (seat,) = (self.game.seat_of(m) for m in self.game.players if m.id == runner_id)
        if seat.side != self.side:
            self.told["rival"] += 1
            assert self.sees(self.now[seat], self.now)
        if pose and seat in self.now:
            assert in_cells(pose["x"], pose["z"]) == pytest.approx(self.now[seat], abs=0.002)


class Reader:
    """Has a method for each event. Any other event, argument or field fails the test."""

    def __init__(self, peer, team):
        self.peer, self.team, self.roster = peer, team, []

    def read_all(self):
        frames, self.peer.frames = self.peer.frames, []
        for frame in frames:
            name, *given = json.loads(frame[2:]) if isinstance(frame, str) else ("poses", frame)
            self.team.told[name] += 1
            getattr(self, name)(*given)

    def serverAssignsRoom(self, room):
        assert room.keys() == {"code", "secret"}

    def serverDescribesTeams(self, view, seat, replay_url):
        assert {key for each in view["seats"] for key in each} == {
            "side",
            "name",
            "isHouse",
            "isReady",
        }
        assert replay_url is None or view["phase"] == "result"

    def serverAcceptsPlayer(self, rows, user):
        cells = product(range(len(rows)), repeat=2)
        self.serverRevealsCells([(r, c, rows[r][c]) for r, c in cells if rows[r][c] != 3])
        assert user.keys() == POSE | {"id", "name", "type"}

    serverStartsNewRound = serverAcceptsPlayer

    def serverRevealsCells(self, cells):
        for row, column, kind in cells:
            assert kind == self.team.rows[row][column]
            self.team.check_cell(column, row)

    def serverSendsUpdates(self, runners, _time):
        for runner in runners:
            assert runner.keys() == POSE | {"id", "name"}
            self.team.check_runner(runner["id"], runner)

    def poses(self, frame):
        _, _, records, roster = read(frame)
        self.roster = self.roster if roster is None else roster
        for place, (runner_id, _) in enumerate(self.roster):
            self.team.check_runner(runner_id, records.get(place))

    def serverCorrectsPosition(self, place):
        assert place.keys() == {"x", "y", "z", "time"}
        assert cell_of(in_cells(place["x"], place["z"])) in self.team.stood_in

    def serverBroadcastsBeam(self, beam):
        assert beam.keys() == {"shooter", "victim", "startPoint", "endPoint"}
        start, end = (
            in_cells(beam[key]["x"], beam[key]["z"]) for key in ("startPoint", "endPoint")
        )
        assert self.team.sees(start, self.team.now, self.team.before)
        self.team.check_cell(*cell_of(end))

    def playerDies(self, death):
        assert death.keys() == {"killer", "victim"}

    youAreDead = playerDies

    def serverMovesFlag(self, move):
        assert move.keys() == {"what", "flag", "by"}
        if move["by"]:
            self.team.check_runner(move["by"])

    def serverDescribesRoom(self, room):
        assert room.keys() == ROOM | {"scores", "standoffEndsAt", "flags", "runners"}
        for runner in room["runners"]:
            assert runner.keys() == STANDING | {"side", "captures", "returnsAt"}
            if runner["shielded"]:
                self.team.check_runner(runner["id"])
        for side, flag in enumerate(room["flags"]):
            assert flag.keys() == {"state", "base", "carrier", "place", "seen"}
            if flag["place"]:
                assert (side, flag["place"]["x"], flag["place"]["z"]) in self.team.flags_seen
            else:
                self.team.check_runner(flag["carrier"])


@pytest.mark.parametrize("seed", [1, pytest.param(2, marks=pytest.mark.slow)])
def test_a_player_is_sent_no_wall_and_no_runner_that_their_team_has_not_seen(seed):
    driver, rng = FlagsDriver(team_size=3, house_level=2, seed=seed), Random(seed)
    room = driver.room
    room.duration_ms = 60_000
    peers = [driver.join(f"P{n}", side=n % 2, is_lean=n > 1) for n in range(4)]
    watcher = driver.join("Watcher", to_play=False)
    secret = secret_of(peers[0])
    for peer in peers:
        room.handle(Ready(), peer)
    driver.wait(25)
    game = room.game
    teams = [Reckoning(game, side) for side in (0, 1)]
    seats = {peer: driver.seat_of(peer) for peer in peers}
    readers = [Reader(peer, teams[seat.side]) for peer, seat in seats.items()]

    def welcome(peer):
        seats[peer] = driver.seat_of(peer)
        readers.append(Reader(peer, teams[seats[peer].side]))
        readers[-1].read_all()

    for tick in range(1, 10_000):
        for team in teams:
            team.look()
        for reader in readers:
            reader.read_all()
        if not room.game:
            break
        if tick == 700:
            room.leave(peers[0])
            room.handle(Leave(), peers[3])
            del seats[peers[0]], seats[peers[3]]
        if tick == 900:
            welcome(driver.join("P0", secret=secret, is_lean=True))
            welcome(driver.join("Late", side=1))
        for peer, seat in seats.items():
            misbehave(driver, peer, seat, rng) if tick % 2 else driver.step(peer, seat)
        driver.wait(25)

    for team in teams:
        events = {
            name for name in vars(Reader) if name.startswith(("server", "player", "you", "po"))
        }
        assert {name for name, count in team.told.items() if count} == events | {"rival"}
        assert len(team.cells) < len(team.rows) ** 2
    assert max(len(runners) for runners, _ in watcher.events("serverSendsUpdates")) == 6


def misbehave(driver, peer, seat, rng):
    """Now and then it fires at random, or tries a step to anywhere."""
    if seat.runner and rng.random() < 0.02:
        x, z = rng.uniform(0, 60), rng.uniform(0, 60)
        with suppress(Refused):
            driver.room.handle(Move(Update(x + 70, 1, z, 1, 0, 0, 1, 0)), peer)
            driver.shoot(peer, seat, Point(x, 1, z))
