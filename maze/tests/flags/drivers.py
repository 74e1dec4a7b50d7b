"""Arenas drawn as text, and a contest and a room on clocks that the test moves."""

from random import Random

from gamehall.limits import Caller
from gamehall.teams import COUNTDOWN_MS, Teams, TeamSettings
from maze.live.commands import Join, Move, Ready, Shoot, Subscription, Update
from maze.live.flags.room import FlagsRoom
from maze.models import Round
from maze.rules.flags.arena import Arena
from maze.rules.flags.contest import Contest, FlagMoved
from maze.rules.flags.seats import SHIELD_MS
from maze.rules.grid import FLOOR, START, WALL, cell_at, centre_of, neighbours, steps_from
from maze.rules.piloting import stride
from maze.rules.poses import Point
from maze.tests.drawings import at, strides
from testkit.rooms import KeepingHost, RecordingPeer


def draw(text):
    kinds = {"#": WALL, ".": FLOOR, "S": START}
    return Arena([[kinds[mark] for mark in line] for line in text.split()])


# Sun's base is at x = 5, z = 5, and Moon's at x = 35, z = 15.
RING = draw("""
    #########
    #S......#
    #.#####.#
    #......S#
    #########
""")
SUN_BASE, MOON_BASE, NORTH_EAST, SOUTH_WEST = (5, 5), (35, 15), (35, 5), (5, 15)


class ContestDriver:
    """Starts once the shields are gone."""

    def __init__(self, team_size=1, arena=RING):
        self.now, self.events = 0, []
        self.contest = Contest(arena, team_size, self.now)
        self.seats = self.contest.seats
        self.wait(SHIELD_MS)

    def wait(self, ms):
        for _ in range(ms // 50):
            self.now += 50
            self.events += self.contest.settle(self.now)

    def walk(self, seat, *goals, stride=0.22):
        for x, z in strides((seat.runner.pose.x, seat.runner.pose.z), goals, stride):
            assert seat.runner.step_to(at(x, z), self.now + 50)
            self.wait(50)

    def fire(self, seat, target):
        self.contest.shoot(seat, seat.runner.pose, target.runner.pose, None, self.now)

    def flag_news(self):
        return [(event.what, event.flag) for event in self.events if isinstance(event, FlagMoved)]


class FlagsDriver:
    def __init__(self, team_size=1, house_level=1, seed=1, room=None):
        teams = Teams(TeamSettings(team_size, house_level))
        self.room = room or FlagsRoom(
            "ABCDEF", KeepingHost(), teams, Round.Venue.PRIVATE, Random(seed)
        )
        self.host = self.room.host

    def join(self, name, to_play=True, peer=None, player_id=None, secret=None, side=None, **feed):
        peer, caller = peer or RecordingPeer(), Caller("192.0.2.1", player_id)
        self.room.handle(Join(name, to_play, caller, Subscription(**feed), secret, side), peer)
        return peer

    def start(self, *peers):
        for peer in peers:
            self.room.handle(Ready(), peer)
        self.wait(COUNTDOWN_MS + 100)

    def wait(self, ms):
        for _ in range(ms // 25):
            self.host.advance(25)
            self.room.tick(25)

    def seat_of(self, peer):
        (*_, (_, user)) = peer.events("serverAcceptsPlayer")
        return self.room.game.seat_of(self.room.roster[user["id"]])

    def step(self, peer, seat):
        """One update of a person who knows the maze: on to where their team should run."""
        if runner := seat.runner:
            contest = self.room.game.contest
            place = contest.destination_of(seat)
            steps = steps_from(cell_at(place.x, place.z), contest.arena.is_open)
            x, z = centre_of(min(neighbours(runner.cell), key=lambda near: steps.get(near, 999)))
            goal = Point(x, 1, z) if steps[runner.cell] else place
            pose = stride(runner.pose, goal, runner.speed_per_s(self.room.now) / 20)
            self.room.handle(Move(Update(pose.x, 1, pose.z, pose.cx, 0, pose.cz, 1, 0)), peer)

    def shoot(self, peer, seat, target):
        self.room.handle(Shoot(seat.runner.pose, target), peer)
