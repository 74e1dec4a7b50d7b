"""The browser's replica, run by Node, against the server's own state."""

import json
import subprocess
from pathlib import Path
from random import Random

import pytest
from django.apps import apps

from dogs.live import commands
from dogs.live.broadcaster import CROWD
from dogs.live.kinds import PublicRoom
from dogs.options import Options
from dogs.tests.towns import a_town, across, down, office
from gamehall.sockets import event
from testkit.rooms import KeepingHost, RecordingPeer

ROADS = [
    across(0, 0, 4),
    across(0, 8, 4),
    across(4, 0, 8),
    across(1, 5, 8),
    *(down(x, 4, 0) for x in (0, 3, 8)),
]
TOWN = a_town(
    *ROADS,
    offices=[office(3, 2)],
    defaultDogSpeed=3.1416,
    dogRetirementTime=2,
    lootGeneratorConfig={"period": 0.3, "probability": 0.8},
)


@pytest.fixture
def open_room(monkeypatch):
    def open_room(tick_ms, seed=0):
        options = Options({"map1": TOWN}, tick_ms=tick_ms)
        monkeypatch.setattr(apps.get_app_config("dogs"), "options", options)
        room = PublicRoom("map1", KeepingHost(), TOWN, None)
        room.rng.seed(seed)
        return room

    return open_room


def act_at_random(room, rng):
    tokens, roll = sorted(room.host.aliases), rng.random()
    if roll < 0.1 or not tokens:
        room.handle(commands.Join("Rex", f"t{rng.random()}", None), None)
    elif roll < 0.12:
        room.handle(commands.Retire(rng.choice(tokens)), None)
    else:
        room.handle(commands.Steer(rng.choice(tokens), rng.choice([*"LRUD", ""]), roll < 0.7), None)


def rounded(state):
    return json.loads(state, parse_float=lambda text: round(float(text), 6))


def check_replica(games):
    """Each game is a list of (step, the server's state after it)."""
    scripts = [{"map": {"roads": ROADS}, "steps": [step for step, _ in game]} for game in games]
    command = ["node", Path(__file__).with_name("replay_frames.js")]
    output = subprocess.check_output(command, input=json.dumps(scripts), text=True)
    for game, replayed in zip(games, rounded(output), strict=True):
        for (_, state), seen in zip(game, replayed, strict=True):
            assert seen == rounded(state)


def step_of(room, peer, **more):
    frames, peer.frames = peer.frames, []
    return {"frames": frames, "time": room.session.now_ms, **more}, room.json.state


@pytest.mark.parametrize("tick_ms", [0, 50], ids=["stopped clock", "live clock"])
def test_a_push_clients_state_equals_the_rest_state_after_any_changes(open_room, tick_ms):
    games = []
    for seed in range(15):
        room, peer, rng = open_room(tick_ms, seed), RecordingPeer(), Random(seed)
        # It comes in while changes are waiting to be told to another.
        room.handle(commands.Listen(None), RecordingPeer())
        for _ in range(20):
            act_at_random(room, rng)
        room.handle(commands.Listen(None), peer)
        games.append([])
        for _ in range(150):
            for _ in range(rng.randrange(4)):
                act_at_random(room, rng)
            room.tick(rng.choice([0, 1, 50, 51, 173, 900]))
            games[-1].append(step_of(room, peer))
    assert any(b'"score":10' in state for game in games for _, state in game)
    check_replica(games)


def test_the_browser_predicts_every_assisted_move_as_the_server_takes_it(open_room):
    room, peer, rng = open_room(0), RecordingPeer(), Random(1)
    dog_id = room.handle(commands.Join("Rex", "t", None), None)
    room.handle(commands.Listen("t"), peer)
    game = [step_of(room, peer)]
    for _ in range(1500):
        move = rng.choice("LRUD")
        predict = {"id": dog_id, "move": move, "pos": list(room.session.dogs[dog_id].pos)}
        room.handle(commands.Steer("t", move, True), None)
        # The server's word on the move is withheld: only its number gets through.
        peer.frames = [event("changes", {"seq": room.broadcaster.seq}) for _ in peer.frames]
        game.append(step_of(room, peer, predict=predict))
        room.tick(rng.randrange(700))
        game.append(step_of(room, peer))
    check_replica([game])


def test_a_crowd_hears_of_changes_ten_times_a_second(open_room):
    room, peers = open_room(50), [RecordingPeer() for _ in range(CROWD + 1)]
    room.handle(commands.Join("Rex", "t", None), None)
    for peer in peers:
        room.handle(commands.Listen(None), peer)
    for move in "LR" * 10:
        room.handle(commands.Steer("t", move, False), None)
        room.tick(50)
    assert [changes["time"] for [changes] in peers[0].events("changes")] == [*range(100, 1001, 100)]
