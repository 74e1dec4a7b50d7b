"""The three kinds of session: a map's public one, private ones, and a game night's hunt."""

import time
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import Any, Self

from django.utils import timezone
from msgspec.structs import replace as replace_fields

from dogs import records
from dogs.live import commands, store
from dogs.live.room import SessionRoom
from dogs.live.snapshots import Saved
from dogs.options import current_options
from dogs.rules.dog import Dog
from dogs.rules.town import Town
from dogs.wire import Record
from gamehall.database import in_database
from gamehall.env import env
from gamehall.live import Command, Host, Peer, rooms
from gamehall.night.runs import find_run
from gamehall.refusal import Refused

MAX_PRIVATE_SESSIONS = env.int("DOGS_MAX_PRIVATE_SESSIONS", default=500)
PRIVATE_IDLE_S = env.float("DOGS_PRIVATE_IDLE_S", default=600)


class PublicRoom(SessionRoom):
    """Named by its map's id."""

    kind = "dogs"
    category = records.PUBLIC

    @classmethod
    async def open(cls, name: str, host: Host) -> Self:
        return cls(name, host, *await _load(cls, name, host, map_id=name))


class PrivateRoom(SessionRoom):
    """Named `CODE/map id`. It sleeps and then expires once its dogs' owners have fallen silent."""

    kind = "dogs-private"
    category = records.PRIVATE
    expire_after_s = min(60, PRIVATE_IDLE_S)

    def __init__(self, name: str, host: Host, town: Town, saved: Saved | None) -> None:
        super().__init__(name, host, town, saved)
        self._heard_at = time.monotonic()

    @classmethod
    async def open(cls, name: str, host: Host) -> Self:
        town, saved = await _load(cls, name, host, map_id=name.partition("/")[2])
        if saved is None and len(await rooms.list(cls.kind)) >= MAX_PRIVATE_SESSIONS:
            raise Refused("sessionFull", "There are too many private sessions. Try again later.")
        return cls(name, host, town, saved)

    @property
    def awake(self) -> bool:
        in_use = self.session.dogs and time.monotonic() - self._heard_at < PRIVATE_IDLE_S
        return bool(in_use or self.audience.peers)

    def handle(self, command: Command[Any], peer: Peer | None) -> Any:
        if command.keeps_room_open:
            self._heard_at = time.monotonic()
        return super().handle(command, peer)


class HuntRoom(SessionRoom):
    """Named by its stage's key. A player has one dog, which does not retire before the end."""

    kind = "dogs-hunt"
    category = records.NIGHT
    ends_at: datetime

    @classmethod
    async def open(cls, name: str, host: Host) -> Self:
        run = await in_database(find_run, name)
        town, saved = await _load(cls, name, host, run.settings.get("map") if run else None)
        assert run is not None, "without a run there is no map"
        room = cls(name, host, replace(town, retire_after_ms=None), saved)
        room.ends_at = run.ends_at
        return room

    @property
    def awake(self) -> bool:
        return timezone.now() < self.ends_at

    def handle(self, command: Command[Any], peer: Peer | None) -> Any:
        if isinstance(command, commands.ReadScores):
            dogs = self.session.dogs
            return {owner.player_id: dogs[dog_id].score for dog_id, owner in self.owners.items()}
        return super().handle(command, peer)

    def join(self, command: commands.Join) -> Dog:
        for dog_id, owner in self.owners.items():
            if owner.player_id == command.player_id:
                dog = self.session.dogs[dog_id]
                self.hand_over(dog, replace_fields(owner, token_hash=command.token_hash))
                return dog
        return super().join(command)

    def retire(self, dog: Dog) -> None:
        raise Refused("huntRunning", "A dog cannot retire before the hunt is over.")

    def ends_at_ms(self) -> int:
        return self.session.now_ms + round((self.ends_at - timezone.now()).total_seconds() * 1000)


KINDS = (PublicRoom, PrivateRoom, HuntRoom)


def session_key(map_id: str, code: str | None = None, night: str | None = None) -> str:
    """The key of the room that a client means. Raises `Refused` if there is no such map."""
    if night:
        return HuntRoom.key(night)
    current_options().town(map_id)
    return PrivateRoom.key(f"{code.upper()}/{map_id}") if code else PublicRoom.key(map_id)


async def _load(
    kind: type[SessionRoom], name: str, host: Host, map_id: str | None
) -> tuple[Town, Saved | None]:
    """Dogs whose map has gone retire with their scores, and the room is refused."""
    options, key = current_options(), kind.key(name)
    saved = await in_database(store.load, key)
    if saved and map_id not in options.towns:
        runs = [
            records.Run(
                dog.owner.run_uid,
                dog.owner.player_id,
                Record(dog.name, dog.score, (saved.now_ms - dog.joined_ms) / 1000),
            )
            for dog in saved.dogs
        ]
        host.write(partial(records.store_runs, runs, kind.category, map_id or "a hunt"))
        host.write(partial(store.discard, key))
    if map_id is None:
        raise Refused("huntOver", "This hunt is not running.")
    return options.town(map_id), saved
