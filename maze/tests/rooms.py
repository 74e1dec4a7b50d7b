"""A room without a server, on a clock that the test moves."""

from random import Random

from gamehall.limits import Caller
from maze.live.commands import Join, Move, Shoot, Subscription, Update
from maze.live.room import MazeRoom
from maze.models import Round
from maze.rules.grid import cell_at
from maze.rules.poses import Point
from maze.rules.race import Race
from maze.rules.settings import Settings
from maze.tests.drawings import HOOK, strides, way_out
from testkit.rooms import KeepingHost, RecordingPeer


class RoomDriver:
    def __init__(self, room=None, venue=Round.Venue.PRIVATE, **settings):
        self.room = room or MazeRoom(
            "ABCDEF", KeepingHost(), Settings(**settings), venue, rng=Random(1)
        )
        self.host = self.room.host

    @property
    def now(self):
        return self.room.now

    def join(self, name, to_play=True, peer=None, player_id=None, secret=None, **subscription):
        peer, caller = peer or RecordingPeer(), Caller("192.0.2.1", player_id)
        self.room.handle(Join(name, to_play, caller, Subscription(**subscription), secret), peer)
        return peer

    def in_the_hook(self, *names, **details):
        """Runners at the start of the maze that `drawings.HOOK` shows."""
        peers = [self.join(name, **details) for name in names]
        match = self.room.match
        members, match.race = list(match.race.runners), Race(HOOK, self.now)
        for member in members:
            match.race.spawn(member, self.now)
        return peers

    def wait(self, ms):
        for _ in range(ms // 25):
            self.host.advance(25)
            self.room.tick(25)

    def move(self, peer, x, z, time=0):
        self.room.handle(Move(Update(x, 1, z, 1, 0, 0, 1, time)), peer)

    def place_of(self, peer):
        match = self.room.match
        (*_, (_, user)) = peer.events("serverAcceptsPlayer")
        pose = match.pose_of(match.members[user["id"]])
        return pose.x, pose.z

    def walk(self, peer, *goals):
        for x, z in strides(self.place_of(peer), goals):
            self.wait(50)
            self.move(peer, x, z)
            if not self.room.match.is_racing:
                return

    def way_out(self, peer):
        return way_out(self.room.match.race.maze, cell_at(*self.place_of(peer)))

    def walk_out(self, peer):
        self.walk(peer, *self.way_out(peer))

    def shoot(self, peer, x, z):
        here_x, here_z = self.place_of(peer)
        self.room.handle(Shoot(Point(here_x, 1, here_z), Point(x, 1, z)), peer)


def last(peer, name):
    return peer.events(name)[-1]


def secret_of(peer):
    return last(peer, "serverAssignsRoom")[0]["secret"]


def seen_by(peer):
    return [runner["name"] for runner in last(peer, "serverSendsUpdates")[0]]
