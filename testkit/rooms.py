"""Stand-ins for a room's surroundings, to test a room without a server or a real clock."""

import json
from concurrent.futures import Future
from datetime import UTC, datetime, timedelta
from itertools import count

from django.db import transaction

from gamehall.live import Peer

_ids = count()


class RecordingPeer(Peer):
    def __init__(self):
        self.id = f"peer{next(_ids)}"
        self.frames = []
        self.is_behind = False
        self.closed_with = None

    def send(self, frame):
        self.frames.append(frame)

    def send_latest(self, frame):
        if not self.is_behind:
            self.send(frame)
        return not self.is_behind

    def close(self, code, message, *, final=False):
        self.closed_with = code

    def events(self, name):
        """The arguments of each event of this name so far."""
        decoded = (json.loads(frame[2:]) for frame in self.frames if isinstance(frame, str))
        return [arguments for event, *arguments in decoded if event == name]


class KeepingHost:
    """Keeps a room's writes until `flush` runs them on the test's database.

    Its clock stands still until `advance` moves it.
    """

    def __init__(self):
        self.clock_ms = 0
        self.started_at = datetime.now(UTC)
        self.jobs = []
        self.aliases = set()
        self.ended = False

    def now_ms(self):
        return self.clock_ms

    def now(self):
        return self.started_at + timedelta(milliseconds=self.clock_ms)

    def advance(self, ms):
        self.clock_ms += ms

    def write(self, job, replaces=""):
        done = Future()
        self.jobs.append(lambda: done.set_result(job()))
        return done

    def flush(self):
        while self.jobs:
            transaction.atomic(self.jobs.pop(0))()

    def publish(self, alias):
        self.aliases.add(alias)

    def withdraw(self, alias):
        self.aliases.discard(alias)

    def end(self):
        self.ended = True
