"""The three kinds of session: a map's public one, private ones, and a game night's hunt."""

from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import Any, Self, TypeVar

from django.conf import settings

from dogs import records
from dogs.live import closures, commands, store
from dogs.live.room import SessionRoom
from dogs.live.snapshots import Saved
from dogs.options import current_options
from dogs.own_maps import store as own_maps
from dogs.own_maps.ids import is_edition
from dogs.rules.dog import Dog
from dogs.rules.town import Town
from gamehall.database import in_database
from gamehall.live import Command, Host, Peer, Room, rooms
from gamehall.night.runs import find_run
from gamehall.refusal import Refused

Kind = TypeVar("Kind", bound=SessionRoom)


class PublicRoom(SessionRoom):
    """Named by its map's id."""

    kind = "dogs"
    category = records.PUBLIC

    @classmethod
    async def open(cls, name: str, host: Host) -> Self:
        return await _load(cls, name, host, map_id=name)


class PrivateRoom(SessionRoom):
    """Named `CODE/map id`. It sleeps and then expires once its dogs' owners have fallen silent."""

    kind = "dogs-private"
    category = records.PRIVATE

    def __init__(self, name: str, host: Host, town: Town, saved: Saved | None) -> None:
        super().__init__(name, host, town, saved)
        self._idle_s = settings.DOGS_PRIVATE_IDLE_S
        self.expire_after_s = min(60, self._idle_s)
        self._used_at_ms = host.now_ms()
        self._owner = saved.dogs[0].owner.brought_by if saved and saved.dogs else ""
        """`Caller.owner` of the first who came, towards whose share the room counts."""

    @classmethod
    def code_in(cls, name: str) -> str:
        return name.partition("/")[0]

    @classmethod
    async def open(cls, name: str, host: Host) -> Self:
        code, _, map_id = name.partition("/")
        room = await _load(cls, name, host, map_id)
        if not room.session.dogs and await in_database(closures.is_closed, code):
            raise Refused("roomClosed", "A moderator has closed this room.")
        return room

    @property
    def awake(self) -> bool:
        silent_s = (self.host.now_ms() - self._used_at_ms) / 1000
        in_use = self.session.dogs and silent_s < self._idle_s
        return bool(in_use or self.broadcaster.subscribers)

    def handle(self, command: Command[Any], peer: Peer | None) -> Any:
        if command.keeps_room_open:
            self._used_at_ms = self.host.now_ms()
        if not self._owner and isinstance(command, commands.Join):
            self._owner = command.caller.owner
        elif not self._owner and isinstance(command, commands.Listen):
            self._owner = command.owner
        return super().handle(command, peer)

    def details(self) -> dict[str, Any]:
        return super().details() | {"owner": self._owner}


class HuntRoom(SessionRoom):
    """Named by its stage's key. Its dogs do not retire before the stage ends."""

    kind = "dogs-hunt"
    category = records.NIGHT
    ends_at: datetime

    def __init__(self, name: str, host: Host, town: Town, saved: Saved | None) -> None:
        super().__init__(name, host, replace(town, retire_after_ms=None), saved)
        self.kept_scores: dict[int, int] = {}
        """Of the players who were put out, in case they are let back in."""

    @classmethod
    def code_in(cls, name: str) -> str:
        return name

    @classmethod
    async def open(cls, name: str, host: Host) -> Self:
        run = await in_database(find_run, name)
        if run is None or await in_database(closures.is_closed, name):
            if await in_database(store.load, cls.key(name)):
                host.write(partial(store.retire_all, cls.key(name), cls.category))
            raise Refused("huntOver", "This hunt is not running.")
        kept_scores = await in_database(records.hunt_scores, name)
        room = await _load(cls, name, host, run.settings["map"])
        room.ends_at, room.kept_scores = run.ends_at, kept_scores
        return room

    @property
    def awake(self) -> bool:
        return self.host.now() < self.ends_at

    def handle(self, command: Command[Any], peer: Peer | None) -> Any:
        if not isinstance(command, commands.ReadScores):
            return super().handle(command, peer)
        dogs = self.owners.dogs_by_player
        # A join that was on its way as the organiser removed its player has got in.
        for player_id in command.removed & dogs.keys():
            self.remove(str(dogs[player_id].id))
        if command.ends_at and command.ends_at != self.ends_at:
            self.ends_at = command.ends_at
            for subscriber, own in [*self.broadcaster.subscribers.items()]:
                self.subscribe(subscriber, own)
        return self.kept_scores | {who: dog.score for who, dog in dogs.items() if dog.has_moved}

    def starting_score(self, player_id: int) -> int:
        return self.kept_scores.get(player_id, 0)

    def expel(self, member_id: str, reason: str) -> None:
        dog = self.session.dogs[int(member_id)]
        if dog.score and (player_id := self.owners.by_dog_id[dog.id].player_id):
            self.kept_scores[player_id] = dog.score
        super().expel(member_id, reason)

    def finish(self, dog: Dog) -> None:
        raise Refused("huntRunning", "A dog cannot retire before the hunt is over.")

    def ends_at_ms(self, dog: Dog | None) -> int:
        return self.session.now_ms + round((self.ends_at - self.host.now()).total_seconds() * 1000)


KINDS = (PublicRoom, PrivateRoom, HuntRoom)


def session_key(map_id: str, code: str | None = None, night: str | None = None) -> str:
    """The key of the room that a client means. Raises `Refused` if there is no such map."""
    if night:
        return HuntRoom.key(night)
    if not is_edition(map_id):
        current_options().town(map_id)
    return PrivateRoom.key(f"{code.upper()}/{map_id}") if code else PublicRoom.key(map_id)


async def open_keys(*kinds: type[Room]) -> list[str]:
    prefixes = tuple(kind.key("") for kind in kinds)
    return [key for key in await rooms.keys() if key.startswith(prefixes)]


async def _load(kind: type[Kind], name: str, host: Host, map_id: str) -> Kind:
    """If the map has gone, its dogs retire with their scores, and the room is refused."""
    key = kind.key(name)
    saved = await in_database(store.load, key)
    town = current_options().towns.get(map_id) or await in_database(_own_town, kind, map_id, saved)
    if town is None:
        if saved:
            host.write(partial(store.retire_all, key, kind.category, map_id, kind.code_in(name)))
        raise Refused("mapNotFound", "Map not found")
    names = await in_database(store.player_names, saved) if saved else {}
    room = kind(name, host, town, saved)
    room.update_players(names)
    return room


def _own_town(kind: type[SessionRoom], map_id: str, saved: Saved | None) -> Town | None:
    """A session goes on with the edition that it began with, whatever became of the map."""
    begun_on = saved.map_id if saved and saved.dogs else ""
    edition = own_maps.find_edition(begun_on or map_id)
    if edition is None or not (begun_on or own_maps.takes_new_games(edition)):
        return None
    if kind is PublicRoom and not (begun_on or own_maps.is_public(edition)):
        raise Refused("mapNotFound", "This map is played only in a private room.")
    # A save may have dropped the edition since it was read.
    return (
        own_maps.town_in(edition)
        if own_maps.mark_used(edition.pk)
        else _own_town(kind, map_id, saved)
    )
