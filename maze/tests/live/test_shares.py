"""A loop uses up its owner's share, while a classmate at the same address plays."""

from contextlib import ExitStack

import pytest

from gamehall.refusal import Refused
from maze.live.shares import MAX_SPECTATORS
from maze.tests.loops import LIMITS, Pupil, check_a_classmate_plays_beside_loops
from maze.tests.rooms import RoomDriver
from maze.tests.sockets import new_room
from testkit.sockets import BareSocket


def test_a_classmate_plays_beside_loops_of_rooms_bots_and_seats(start_hall):
    hall = start_hall(env=LIMITS)
    check_a_classmate_plays_beside_loops(hall, hall)


def test_a_player_is_in_the_public_rooms_eight_times_at_most_and_can_still_resume(start_hall):
    hall = start_hall(env={"GAMEHALL_GAMES": "maze"})
    with ExitStack() as stack:
        loopy = Pupil(hall, stack, "Loopy")
        assert all(loopy.can_play(f"public-{number}") for number in range(1, 9))
        assert loopy.enter("public-9") == "roomFull"
        assert loopy.can_play("public-8")


def test_a_burst_of_sockets_opens_no_more_rooms_than_one_after_the_other(start_hall):
    hall = start_hall(env=LIMITS)
    paths = [f"/socket.io/?room={new_room(hall)}" for _ in range(12)]
    with ExitStack() as stack:
        sockets = [stack.enter_context(BareSocket(hall, path, handshake=False)) for path in paths]
        for socket in sockets:
            socket.wire.send("40")
        assert sum(socket.read().startswith("40") for socket in sockets) == 8


@pytest.mark.parametrize(("looper", "places"), [(None, MAX_SPECTATORS), (7, 8)])
def test_a_classmate_watches_beside_a_loop_of_spectators(looper, places):
    driver = RoomDriver()
    first, *_ = [driver.join("Loopy", to_play=False, player_id=looper) for _ in range(places)]
    with pytest.raises(Refused) as refusal:
        driver.join("Loopy", to_play=False, player_id=looper)
    assert refusal.value.code == "roomFull"
    driver.join("Loopy", to_play=False, peer=first, player_id=looper)
    assert driver.join("Ada", to_play=False, player_id=1).events("serverAcceptsSpectator")
