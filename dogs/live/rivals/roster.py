"""Who belongs to a room, and when a house bot stands in for one who is away."""

from collections.abc import Iterator
from contextlib import suppress
from math import inf

from msgspec import Struct

from dogs.live.snapshots import Count, Owner, Text
from dogs.live.tokens import UnknownToken
from gamehall.live import Host
from gamehall.refusal import Refused
from gamehall.teams import MAX_TEAM_SIZE, Phase, Teams

DROPPED_MS = 3_000
"""After a socket has closed. It is enough to load the page again."""
IDLE_MS = 15_000
"""In a game, without a move."""
SILENT_MS = 60_000
"""Between games, without a socket or a request."""
MAX_ENTRANTS = 4 * MAX_TEAM_SIZE
"""With those who are away."""


class Entrant(Struct, eq=False):
    """Someone whose token is good here, whether or not they have their seat just now."""

    name: Text
    owner: Owner
    side: Count
    """Where they last sat."""

    @property
    def id(self) -> str:
        return self.owner.run_uid


class Roster:
    def __init__(self, host: Host, teams: Teams) -> None:
        self.teams = teams
        self.by_id: dict[str, Entrant] = {}
        self._host = host
        self._by_token: dict[str, Entrant] = {}
        self._now_ms = 0
        self._gone_at_ms: dict[Entrant, float] = {}
        self._moved_at_ms: dict[Entrant, int] = {}

    def __iter__(self) -> Iterator[Entrant]:
        return iter([*self.by_id.values()])

    def with_token(self, token_hash: str) -> Entrant:
        try:
            return self._by_token[token_hash]
        except KeyError:
            raise UnknownToken from None

    def of_player(self, player_id: int | None) -> Entrant | None:
        return next((e for e in self if player_id and e.owner.player_id == player_id), None)

    def seat_of(self, entrant: Entrant) -> int | None:
        return self.teams.seat_of(entrant.id)

    def one_too_many(self) -> Entrant | None:
        """If there are too many, the earliest of those who are away."""
        away = (each for each in self if self.seat_of(each) is None)
        return next(away) if len(self.by_id) > MAX_ENTRANTS else None

    def add(self, entrant: Entrant) -> None:
        self.by_id[entrant.id] = self._by_token[entrant.owner.token_hash] = entrant
        self._gone_at_ms[entrant] = self._now_ms + SILENT_MS
        self._moved_at_ms[entrant] = self._now_ms
        self._host.publish(entrant.owner.token_hash)

    def end_token(self, entrant: Entrant) -> None:
        """The seat stays, for the caller to give up or to hand to a new token."""
        del self.by_id[entrant.id], self._by_token[entrant.owner.token_hash]
        del self._gone_at_ms[entrant], self._moved_at_ms[entrant]
        self._host.withdraw(entrant.owner.token_hash)

    def rename(self, entrant: Entrant, name: str) -> None:
        entrant.name = name
        if self.seat_of(entrant) is not None:
            self.teams.rename(entrant.id, name)
        for person in self.teams.leavers:
            if person.id == entrant.id:
                person.name = name

    def bring_back(self, entrant: Entrant) -> int:
        """Returns their seat. Raises `Refused` if others have taken every one they could have."""
        seat, teams = self.seat_of(entrant), self.teams
        self._moved_at_ms[entrant] = self._now_ms
        if seat is not None:
            return seat
        who = entrant.id, entrant.name, entrant.owner.player_id
        try:
            return teams.join(*who, entrant.side)
        except Refused:
            if teams.expected is not None:
                raise
            return teams.join(*who)

    def hear(self, entrant: Entrant) -> None:
        """Any request shows that they are there. In a game, only a move gives them their seat."""
        self._gone_at_ms[entrant] = max(self._gone_at_ms[entrant], self._now_ms + SILENT_MS)
        if self.teams.phase is not Phase.PLAYING:
            with suppress(Refused):
                self.bring_back(entrant)

    def connect(self, entrant: Entrant) -> None:
        self._gone_at_ms[entrant] = inf
        with suppress(Refused):
            self.bring_back(entrant)

    def disconnect(self, entrant: Entrant) -> None:
        self._gone_at_ms[entrant] = self._now_ms + DROPPED_MS

    def begin_play(self) -> None:
        self._moved_at_ms = dict.fromkeys(self, self._now_ms)

    def end_play(self) -> None:
        """Those who were only idle have their seats for the next game."""
        for entrant in self:
            if self._gone_at_ms[entrant] > self._now_ms:
                self.hear(entrant)

    def advance(self, elapsed_ms: int) -> None:
        """Gives the seats of those who have gone, or are idle, to house bots."""
        self._now_ms += elapsed_ms
        idle_since_ms = self._now_ms - IDLE_MS if self.teams.phase is Phase.PLAYING else -inf
        for person in [*self.teams.people()]:
            entrant = self.by_id[person.id]
            is_gone = self._gone_at_ms[entrant] <= self._now_ms
            if is_gone or self._moved_at_ms[entrant] <= idle_since_ms:
                entrant.side = person.side
                self.teams.leave(person.id)
