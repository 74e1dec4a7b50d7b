"""A session as a room: it takes commands, and broadcasts and stores what happens."""

from asyncio import Future
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import count
from random import Random
from typing import Any, ClassVar
from uuid import uuid4

from django.utils.translation import gettext_lazy
from msgspec.structs import replace

from dogs import records
from dogs.live import closures, commands, push, snapshots, store
from dogs.live.broadcaster import Broadcaster, Changed
from dogs.live.json_cache import JsonCache
from dogs.live.owners import Owners
from dogs.live.snapshots import Owner, Saved
from dogs.options import current_options
from dogs.own_maps.ids import is_edition
from dogs.own_maps.store import MARK_USE_EVERY_MS, mark_used
from dogs.phrases import POINTS
from dogs.rules.dog import Dog, Move
from dogs.rules.events import Ending, Event, Retired
from dogs.rules.names import fit_to_show
from dogs.rules.session import MAX_DOGS, Session
from dogs.rules.town import Town
from dogs.wire import Record
from gamehall.database import in_database
from gamehall.limits import Quota
from gamehall.live import Closing, Command, Host, Member, Peer, Room
from gamehall.live.moderation import REMOVED
from gamehall.refusal import gettext_noop
from gamehall.sockets import event

SEATS = Quota(capacity=MAX_DOGS, per_owner=1)
RETIRED = gettext_noop("Your dog has retired.")


