"""What happens in a match, for the room to pass on."""

from dataclasses import dataclass

from maze.rules.grid import Maze
from maze.rules.members import Member
from maze.rules.poses import Point, Pose


@dataclass(slots=True)
class Tally:
    """How one member did in one round."""

    member: Member
    nearest_steps: int
    """The fewest cells that lay between it and the exit."""
    has_run: bool = False
    """Whether it ever left the spot where it was put."""
    kills: int = 0
    deaths: int = 0


@dataclass(frozen=True, slots=True)
class Admitted:
    member: Member


@dataclass(frozen=True, slots=True)
class Fired:
    shooter: Member
    victim: Member | None
    start: Point
    end: Point


@dataclass(frozen=True, slots=True)
class Finished:
    maze: Maze
    winner: Member | None
    duration_ms: int
    kills: int
    tallies: list[Tally]
    play_of_the_game: list[tuple[int, Pose]]
    replay: bytes
    people_in_replay: list[Member]

    @property
    def anyone_ran(self) -> bool:
        return any(tally.has_run for tally in self.tallies)


@dataclass(frozen=True, slots=True)
class Started:
    pass


Event = Admitted | Fired | Finished | Started
