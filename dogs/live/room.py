"""A session as a room: it knows who owns each dog, and tells and stores what happens."""

from asyncio import Future
from collections.abc import Sequence
from functools import partial
from itertools import count
from random import Random
from typing import Any, ClassVar
from uuid import uuid4

from dogs import records
from dogs.live import commands, push, snapshots, store
from dogs.live.audience import Audience, News
from dogs.live.encodings import Encodings
from dogs.live.snapshots import Owner, Saved
from dogs.options import current_options
from dogs.rules.dog import Dog, Move
from dogs.rules.events import Event, Retired
from dogs.rules.session import Session
from dogs.rules.town import Town
from dogs.tokens import UnknownToken
from dogs.wire import Record
from gamehall.database import in_database
from gamehall.live import Closing, Command, Host, Member, Peer, Room
from gamehall.sockets import event


class SessionRoom(Room):
    """What the kinds in `dogs.live.kinds` share."""

    category: ClassVar[str]
    """Of the results that its dogs get."""
    remove_label = "Retire"
    _dog_ids = count(1)

    def __init__(self, name: str, host: Host, town: Town, saved: Saved | None) -> None:
        super().__init__(name, host)
        self.options = current_options()
        self.tick_ms = self.options.tick_ms
        self.session = snapshots.restore(saved, town) if saved else Session(town)
        self.audience = Audience(self.session)
        self.owners: dict[int, Owner] = {}
        self._dogs_by_token: dict[str, Dog] = {}
        self.encodings = Encodings(self.session)
        self.rng = Random()
        self._saved_ms = self.session.now_ms
        for dog in saved.dogs if saved else ():
            self.hand_over(self.session.dogs[dog.id], dog.owner)

    @classmethod
    async def resumable(cls) -> Sequence[str]:
        return await in_database(store.saved_names, cls.kind)

    @property
    def awake(self) -> bool:
        return bool(self.session.dogs or self.audience.peers)

    def handle(self, command: Command[Any], peer: Peer | None) -> Any:
        match command:
            case commands.ReadState():
                self.dog_of(command.token_hash)
                return self.encodings.state
            case commands.Steer():
                self._steer(command.token_hash, command.move, command.assist)
            case commands.SteerAndReport(token_hash, move, assist):
                dog = self._steer(token_hash, move, assist)
                return push.MoveTaken(self.session.now_ms, *push.motion_of(dog))
            case commands.ReadPlayers(token_hash):
                self.dog_of(token_hash)
                return self.encodings.names
            case commands.Join():
                return self.join(command).id
            case commands.Retire(token_hash):
                self.retire(self.dog_of(token_hash))
            case commands.Listen(token_hash) if peer is not None:
                self._listen(peer, self.dog_of(token_hash) if token_hash else None)
            case commands.Advance(elapsed_ms):
                return self._advance(elapsed_ms) if self.awake else None
        return None

    def tick(self, elapsed_ms: int) -> None:
        self._advance(elapsed_ms)

    def leave(self, peer: Peer) -> None:
        self.audience.peers.pop(peer, None)

    def close(self, reason: Closing) -> None:
        if reason is not Closing.SUSPENDED:
            self._settle([self.session.retire(dog) for dog in [*self.session.dogs.values()]])
        self._save()

    def members(self) -> Sequence[Member]:
        return [
            Member(str(dog.id), dog.name, f"{dog.score} points", self.owners[dog.id].player_id)
            for dog in self.session.dogs.values()
        ]

    def people(self) -> int:
        return len(self.session.dogs)

    def details(self) -> dict[str, Any]:
        return {"map": self.session.town.id, "things": len(self.session.loot.things)}

    def remove(self, member_id: str) -> None:
        self._settle([self.session.retire(self.session.dogs[int(member_id)])])

    # What a kind may do its own way

    def dog_of(self, token_hash: str) -> Dog:
        dog = self._dogs_by_token.get(token_hash)
        if dog is None:
            raise UnknownToken
        return dog

    def join(self, command: commands.Join) -> Dog:
        session = self.session
        self._settle(session.make_room())
        town = session.town
        pos = town.roads.random_point(self.rng) if self.options.random_spawn else town.start
        # Dogs from a snapshot were numbered by an earlier process.
        dog_id = next(number for number in self._dog_ids if number not in session.dogs)
        dog = session.add(dog_id, command.name, pos)
        self.hand_over(dog, Owner(command.token_hash, f"dogs-{uuid4().hex}", command.player_id))
        self._changed(dog, News.ARRIVAL)
        return dog

    def retire(self, dog: Dog) -> None:
        self.remove(str(dog.id))

    def ends_at_ms(self) -> int | None:
        return None

    def hand_over(self, dog: Dog, owner: Owner) -> None:
        """Let this owner's token, and no earlier one, steer the dog."""
        if dog.id in self.owners:
            self._disown(dog)
        self.owners[dog.id] = owner
        self._dogs_by_token[owner.token_hash] = dog
        self.host.publish(owner.token_hash)

    def _disown(self, dog: Dog) -> Owner:
        owner = self.owners.pop(dog.id)
        del self._dogs_by_token[owner.token_hash]
        self.host.withdraw(owner.token_hash)
        return owner

    def _steer(self, token_hash: str, move: Move, assist: bool) -> Dog:
        dog = self.dog_of(token_hash)
        if self.session.steer(dog, move, assist=assist):
            self._changed(dog, News.COURSE)
        return dog

    def _listen(self, peer: Peer, dog: Dog | None) -> None:
        session, town = self.session, self.session.town
        setting = push.Setting(
            map_id=town.id,
            dog_speed=town.speed_per_s,
            bag_capacity=town.bag_capacity,
            clock_runs=bool(self.tick_ms),
            retire_after=town.retire_after_ms,
            ends_at=self.ends_at_ms(),
        )
        you = push.You(dog.id, dog.idle_ms) if dog else None
        contents = self.encodings.named_players_and_things
        self.audience.peers[peer] = dog
        state = push.State(self.audience.seq, session.now_ms, setting, you, *contents)
        peer.send(event("state", state))

    def _changed(self, dog: Dog, news: News) -> None:
        self.encodings.outdate()
        self.audience.note(dog, news)
        if not self.tick_ms:
            self.audience.tell()

    def _advance(self, elapsed_ms: int) -> Future[None] | None:
        """Returns the last write that the tick made, if any."""
        write = self._settle(self.session.advance(elapsed_ms, self.rng))
        self.audience.tell_if_due()
        if self.session.now_ms - self._saved_ms >= self.options.save_every_ms:
            return self._save()
        return write

    def _settle(self, events: Sequence[Event]) -> Future[None] | None:
        self.encodings.outdate()
        runs = [self._see_off(each) for each in events if isinstance(each, Retired)]
        self.audience.note_events(events)
        if not self.tick_ms:
            self.audience.tell()
        if not runs:
            return None
        place = self.session.town.name
        write = self.host.write(partial(records.store_runs, runs, self.category, place))
        # An empty room falls asleep, and would leave its last dogs in the snapshot.
        return write if self.session.dogs else self._save()

    def _see_off(self, retired: Retired) -> records.Run:
        dog, owner = retired.dog, self._disown(retired.dog)
        record = Record(dog.name, dog.score, retired.play_ms / 1000)
        self.audience.dismiss(dog, record)
        return records.Run(owner.run_uid, owner.player_id, record)

    def _save(self) -> Future[None]:
        self._saved_ms, key = self.session.now_ms, self.key(self.name)
        if not self.session.dogs:
            return self.host.write(partial(store.discard, key), replaces="snapshot")
        content = snapshots.encode(self.session, self.owners)
        return self.host.write(partial(store.save, key, content), replaces="snapshot")
