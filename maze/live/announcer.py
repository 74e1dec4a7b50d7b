"""Passes a match's events on to the sockets that should hear of them."""

from collections.abc import Callable

from maze.live import frames
from maze.live.clients import Clients
from maze.rules.events import Admitted, Finished, Fired, Started
from maze.rules.match import Match, Phase

DESCRIBE_EVERY_TICKS = 4


class Announcer:
    def __init__(self, clients: Clients, store: Callable[[Finished], str | None]) -> None:
        """`store` keeps a round, and returns the path of its replay if there is to be one."""
        self._clients = clients
        self._store = store
        self._description = ""
        self._ending: frames.Ending | None = None

    def announce(self, match: Match, now: int) -> None:
        clients = self._clients
        for event in match.take_events():
            match event:
                case Admitted(member) if not member.is_bot:
                    clients.send(
                        member,
                        frames.acceptance(match.race.maze.rows, member, match.pose_of(member)),
                    )
                    if self._ending and match.phase is Phase.PAUSE:
                        left_ms = match.phase_ends_at - now
                        clients.send(member, self._ending.frame_for(member, left_ms))
                case Fired(shooter, victim):
                    clients.send_all(frames.beam(event))
                    if victim:
                        clients.send(victim, frames.death(shooter, victim, own=True))
                        clients.send_all(frames.death(shooter, victim, own=False), but=victim)
                case Finished():
                    self._ending = frames.Ending(event, self._store(event))
                    for member, peer in clients:
                        peer.send(self._ending.frame_for(member, match.phase_ends_at - now))
                case Started():
                    self._ending = None
                    self.describe_again()
                    for member, peer in clients:
                        peer.send(
                            frames.new_round(match.race.maze.rows, member, match.pose_of(member))
                        )

    def describe(self, match: Match, venue: str, tick: int, now: int) -> None:
        """Sends `serverDescribesRoom` if it has changed, which is checked on every fourth tick."""
        if tick % DESCRIBE_EVERY_TICKS == 0 or not self._description:
            description = frames.description(match, venue, now)
            if description != self._description:
                self._description = description
                self._clients.send_all(description)

    def describe_again(self) -> None:
        """Has the next tick send the description, changed or not."""
        self._description = ""
