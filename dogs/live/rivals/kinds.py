"""The two kinds of rivals room: one that a code leads to, and one game of a night's stage."""

from functools import partial
from typing import Any, Self

from django.conf import settings

from dogs.live import closures, commands, store
from dogs.live.rivals import snapshots
from dogs.live.rivals.commands import Seated, TakeSeat
from dogs.live.rivals.room import PackRoom
from dogs.options import rivals_towns
from gamehall.database import in_database
from gamehall.live import Closing, Command, Host, Peer
from gamehall.night.teams import StageGame
from gamehall.refusal import Refused
from gamehall.teams import Phase, Teams, TeamSettings


class RivalsRoom(PackRoom):
    """Named by its code. It sleeps and then expires once everyone has gone or fallen silent."""

    kind = "dogs-rivals"

    def __init__(self, name: str, host: Host) -> None:
        super().__init__(name, host, next(iter(rivals_towns())), Teams(TeamSettings()))
        self._idle_s = settings.DOGS_PRIVATE_IDLE_S
        self.expire_after_s = min(60, self._idle_s)
        self._used_at_ms = host.now_ms()
        self._owner = ""
        """`Caller.owner` of the first who came, towards whose share the room counts."""

    @classmethod
    async def open(cls, name: str, host: Host) -> Self:
        room = cls(name, host)
        if saved := await in_database(store.read, cls.key(name), snapshots.decode):
            room.restore(saved, await in_database(_names_in, saved))
            room._owner = next((each.owner.brought_by for each in saved.entrants), "")
        elif await in_database(closures.is_closed, name):
            raise Refused("roomClosed", "A moderator has closed this room.")
        return room

    @property
    def awake(self) -> bool:
        silent_s = (self.host.now_ms() - self._used_at_ms) / 1000
        in_use = (self._is_under_way or self.people()) and silent_s < self._idle_s
        return bool(self.audience.subscribers or in_use)

    @property
    def _is_under_way(self) -> bool:
        return self.teams.phase in (Phase.COUNTDOWN, Phase.PLAYING)

    def handle(self, command: Command[Any], peer: Peer | None) -> Any:
        if command.keeps_room_open:
            self._used_at_ms = self.host.now_ms()
        if isinstance(command, commands.Listen):
            self._owner = self._owner or command.owner
        return super().handle(command, peer)

    def leave(self, peer: Peer) -> None:
        self._used_at_ms = self.host.now_ms()
        super().leave(peer)

    def take_seat(self, command: TakeSeat) -> Seated:
        self._owner = self._owner or command.owner.brought_by
        if not (self.roster.by_id or self._is_under_way):
            self.set_up(command.map_id, Teams(command.settings))
        return super().take_seat(command)

    def close(self, reason: Closing) -> None:
        if reason is Closing.ENDED:
            self.host.write(partial(closures.close, self.name))
        super().close(reason)

    def details(self) -> dict[str, Any]:
        return super().details() | {"owner": self._owner}


class RivalsNightRoom(PackRoom):
    """Named as `StageGame` says."""

    kind = "dogs-rivals-night"

    def __init__(self, name: str, host: Host, stage_game: StageGame) -> None:
        chosen = stage_game.run.settings
        super().__init__(
            name, host, chosen["map"], stage_game.new_teams(), chosen["seconds"] * 1000
        )
        self._stage_game = stage_game

    @classmethod
    async def open(cls, name: str, host: Host) -> Self:
        saved = await in_database(store.read, cls.key(name), snapshots.decode)
        try:
            stage_game = await StageGame.open(cls, name, host)
        except Refused as refusal:
            if saved and refusal.code == "stageOver":
                host.write(partial(store.discard, cls.key(name)))
            raise
        room, names = cls(name, host, stage_game), stage_game.run.names
        # A snapshot of a running game can be older than the night's word that it is over.
        if saved and (room.teams.phase is not Phase.RESULT or saved.teams.phase is Phase.RESULT):
            allowed = await in_database(_names_in, saved)
            room.restore(saved, {player: names[player] for player in allowed.keys() & names.keys()})
        return room

    @property
    def awake(self) -> bool:
        has_begun = self.people() or self.teams.phase is not Phase.WAITING
        is_running = has_begun and self.teams.phase is not Phase.RESULT
        return bool(self.audience.subscribers or is_running)

    def finish(self) -> None:
        super().finish()
        self.after_tick()

    def after_tick(self) -> None:
        self._stage_game.report(self.teams, self.game.match.scores)


KINDS = (RivalsRoom, RivalsNightRoom)
_KEY_STARTS = tuple(kind.key("") for kind in KINDS)


def rivals_key(code: str, night: str | None, game: int) -> str:
    return RivalsNightRoom.key(f"{night}-{game}") if night else RivalsRoom.key(code.upper())


def is_rivals(key: str) -> bool:
    return key.startswith(_KEY_STARTS)


def _names_in(saved: snapshots.Saved) -> dict[int, str]:
    owners = [each.owner for each in saved.entrants]
    names = store.names_of(owners)
    return {
        o.player_id: names[o.token_hash] for o in owners if o.player_id and o.token_hash in names
    }
