"""The real rules, feeds and browser logic, joined by a simulated network on a simulated clock.

Two runners dodge about an open hall at full speed and fire at points spread evenly over the width
of one another, as drawn on their own screens. Shots are judged but kill nobody.
"""

import math
import subprocess
from collections import defaultdict, deque
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

import msgspec

from maze.live.feeds import JsonFeed
from maze.live.lean_feed import LeanFeed
from maze.rules.beams import BODY_RADIUS, direction_between
from maze.rules.members import Member
from maze.rules.poses import Point, Pose
from maze.rules.race import Race
from maze.tests.drawings import draw

HALL = draw("""
    ######
    #....#
    #.S..#
    #....#
    #....#
    ######
    ####.#
""")
# The exit is walled off, so that nobody can hide in it; the race still wants a distance to it.
HALL.steps_to_exit = defaultdict(int)
STEP_MS, TICK_MS, FIRE_EVERY_MS, PING_EVERY_MS = 5, 25, 100, 1000
FRAME_MS = 15
FIRST_SHOT_MS = 15_000


@dataclass
class Outcome:
    updates: int = 0
    corrections: int = 0
    shots: int = 0
    hits: int = 0
    hits_without_compensation: int = 0
    drawn: list = field(default_factory=list)
    """Where the first runner's screen showed the second, in each frame."""

    @property
    def jolt(self):
        """By how much the drawn velocity changes from one frame to the next: RMS, in units/s."""
        places = [complex(*place) for place in self.drawn]
        triples = zip(places, places[1:], places[2:], strict=False)
        squares = [abs(a - 2 * b + c) ** 2 for a, b, c in triples]
        return math.sqrt(sum(squares) / len(squares)) * 1000 / FRAME_MS


class Delay:
    """One direction of a connection. Like TCP, it keeps messages in order."""

    def __init__(self, round_trip_ms, jitter_ms, rng):
        self.least_ms = (round_trip_ms - jitter_ms) / 2
        self.jitter_ms, self.rng, self.queue = jitter_ms, rng, deque()

    def send(self, message, now):
        self.queue.append((now + self.least_ms + self.rng.uniform(0, self.jitter_ms), message))

    def arrived(self, now):
        while self.queue and self.queue[0][0] <= now:
            yield self.queue.popleft()[1]


class Seat:
    """One runner's two ends. To a feed it is a peer."""

    def __init__(self, race, number, round_trip_ms, jitter_ms, rng):
        self.race, self.rng, self.member = race, rng, Member(number, f"Runner {number}")
        # Each link has its own chance, so that the runners do the same on either feed.
        self.up, self.down = (Delay(round_trip_ms, jitter_ms, Random(rng.random())) for _ in "ud")
        self.steers_at = self.now = 0
        race.spawn(self.member, 0)

    def inbox(self, now):
        """What the client hears from the server and from its player's hands."""
        self.now, messages = now, list(self.down.arrived(now))
        if now == 0:
            messages.append(
                ("accept", HALL.rows, self.race.runners[self.member].pose, self.member.id)
            )
        if now >= self.steers_at:
            self.steers_at = now + self.rng.randint(400, 1500)
            forward, right = self.rng.choice(
                [(a, b) for a in (-1, 0, 1) for b in (-1, 0, 1) if a or b]
            )
            jump = self.rng.random() < 0.2
            messages.append(("steer", {"forward": forward, "right": right, "jump": jump}))
        if now % PING_EVERY_MS == 0:
            self.up.send(("ping", now), now)
        if now >= FIRST_SHOT_MS and now % FRAME_MS == 0 and self.member.id == 0:
            messages.append(("draw",))
        if now >= FIRST_SHOT_MS and self.rng.random() < STEP_MS / FIRE_EVERY_MS:
            messages.append(("fire", self.rng.uniform(-1, 1) * BODY_RADIUS))
        return messages

    def serve(self, outcome, now):
        for kind, *details in self.up.arrived(now):
            if kind == "ping":
                self.down.send(("pong", *details), now)
            elif kind == "update":
                outcome.updates += 1
                if not self.race.move(self.member, msgspec.convert(details[0], Pose), now):
                    outcome.corrections += 1
                    pose = self.race.runners[self.member].pose
                    correction = {"x": pose.x, "z": pose.z, "time": details[0]["time"]}
                    self.down.send(("correct", correction), now)
            else:
                way, view_time = details
                direction = direction_between(Point(0, 0, 0), Point(**way))
                outcome.shots += 1
                outcome.hits += bool(self.race.aim(self.member, direction, view_time, now)[1])
                outcome.hits_without_compensation += bool(
                    self.race.aim(self.member, direction, None, now)[1]
                )

    def send_latest(self, frame):
        text, payload = (frame, None) if isinstance(frame, str) else frame
        name, *arguments = msgspec.json.decode(text[text.index("[") :])
        self.down.send((name, payload or arguments[0], *arguments[1:]), self.now)
        return True


def simulate(round_trip_ms, jitter_ms, seconds, seed, *, is_lean):
    """Each direction takes half the round trip, give or take half of `jitter_ms`."""
    rng, race, outcome = Random(seed), Race(HALL, 0), Outcome()
    seats = [Seat(race, number, round_trip_ms, jitter_ms, rng) for number in range(2)]
    feed = LeanFeed() if is_lean else JsonFeed()
    for seat in seats:
        feed.add(seat.member, seat)
    script = Path(__file__).with_name("lag_clients.js")
    with subprocess.Popen(["node", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as node:
        for now in range(0, FIRST_SHOT_MS + seconds * 1000, STEP_MS):
            node.stdin.write(
                msgspec.json.encode([now, [seat.inbox(now) for seat in seats]]) + b"\n"
            )
            node.stdin.flush()
            for seat, outbox in zip(
                seats, msgspec.json.decode(node.stdout.readline()), strict=True
            ):
                for message in outbox:
                    if message[0] == "drawn":
                        outcome.drawn.append(message[1:])
                    else:
                        seat.up.send(message, now)
                seat.serve(outcome, now)
            if now % TICK_MS == 0:
                race.record(now)
                feed.send(race.visible(), now)
    return outcome
