"""Stand-ins for a room's surroundings, to test a room without a server or a clock."""

import json
from concurrent.futures import Future
from itertools import count

from gamehall.live import Peer

_ids = count()


class RecordingPeer(Peer):
    def __init__(self):
        self.id = f"peer{next(_ids)}"
        self.frames = []
        self.closed_with = None

    def send(self, frame):
        self.frames.append(frame)

    send_latest = send

    def close(self, code, message, *, final=False):
        self.closed_with = code

    def events(self, name):
        """The arguments of each event of this name so far."""
        decoded = (json.loads(frame[2:]) for frame in self.frames)
        return [arguments for event, *arguments in decoded if event == name]


class KeepingHost:
    """Keeps a room's writes until `flush` runs them on the test's database."""

    def __init__(self):
        self.jobs = []
        self.aliases = set()
        self.ended = False

    def write(self, job, replaces=""):
        self.jobs.append(job)
        return Future()

    def flush(self):
        while self.jobs:
            self.jobs.pop(0)()

    def publish(self, alias):
        self.aliases.add(alias)

    def withdraw(self, alias):
        self.aliases.discard(alias)

    def end(self):
        self.ended = True
