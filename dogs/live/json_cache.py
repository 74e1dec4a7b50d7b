"""A session as JSON, encoded once for each change however many ask."""

from functools import cached_property

from msgspec import Raw
from msgspec.json import Encoder

from dogs.live.push import in_full
from dogs.rules.session import Session
from dogs.wire import GameState, PlayerName, PlayerState

_encode = Encoder().encode


class JsonCache:
    def __init__(self, session: Session) -> None:
        self._session = session

    def invalidate(self) -> None:
        self.__dict__ = {"_session": self._session}

    @cached_property
    def state(self) -> bytes:
        players = {
            dog.id: PlayerState((dog.pos[0], dog.pos[1]), dog.speed, dog.dir, dog.bag, dog.score)
            for dog in self._session.dogs.values()
        }
        return _encode(GameState(players, self._session.loot.things))

    @cached_property
    def names(self) -> bytes:
        return _encode({dog.id: PlayerName(dog.name) for dog in self._session.dogs.values()})

    @cached_property
    def named_players_and_things(self) -> tuple[Raw, Raw]:
        players = {dog.id: in_full(dog) for dog in self._session.dogs.values()}
        return Raw(_encode(players)), Raw(_encode(self._session.loot.things))