class SessionRoom(Room):
    """What the kinds in `dogs.live.kinds` share."""

    category: ClassVar[str]
    """Of the results that its dogs get."""
    remove_label = gettext_lazy("Retire")
    _dog_ids = count(1)

    def __init__(self, name: str, host: Host, town: Town, saved: Saved | None) -> None:
        super().__init__(name, host)
        self.options = current_options()
        self.tick_ms = self.options.tick_ms
        self.place = records.Place(self.category, town.id, town.name, self.code_in(name))
        self.session = snapshots.restore(saved, town) if saved else Session(town)
        self.broadcaster = Broadcaster[Dog](self.session)
        self.json = JsonCache(self.session)
        self.owners = Owners(host)
        self.rng = Random()
        # Sessions that open together, as after a restart, must not all be saved together.
        head_start_ms = int(self.rng.random() * self.options.save_every_ms) if self.tick_ms else 0
        self._saved_ms = self.session.now_ms - head_start_ms
        self._marked_ms = host.now_ms()
        for dog in saved.dogs if saved else ():
            self.owners.add(self.session.dogs[dog.id], dog.owner)

    @classmethod
    def code_in(cls, name: str) -> str:
        """What a client must know to find the room of this name, if it is not public."""
        return ""

    @classmethod
    async def resumable(cls) -> Sequence[str]:
        return await in_database(store.saved_names, cls.kind)

    def update_players(self, names: Mapping[int, str]) -> None:
        """After loading: name the players' dogs by their ids, and remove any that is left out."""
        for dog_id, owner in [*self.owners.by_dog_id.items()]:
            if dog_id in names:
                self.session.dogs[dog_id].shown_name = names[dog_id]
            elif owner.player_id is not None:
                self.remove(str(dog_id))

    @property
    def awake(self) -> bool:
        return bool(self.session.dogs or self.broadcaster.subscribers)

    def handle(self, command: Command[Any], peer: Peer | None) -> Any:
        match command:
            case commands.ReadState():
                self.owners.dog_of(command.token_hash)
                return self.json.state
            case commands.Steer():
                self._steer(command.token_hash, command.move, command.assist)
            case commands.SteerAndReport(token_hash, move, assist):
                dog = self._steer(token_hash, move, assist)
                return push.MoveTaken(self.session.now_ms, *push.motion_of(dog))
            case commands.ReadPlayers(token_hash):
                self.owners.dog_of(token_hash)
                return self.json.names
            case commands.Join():
                return self.join(command).id
            case commands.FindPlayer(token_hash):
                return self.owners.by_dog_id[self.owners.dog_of(token_hash).id].player_id
            case commands.Retire(token_hash):
                self.finish(self.owners.dog_of(token_hash))
            case commands.Listen(token_hash) if peer is not None:
                self.subscribe(peer, self.owners.dog_of(token_hash) if token_hash else None)
            case commands.FindSeat(player_id) if own := self.owners.dogs_by_player.get(player_id):
                return commands.Seat(own.id, self.place.map_id, self.place.room, own.is_dashing)
            case commands.ReadMapId():
                return self.place.map_id
            case commands.Advance(elapsed_ms):
                return self._advance(elapsed_ms) if self.awake else None
        return None

    def tick(self, elapsed_ms: int) -> None:
        self._advance(elapsed_ms)

    def leave(self, peer: Peer) -> None:
        self.broadcaster.subscribers.pop(peer, None)

    def close(self, reason: Closing) -> None:
        if reason is Closing.ENDED and self.place.room:
            self.host.write(partial(closures.close, self.place.room))
        if reason is not Closing.SUSPENDED:
            ending: Ending = "closed" if reason is Closing.ENDED else "idle"
            self._apply([self.session.retire(dog, ending) for dog in [*self.session.dogs.values()]])
        self._save()

    def members(self) -> Sequence[Member]:
        return [
            Member(
                str(dog.id),
                # Moderators see the very characters of a name that pages do not show.
                dog.shown_name or ascii(dog.name),
                POINTS(count=dog.score).english,
                self.owners.by_dog_id[dog.id].player_id,
                self.owners.by_dog_id[dog.id].brought_by,
            )
            for dog in self.session.dogs.values()
        ]

    def people(self) -> int:
        return len(self.session.dogs)

    def details(self) -> dict[str, Any]:
        things, sockets = len(self.session.loot.things), len(self.broadcaster.subscribers)
        return {"map": self.place.map_id, "things": things, "sockets": sockets}

    def remove(self, member_id: str) -> None:
        self.expel(member_id, REMOVED)

    def expel(self, member_id: str, reason: str) -> None:
        self._apply([self.session.retire(self.session.dogs[int(member_id)], "removed")], reason)
        # The last snapshot holds the dog's name, and its player may be about to be deleted.
        self._save()

    def rename(self, member_id: str, name: str) -> None:
        dog = self.session.dogs[int(member_id)]
        dog.name = dog.shown_name = name
        self._changed(dog, Changed.ALL)
        self._save()

    def join(self, command: commands.Join) -> Dog:
        """A player who has a dog here gets that one, and only the new token steers it."""
        dog = self.owners.dogs_by_player.get(command.player_id) if command.player_id else None
        if dog is None:
            return self._add_dog(command)
        renewed = {"token_hash": command.token_hash, "brought_by": command.caller.owner}
        self.owners.add(dog, replace(self.owners.remove(dog), **renewed))
        for peer in self.broadcaster.unsubscribe_owners(dog):
            peer.close("takenOver", "Your dog is in another window now.", final=True)
        dog.shown_name = command.player_name or dog.shown_name
        self._changed(dog, Changed.ALL)
        return dog

    def finish(self, dog: Dog) -> None:
        """The dog's owner asks to end the run."""
        self._apply([self.session.retire(dog, "finished")])

    def starting_score(self, player_id: int) -> int:
        return 0

    def ends_at_ms(self, dog: Dog | None) -> int | None:
        """The game time that the timer of this dog, or of a watcher, counts down to."""
        return dog.ends_ms if dog else None

    def subscribe(self, peer: Peer, dog: Dog | None) -> None:
        town = self.session.town
        setting = push.Setting(
            map_id=town.id,
            dog_speed=town.speed_per_s,
            bag_capacity=town.bag_capacity,
            clock_runs=bool(self.tick_ms),
            retire_after=None if dog and dog.is_dashing else town.retire_after_ms,
            ends_at=self.ends_at_ms(dog),
        )
        you = push.You(dog.id, dog.idle_ms) if dog else None
        contents = self.json.named_players_and_things
        self.broadcaster.subscribers[peer] = dog
        state = push.State(self.broadcaster.seq, self.session.now_ms, setting, you, *contents)
        peer.send(event("state", state))

    def _add_dog(self, command: commands.Join) -> Dog:
        session, town, caller = self.session, self.session.town, command.caller
        if not SEATS.has_room(caller, own=self.owners.count(caller), total=len(session.dogs)):
            self._apply(session.make_room())
        pos = town.roads.random_point(self.rng) if self.options.random_spawn else town.start
        # Dogs from a snapshot were numbered by an earlier process.
        dog_id = next(number for number in self._dog_ids if number not in session.dogs)
        dog = session.add(dog_id, command.name, pos, dash=command.dash)
        dog.shown_name = command.player_name or fit_to_show(command.name)
        run_uid = f"dogs-{uuid4().hex}"
        owner = Owner(
            command.token_hash, run_uid, command.player_id, caller.owner, command.is_bot_account
        )
        dog.is_bot = owner.is_bot
        if command.player_id is not None:
            dog.score = self.starting_score(command.player_id)
        self.owners.add(dog, owner)
        self._changed(dog, Changed.ALL)
        return dog

    def _steer(self, token_hash: str, move: Move, assist: bool) -> Dog:
        dog = self.owners.dog_of(token_hash)
        if self.session.steer(dog, move, assist=assist):
            self._changed(dog, Changed.COURSE)
        return dog

    def _changed(self, dog: Dog, changed: Changed) -> None:
        self.json.invalidate()
        self.broadcaster.note(dog, changed)
        if not self.tick_ms:
            self.broadcaster.flush()

    def _advance(self, elapsed_ms: int) -> Future[None] | None:
        """Returns the last write that the tick made, if any."""
        write = self._apply(self.session.advance(elapsed_ms, self.rng))
        self.broadcaster.flush_if_due()
        if self.session.now_ms - self._saved_ms >= self.options.save_every_ms:
            return self._save()
        return write

    def _apply(self, events: Sequence[Event], reason: str = RETIRED) -> Future[None] | None:
        """Note events for the subscribers, and store the runs that they end for this reason."""
        self.json.invalidate()
        runs = [self._end_run(each, reason) for each in events if isinstance(each, Retired)]
        self.broadcaster.note_events(events)
        if not self.tick_ms:
            self.broadcaster.flush()
        if not runs:
            return None
        write = self.host.write(partial(records.store_runs, runs, self.place))
        # An empty room gets no more ticks, so its snapshot would keep its last dogs.
        return write if self.session.dogs else self._save()

    def _end_run(self, retired: Retired, reason: str) -> records.Run:
        dog, owner = retired.dog, self.owners.remove(retired.dog)
        record = Record(dog.name, dog.score, retired.play_ms / 1000)
        run = records.Run(owner.run_uid, owner.player_id, record, dog.is_dashing, retired.ending)
        for peer in self.broadcaster.unsubscribe_owners(dog):
            peer.send(event("retired", push.outcome_of(run, self.place, dog.shown_name)))
            peer.close("retired", reason, final=True)
        return run

    def _save(self) -> Future[None]:
        self._saved_ms, key = self.session.now_ms, self.key(self.name)
        self._keep_edition()
        if not self.session.dogs:
            return self.host.write(partial(store.discard, key), replaces="snapshot")
        content = snapshots.encode(self.session, self.owners.by_dog_id)
        return self.host.write(partial(store.save, key, content), replaces="snapshot")

    def _keep_edition(self) -> None:
        """An own map's edition must not be pruned under a room that has only watchers."""
        map_id, now_ms = self.place.map_id, self.host.now_ms()
        if is_edition(map_id) and now_ms - self._marked_ms >= MARK_USE_EVERY_MS:
            self._marked_ms = now_ms
            self.host.write(partial(mark_used, map_id), replaces="edition")
