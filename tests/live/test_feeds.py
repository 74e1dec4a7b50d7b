"""Sockets that follow a database row."""

import asyncio
import threading

import pytest
from django.db import transaction
from django.utils import translation

from gamehall.database import in_database
from gamehall.live import rooms
from gamehall.models import Player
from gamehall.sockets import Feed, event
from testkit.rooms import RecordingPeer

pytestmark = pytest.mark.django_db(transaction=True)


class NameFeed(Feed):
    table = "names of a test"

    def __init__(self):
        super().__init__()
        self.reads = 0
        self.may_return = threading.Event()
        self.may_return.set()

    def read(self, key):
        name = Player.objects.get(pk=key).name
        self.reads += 1
        assert self.may_return.wait(30)
        return event("name", name, translation.get_language())

    @transaction.atomic
    def rename(self, key, name):
        self.changed(key)
        Player.objects.filter(pk=key).update(name=name)


@pytest.fixture
async def feed():
    rooms.changes.start(rooms.changes.deliver)
    yield NameFeed()
    rooms.changes.stop()


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.005)


async def test_followers_hear_each_change_once_and_in_their_own_language(feed):
    key = (await in_database(Player.objects.create, name="Anna")).pk
    english, german, gone = RecordingPeer(), RecordingPeer(), RecordingPeer()
    for peer, language in ((english, "en"), (german, "de"), (gone, "en")):
        await feed.follow(key, peer, language)
    feed.unfollow(key, gone)
    await in_database(feed.rename, key, "Bo")
    await until(lambda: len(german.frames) == 2)
    await feed.refresh_all()
    assert english.events("name") == [["Anna", "en"], ["Bo", "en"]]
    assert german.events("name") == [["Anna", "de"], ["Bo", "de"]]
    assert gone.events("name") == [["Anna", "en"]]


async def test_a_change_that_was_never_announced_comes_with_the_second_refresh_at_the_latest(feed):
    key, peer = (await in_database(Player.objects.create, name="Anna")).pk, RecordingPeer()
    await feed.follow(key, peer, "en")
    await in_database(feed.rename, key, "Bo")
    await until(lambda: len(peer.frames) == 2)
    await in_database(Player.objects.update, name="Cy")
    for _ in range(2):
        await feed.refresh_all()
    assert ([name for name, _ in peer.events("name")], feed.reads) == (["Anna", "Bo", "Cy"], 3)


async def test_latecomers_share_one_read_that_began_after_they_came(feed):
    key = (await in_database(Player.objects.create, name="Anna")).pk
    early, *late = (RecordingPeer() for _ in range(11))
    feed.may_return.clear()
    following = [asyncio.create_task(feed.follow(key, early, "en"))]
    await until(lambda: feed.reads)
    await in_database(Player.objects.update, name="Bo")
    following += [asyncio.create_task(feed.follow(key, peer, "en")) for peer in late]
    await asyncio.sleep(0)
    feed.may_return.set()
    await asyncio.gather(*following)
    assert [peer.events("name") for peer in late] == [[["Bo", "en"]]] * 10
    assert feed.reads == 2
