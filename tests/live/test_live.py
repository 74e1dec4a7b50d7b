"""The clock of a room, the registry and the writer, in this process."""

import asyncio

import pytest
from django.db import OperationalError
from tally.room import Enter, Press, TallyRoom

from gamehall.database import in_database
from gamehall.live import Closing
from gamehall.live.host import RoomHost
from gamehall.live.moderation import ListMembers
from gamehall.live.registry import Registry
from gamehall.live.scheduler import Scheduler
from gamehall.live.writer import Writer
from gamehall.models import Player
from gamehall.refusal import Refused, Unavailable
from testkit.rooms import RecordingPeer


def house(name, *, occupied=True):
    host = RoomHost(name, Writer(), {}, on_closed=lambda *_: None)
    host.room = TallyRoom(name, host)
    peer = RecordingPeer()
    if occupied:
        host.deliver(Enter("Anna"), peer)
    return host, peer


def test_ticks_keep_to_their_grid_and_missed_ones_are_skipped():
    host, peer = house("a")
    dues = [Scheduler([host]).run_pass(now) for now in (1000, 1010, 1023, 1500)]
    assert dues == [1020, 1020, 1040, 1520]
    assert [elapsed for elapsed, *_ in peer.events("tick")] == [23, 500]


def test_no_time_passes_for_an_empty_room_and_it_expires():
    host, peer = house("a")
    host.advance(0)
    host.release(peer)
    host.advance(59_000)
    assert (host.room.elapsed_ms, host.room.closed_for) == (0, None)
    host.advance(61_000)
    assert host.room.closed_for is Closing.EXPIRED


def test_what_is_sent_to_every_room_keeps_none_open():
    host, peer = house("a")
    host.advance(0)
    host.release(peer)
    host.deliver(ListMembers(), None)
    host.advance(61_000)
    assert host.room.closed_for is Closing.EXPIRED


def test_a_tick_that_raises_closes_its_room_unsaved_and_no_other(caplog):
    (faulty, victim), (sound, bystander) = house("a"), house("b")
    faulty.room.elapsed_ms = None
    for now in (0, 20):
        Scheduler([faulty, sound]).run_pass(now)
    assert (victim.closed_with, faulty.room.closed_for) == ("roomFailed", None)
    assert len(bystander.events("tick")) == 1
    assert "TypeError" in caplog.text


async def test_a_room_opens_once_for_all_who_ask_and_not_after_the_stop():
    rooms = Registry(Writer())
    await rooms.start([TallyRoom])
    counts = await asyncio.gather(*(rooms.ask("tally:a", Press(1)) for _ in range(5)))
    assert sorted(counts) == [1, 2, 3, 4, 5]
    assert await rooms.locate("alias of a") == "tally:a"
    with pytest.raises(Refused, match="no such room"):
        await rooms.ask("tally:nowhere", Press(1))
    assert [room.name for room in await rooms.list()] == ["a"]
    await rooms.stop()
    with pytest.raises(Unavailable):
        await rooms.ask("tally:a", Press(1))


async def test_an_alias_outlasts_a_fault_and_a_stop_but_not_the_rooms_end():
    rooms = Registry(Writer())
    await rooms.start([TallyRoom])
    for name in ("ended", "stopped"):
        await rooms.ask(f"tally:{name}", Press(1))
    with pytest.raises(Unavailable):
        await rooms.ask("tally:failed", Press(-1))
    await rooms.end("tally:ended")
    await asyncio.sleep(0)
    await rooms.stop()
    found = [await rooms.locate(f"alias of {name}") for name in ("failed", "stopped", "ended")]
    assert found == ["tally:failed", "tally:stopped", None]


async def test_the_writer_keeps_order_through_an_outage_a_fault_and_a_replacement(transactional_db):
    outages = [OperationalError("locked")] * 2

    def write(name, fault=None):
        def job():
            Player.objects.create(name=name)
            if outages:
                raise outages.pop()
            if fault:
                raise fault

        return job

    writer = Writer()
    writer.submit(write("first"))
    outdated = writer.submit(write("old snapshot"), replaces="snapshot")
    broken = writer.submit(write("broken", ValueError()))
    writer.submit(write("second"))
    writer.submit(write("new snapshot"), replaces="snapshot")
    await writer.drain(timeout_s=60)
    names = await in_database(lambda: [player.name for player in Player.objects.order_by("pk")])
    assert names == ["first", "second", "new snapshot"]
    assert (outdated.exception(), type(broken.exception())) == (None, ValueError)
