"""Who is told what: each team what it has seen, at once, and the spectators everything, late."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from gamehall.sockets import event
from gamehall.teams import Teams
from maze.live import frames as classic
from maze.live.clients import Clients
from maze.live.feeds import Runners
from maze.live.flags import frames
from maze.live.flags.game import Game
from maze.rules.flags.contest import Event, FlagMoved
from maze.rules.flags.sight import UNEXPLORED, TeamView
from maze.rules.members import Member
from maze.rules.poses import Pose
from maze.rules.runners import pose_above

SPECTATOR_DELAY_MS = 3_000


class Audience(ABC):
    """Keeps what it was last told, for whoever joins it."""

    late_ms = 0

    def __init__(self, clients: Clients, side: int | None, size: int) -> None:
        self._clients, self._side = clients, side
        self._above = pose_above(size)
        self._rows = [[UNEXPLORED] * (2 * size + 1)] * (2 * size + 1)
        self._description = self._newest_description = ""
        self._seating: Callable[[Member], str] | None = None

    @property
    def has_sockets(self) -> bool:
        return any(self._clients.in_audience(self._side))

    def welcome(self, member: Member, pose: Pose | None) -> None:
        self._clients.send(member, classic.acceptance(self._rows, member, pose or self._above))
        for frame in (self._description, self._seating and self._seating(member)):
            if frame:
                self._clients.send(member, frame)

    def show_seating(self, teams: Teams, players: Sequence[Member], replay_url: str | None) -> None:
        view = teams.view()

        def seating(member: Member) -> str:
            seat = players.index(member) if member in players else None
            return event("serverDescribesTeams", view, seat, replay_url)

        self._when_due(partial(self._seat, seating))

    def begin(self, game: Game) -> None:
        view = self._view_of(game)
        poses = dict(zip(game.players, map(game.pose_of, game.contest.seats), strict=True))
        self._when_due(partial(self._begin, (view or game.contest.arena).rows, poses))

    def report(self, game: Game, events: Sequence[Event]) -> None:
        view = self._view_of(game)
        for happened in events:
            if isinstance(happened, FlagMoved):
                self._tell(frames.flag_news(game, view, happened))
                continue
            if beam := frames.beam(game, view, happened):
                self._tell(beam)
            # Every hit involves both teams, so it is news to neither that it happened.
            if happened.victim:
                names = game.players[happened.shooter.number], game.players[happened.victim.number]
                self._when_due(partial(self._report_death, *names))

    def describe(self, game: Game, room: dict[str, Any], now: int) -> None:
        description = frames.description(game, self._view_of(game), room, now, self.late_ms)
        if description != self._newest_description:
            self._newest_description = description
            self._when_due(partial(self._describe, description))

    @abstractmethod
    def show(self, game: Game | None, tick: int, now: int) -> None:
        """Sends the runners' places. The room calls it last in each tick."""

    def _view_of(self, game: Game) -> TeamView | None:
        return None if self._side is None else game.contest.views[self._side]

    def _when_due(self, deliver: Callable[[], None]) -> None:
        deliver()

    def _tell(self, frame: str) -> None:
        self._when_due(partial(self._send, frame))

    def _send(self, frame: str) -> None:
        for _, peer in self._clients.in_audience(self._side):
            peer.send(frame)

    def _seat(self, seating: Callable[[Member], str]) -> None:
        self._seating = seating
        for member, peer in self._clients.in_audience(self._side):
            peer.send(seating(member))

    def _begin(self, rows: list[list[int]], poses: dict[Member, Pose]) -> None:
        self._rows = rows
        for member, peer in self._clients.in_audience(self._side):
            peer.send(classic.new_round(rows, member, poses.get(member, self._above)))

    def _describe(self, description: str) -> None:
        self._description = description
        self._send(description)

    def _report_death(self, killer: Member, victim: Member) -> None:
        for member, peer in self._clients.in_audience(self._side):
            peer.send(classic.death(killer, victim, own=member is victim and member.has_seat))


class Team(Audience):
    _cells_sent = 0

    def begin(self, game: Game) -> None:
        super().begin(game)
        self._cells_sent = sum(kind != UNEXPLORED for row in self._rows for kind in row)

    def respawn(self, member: Member, pose: Pose) -> None:
        self._clients.send(member, classic.acceptance(self._rows, member, pose))

    def show(self, game: Game | None, tick: int, now: int) -> None:
        if game and (view := self._view_of(game)) and view.rows is not self._rows:
            self._send(frames.cells(view, view.explored[self._cells_sent :]))
            self._rows, self._cells_sent = view.rows, len(view.explored)
        if self.has_sockets:
            runners = game.runners_seen_by(self._side) if game else ()
            self._clients.send_updates(runners, tick, now, self._side)


class _Picture(NamedTuple):
    pose: Pose


class Spectators(Audience):
    """While a game runs, all that they are told waits in a queue."""

    def __init__(self, clients: Clients, size: int, clock: Callable[[], int]) -> None:
        super().__init__(clients, None, size)
        self._clock = clock
        self._queue: deque[tuple[int, Callable[[], None]]] = deque()
        self._runners: Runners = ()

    def show(self, game: Game | None, tick: int, now: int) -> None:
        # Runners report only on every other tick.
        if tick % 2 == 0:
            runners = game.runners_seen_by(None) if game and self.has_sockets else ()
            pictures = [(member, _Picture(runner.pose)) for member, runner in runners]
            self._when_due(partial(setattr, self, "_runners", pictures))
        while self._queue and self._queue[0][0] <= now:
            self._queue.popleft()[1]()
        self._clients.send_updates(self._runners, tick, now)

    def _when_due(self, deliver: Callable[[], None]) -> None:
        self._queue.append((self._clock() + self.late_ms, deliver))
