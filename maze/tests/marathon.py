"""A round of sixteen runners that lasts the whole ten minutes."""

from maze.live.commands import Join
from maze.tests.rooms import Bench
from testkit.rooms import RecordingPeer


class DeafPeer(RecordingPeer):
    def send(self, frame):
        pass

    send_latest = send


def start_marathon():
    """The bots are kept from the exit by moving it out of the maze."""
    bench = Bench(size=25, bots=16)
    bench.room.handle(Join("Sam", to_play=False), DeafPeer())
    bench.room.match.race.maze.exit = (-5, -5)
    return bench
