"""A room plays one round after another, and tells its sockets of every change."""

from collections import Counter
from functools import partial
from random import Random
from typing import Any, Self
from uuid import uuid4

from gamehall.database import in_database
from gamehall.live import Closing, Command, Host, Member, Peer, Room
from gamehall.night.runs import find_run
from gamehall.refusal import Refused
from gamehall.results.models import Result
from gamehall.results.recording import record
from gamehall.sockets import event
from odd_one.phrases import POINTS
from odd_one.rules import Round

PUBLIC = "public"


class Play(Command[None]):
    player_id: int
    name: str


class Watch(Command[None]):
    pass


class Pick(Command[int]):
    puzzle: int
    tile: int


class ReadTotals(Command[dict[int, int]]):
    pass


class OddOneRoom(Room):
    """Named `PUBLIC`, or by the key of a night's stage. The name is its results' category."""

    kind = "odd-one"
    tick_ms = 50

    def __init__(self, name: str, host: Host) -> None:
        super().__init__(name, host)
        self.rng = Random()
        self.round = Round(host.now_ms())
        self.last_scores: Counter[int] = Counter()
        self.totals: Counter[int] = Counter()
        self.names: dict[int, str] = {}
        self.players: dict[Peer, int] = {}
        self.audience: set[Peer] = set()
        self.has_changed = False

    @classmethod
    async def open(cls, name: str, host: Host) -> Self:
        room = cls(name, host)
        if name != PUBLIC:
            if await in_database(find_run, name) is None:
                raise Refused("stageOver", "This stage is over.")
            # A stage goes on after a restart, with the points that it had.
            stored = Result.objects.visible("odd_one", name).values_list("player_id", "score")
            for player_id, score in await in_database(lambda: list(stored)):
                room.totals[player_id] += score
        return room

    def handle(self, command: Command[Any], peer: Peer | None) -> Any:
        match command:
            case Play() | Watch() if peer:
                if not self.awake:
                    self._begin_round()
                if isinstance(command, Play):
                    self.players[peer] = command.player_id
                    self.names[command.player_id] = command.name
                self.audience.add(peer)
                self.has_changed = True
            case Pick(puzzle, tile):
                if peer not in self.players:
                    raise Refused("notPlaying", "You are only watching.")
                who, present = self.players[peer], set(self.players.values())
                self.has_changed = True
                return self.round.pick(who, puzzle, tile, self.host.now_ms(), present)
            case ReadTotals():
                return dict(self.totals + self.round.scores)
        return None

    @property
    def awake(self) -> bool:
        return bool(self.audience or self.round.scores)

    def tick(self, elapsed_ms: int) -> None:
        now_ms = self.host.now_ms()
        if now_ms >= self.round.ends_ms:
            self._begin_round()
        if self.round.advance(now_ms, self.rng) or self.has_changed:
            self.has_changed = False
            frame = event("state", self._state(now_ms))
            for peer in self.audience:
                peer.send(frame)

    def _state(self, now_ms: int) -> dict[str, Any]:
        puzzle = self.round.puzzle
        scores = self.round.scores if puzzle else self.last_scores
        ranked = sorted({*self.players.values(), *scores}, key=lambda who: (-scores[who], who))
        return {
            "puzzle": puzzle,
            "leftMs": (self.round.ends_ms if puzzle else self.round.starts_ms) - now_ms,
            "standings": [{"id": p, "name": self.names[p], "score": scores[p]} for p in ranked],
        }

    def _begin_round(self) -> None:
        self.last_scores = self.round.scores.copy()
        self._store(*self.round.scores)
        self.round = Round(self.host.now_ms())
        self.has_changed = True

    def _store(self, *player_ids: int) -> None:
        for who in player_ids:
            if score := self.round.scores.pop(who, 0):
                self.totals[who] += score
                job = partial(
                    record,
                    f"odd_one:{uuid4()}",
                    game="odd_one",
                    category=self.name,
                    player_id=who,
                    name=self.names[who],
                    score=score,
                    summary=POINTS(count=score),
                )
                self.host.write(job)

    def close(self, reason: Closing) -> None:
        self._store(*self.round.scores)

    def leave(self, peer: Peer) -> None:
        self.audience.discard(peer)
        self.players.pop(peer, None)
        self.has_changed = True

    def members(self) -> list[Member]:
        shown = {*self.players.values(), *self.round.scores, *self.last_scores}
        return [Member(str(who), self.names[who], player_id=who) for who in shown]

    def people(self) -> int:
        return len(set(self.players.values()))

    def rename(self, member_id: str, name: str) -> None:
        self.names[int(member_id)] = name
        self.has_changed = True

    def remove(self, member_id: str) -> None:
        player_id = int(member_id)
        self._store(player_id)
        del self.last_scores[player_id]
        for peer in [peer for peer, who in self.players.items() if who == player_id]:
            self.leave(peer)
            peer.close("removed", "You have been removed from this game.", final=True)
        self.has_changed = True
