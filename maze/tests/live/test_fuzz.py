"""Seeded nonsense, through the consumer's own parsers into a real room."""

import json
from random import Random

import msgspec
import pytest

from gamehall.limits import Caller
from gamehall.refusal import Refused
from gamehall.sockets.handlers import find_handlers
from maze.consumer import MazeConsumer
from maze.live.commands import ClaimWin, Join, Leave, Move, Shoot, Subscription
from maze.live.names import runner_name
from maze.tests.rooms import RoomDriver
from testkit.rooms import RecordingPeer

HANDLERS = find_handlers(MazeConsumer)
ODD = [
    *("0", "-0.0", "1e999", "-1e999", "1.7e308", "-1.7e308", "5e-324", "1" + "0" * 400, "256"),
    *("null", "true", '"1"', '""', '"\\u0000"', '"\\ud800"', "[]", "{}", "[" * 500 + "]" * 500),
]


def nonsense(rng, name, place):
    """The event's arguments as JSON text: mostly well formed, with odd values mixed in."""

    def value(sane):
        return rng.choice(ODD) if rng.random() < 0.04 else json.dumps(sane)

    def record(**fields):
        return "{" + ",".join(f'"{key}":{text}' for key, text in fields.items()) + "}"

    def point(reach):
        x, z = (at + rng.uniform(-reach, reach) for at in place)
        return {"x": value(x), "y": value(rng.uniform(1, 1.55)), "z": value(z)}

    if name == "userRequiresGame":
        return [value(rng.choice(["Ada", "밥"])), value(rng.choice(["player"] * 5 + ["spectator"]))]
    if name == "playerSendsUpdates":
        view = {axis: value(rng.uniform(-2, 2)) for axis in ("cx", "cy", "cz")}
        return [record(time=value(1), state=value(1), **point(3), **view)]
    ends = {"startPoint": record(**point(0)), "endPoint": record(**point(5))}
    return [record(**ends, viewTime=value(rng.uniform(-1e5, 1e6)))]


def command_for(name, arguments, secret):
    given = HANDLERS[name].parse([msgspec.Raw(text.encode()) for text in arguments])
    if name == "userRequiresGame":
        name, subscription = runner_name(given[0]), Subscription(is_lean=given[0] == "Ada")
        return Join(name, given[1] == "player", Caller("192.0.2.1"), subscription, secret)
    if name == "playerSendsUpdates":
        return Move(*given)
    if name == "playerShoots":
        return Shoot(given[0].start_point, given[0].end_point, given[0].view_time)
    return ClaimWin() if name == "playerWins" else Leave()


@pytest.mark.django_db
@pytest.mark.parametrize("seed", range(4))
def test_no_run_of_events_breaks_a_room_or_puts_a_runner_in_a_wall(seed):
    rng, driver = Random(seed), RoomDriver(size=3, seats=4, bots=2)
    room, peers, secrets, refusals = driver.room, [RecordingPeer() for _ in range(6)], [None], set()
    weights = {"playerSendsUpdates": 300, "playerShoots": 40, "userRequiresGame": 8}
    weights |= {"playerWins": 2, "userLeavesGame": 1}
    everyone = list(peers)
    for _ in range(8000):
        index = rng.randrange(len(peers))
        peer = peers[index]
        if peer.closed_with or rng.random() < 0.002:
            room.leave(peer)
            secrets += [given["secret"] for (given,) in peer.events("serverAssignsRoom")]
            peers[index] = RecordingPeer()
            everyone.append(peers[index])
            continue
        (name,) = rng.choices(list(weights), list(weights.values()))
        pose = rng.choice([runner.pose for runner in room.match.race.runners.values()] or [None])
        place = (pose.x, pose.z) if pose else (5, 5)
        try:
            room.handle(command_for(name, nonsense(rng, name, place), secrets[-1]), peer)
        except Refused as refusal:
            refusals.add(refusal.code)
        if room.awake and rng.random() < 0.5:
            driver.wait(25)

        race = room.match.race
        assert all(race.maze.is_open(runner.cell) for runner in race.runners.values())
        assert room.match.members.free_seats() >= 0

    assert refusals >= {"invalidArgument", "notRunning", "notAtExit", "shielded"}
    assert any(peer.events("roundFinished") for peer in everyone)
    # An infinite number would have been encoded as null.
    texts = [frame for peer in everyone for frame in peer.frames if isinstance(frame, str)]
    assert not any(f'"{axis}":null' in text for text in texts for axis in "xyz")
