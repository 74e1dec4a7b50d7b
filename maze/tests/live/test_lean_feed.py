"""The lean feed, read as docs/maze-protocol.md says and compared with the JSON one."""

import json
import struct

import pytest

from gamehall.server.on_websockets import to_wire
from maze.live import lean_feed
from maze.live.commands import Leave, Move, Update
from maze.tests.rooms import RoomDriver, last

AXES = ["x", "y", "z", "cx", "cy", "cz"]


def frames_of(peer):
    return [frame for frame in peer.frames if not isinstance(frame, str)]


def read(frame):
    """The time, the number, the records by place, and the roster if it is a full state."""
    name, _, *roster = json.loads(frame.text.removeprefix("451-"))
    assert name == "poses"
    records = {
        place: {axis: n / 100 for axis, n in zip(AXES, numbers, strict=True)} | {"state": state}
        for place, *numbers, state in struct.iter_unpack("<BhBhbbbB", frame.payload[9:])
    }
    return *struct.unpack_from("<dB", frame.payload), records, next(iter(roster), None)


def runners_known_to(peer):
    for frame in frames_of(peer):
        _, _, records, new_roster = read(frame)
        if new_roster is not None:
            roster, poses = new_roster, {}
        poses |= records
    return [{"id": id_, "name": name, **poses[place]} for place, (id_, name) in enumerate(roster)]


@pytest.fixture
def driver():
    return RoomDriver()


@pytest.mark.parametrize("per_s", [pytest.param(40, marks=pytest.mark.slow), 10])
def test_it_tells_what_the_json_feed_tells_through_rounds_deaths_and_renames(per_s):
    driver = RoomDriver(size=3, bots=8)
    plain = driver.join("Plain", to_play=False, per_s=per_s)
    lean = driver.join("Lean", to_play=False, is_lean=True, per_s=per_s)
    for step in range(300):
        if step == 50:
            ada = driver.join("Ada")
        if step == 60:
            driver.room.rename(driver.room.members()[-1].id, "밥")
        if step == 70:
            driver.room.handle(Leave(), ada)
        driver.wait(200)
        assert runners_known_to(lean) == last(plain, "serverSendsUpdates")[0]
        del lean.frames[: max(i for i, f in enumerate(lean.frames) if "]]]" in str(f[0]))]
    assert plain.events("serverStartsNewRound")
    assert (frames_of(plain), lean.events("serverSendsUpdates")) == ([], [])


def test_only_who_has_changed_is_sent_and_a_still_room_sends_ten_empty_frames_a_second(driver):
    ada, bo = driver.in_the_hook("Ada", "Bo", is_lean=True)
    driver.wait(1000)
    (_, _, records, roster), *rest = map(read, frames_of(ada))
    assert (list(records), roster) == ([0, 1], [[1, "Ada"], [2, "Bo"]])
    assert [frame[2:] for frame in rest] == [({}, None)] * 9

    driver.move(bo, 5.254, 5)
    driver.wait(25)
    pose = {"x": 5.25, "y": 1, "z": 5, "cx": 1, "cy": 0, "cz": 0, "state": 1}
    assert read(frames_of(ada)[-1]) == (driver.now, 11, {1: pose}, None)
    driver.move(bo, 5.251, 5)
    driver.wait(25)
    assert len(frames_of(ada)) == 11


def test_a_newcomer_and_whoever_missed_a_frame_get_the_full_state_and_nobody_else(driver):
    ada, bo = driver.in_the_hook("Ada", "Bo", is_lean=True)
    driver.wait(25)
    bo.is_behind = True
    driver.move(ada, 5, 5)
    driver.wait(500)
    bo.is_behind = False
    sam = driver.join("Sam", to_play=False, is_lean=True)
    driver.wait(25)
    assert [read(frames_of(peer)[-1])[3] is not None for peer in (ada, bo, sam)] == [0, 1, 1]
    assert runners_known_to(ada) == runners_known_to(bo) == runners_known_to(sam)


def test_everyone_gets_the_full_state_before_the_numbers_repeat(driver):
    (ada,) = driver.in_the_hook("Ada", is_lean=True)
    driver.wait(30_000)
    assert [number for _, number, _, roster in map(read, frames_of(ada)) if roster] == [1, 0]


def test_a_long_view_is_shortened_to_fit(driver):
    (ada,) = driver.in_the_hook("Ada", is_lean=True)
    driver.room.handle(Move(Update(5, 1.5, 5, -1.6, 0, 1.2, 255, time=0)), ada)
    driver.wait(25)
    pose = {"x": 5, "y": 1.5, "z": 5, "cx": -0.8, "cy": 0, "cz": 0.6, "state": 255}
    assert runners_known_to(ada) == [{"id": 1, "name": "Ada", **pose}]


def test_a_full_room_gets_one_frame_for_all_and_an_eighth_of_the_bytes(driver, monkeypatch):
    plain, *lean = [driver.join("Runner", is_lean=number > 0) for number in range(16)]
    driver.wait(25)
    encoded, encode = [], lean_feed.binary_event
    monkeypatch.setattr(lean_feed, "binary_event", lambda *all: encoded.append(1) or encode(*all))
    homes = {peer: driver.place_of(peer) for peer in (plain, *lean)}
    marks = {peer: len(peer.frames) for peer in homes}
    for tick in range(40):
        for peer, (x, z) in list(homes.items())[tick % 2 :: 2]:
            driver.move(peer, x + (tick + 1) * 0.013, z)
        driver.wait(25)

    sizes = [sum(len(to_wire(f)) for f in peer.frames[marks[peer] :]) for peer in homes]
    assert len(encoded) == 40
    assert sizes[1] * 8 < sizes[0]
