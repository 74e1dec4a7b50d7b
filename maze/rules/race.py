"""One round: runners in a maze, until one of them is out."""

from gamehall.refusal import Refused
from maze.rules.beams import direction_between, trace
from maze.rules.events import Finished, Fired, Tally
from maze.rules.grid import Maze
from maze.rules.members import Member
from maze.rules.poses import TRAIL_MS, Point, Pose
from maze.rules.recording import FRAME_MS, Recording
from maze.rules.runners import Runner, starting_pose

MAX_TALLIES = 200


class Race:
    def __init__(self, maze: Maze, now: int) -> None:
        self.maze = maze
        self.started_at = now
        self.runners: dict[Member, Runner] = {}
        """The living, also those whose connection is lost."""
        self.tallies: dict[Member, Tally] = {}
        self._kills = 0
        self._spawned = 0
        self._recording = Recording(maze)
        self._next_frame_at = now

    def visible(self) -> list[tuple[Member, Runner]]:
        """Those who can be seen and hit. A runner without a connection is neither."""
        return [pair for pair in self.runners.items() if pair[0].held_until is None]

    def spawn(self, member: Member, now: int) -> None:
        self.runners[member] = Runner(self.maze, starting_pose(self.maze, self._spawned), now)
        self._spawned += 1
        self.tallies.setdefault(member, Tally(member, self.maze.steps_to_exit[self.maze.start]))

    def withdraw(self, member: Member) -> None:
        """Takes out a member who has left the room. Its tally stays, while there is space."""
        self.runners.pop(member, None)
        if not member.has_moved or len(self.tallies) > MAX_TALLIES:
            self.tallies.pop(member, None)

    def runner_of(self, member: Member) -> Runner:
        if runner := self.runners.get(member):
            return runner
        raise Refused("notRunning", "Only a living runner can do that.")

    def move(self, member: Member, pose: Pose, now: int) -> Runner | None:
        """The member's runner, if it took the update."""
        runner = self.runners.get(member) or self.runner_of(member)
        cell, before = runner.cell, runner.pose
        if not runner.step_to(pose, now):
            return None
        tally = self.tallies[member]
        if not tally.has_run:
            tally.has_run = (pose.x, pose.z) != (before.x, before.z)
        if runner.cell is not cell:
            tally.nearest_steps = min(tally.nearest_steps, self.maze.steps_to_exit[runner.cell])
        return runner

    def is_at_exit(self, member: Member) -> bool:
        return member in self.runners and self.runners[member].cell == self.maze.exit

    def aim(
        self, shooter: Member, direction: Point, view_time: float | None, now: int
    ) -> tuple[Point, Member | None]:
        """Where a beam would end and whom it would hit, among the runners as of `view_time`."""
        exposed = {
            member.id: (member, runner)
            for member, runner in self.visible()
            if member is not shooter and not runner.is_shielded(now)
        }
        targets = [
            (member.id, place)
            for member, runner in exposed.values()
            for place in runner.places_seen_at(view_time, now)
        ]
        end, hit = trace(self.maze, self.runner_of(shooter).pose, direction, targets)
        return end, None if hit is None else exposed[hit][0]

    def shoot(
        self, shooter: Member, start: Point, end: Point, view_time: float | None, now: int
    ) -> Fired:
        """Fires from the shooter's known position. Of the two points only the direction counts."""
        runner = self.runner_of(shooter)
        direction = direction_between(start, end)
        runner.discharge(now)
        end, victim = self.aim(shooter, direction, view_time, now)
        if victim:
            del self.runners[victim]
            self._kills += 1
            self.tallies[shooter].kills += 1
            self.tallies[victim].deaths += 1
        self._recording.add_beam(
            now - self.started_at, shooter.id, victim.id if victim else None, runner.pose, end
        )
        return Fired(shooter, victim, runner.pose, end)

    def record(self, now: int) -> None:
        """Notes where everyone is. Called with the time of each broadcast."""
        for runner in self.runners.values():
            runner.leave_trail(now)
        if now >= self._next_frame_at:
            self._next_frame_at = now - (now - self.started_at) % FRAME_MS + FRAME_MS
            self._recording.add_frame(
                now - self.started_at,
                ((member, r.pose, r.is_shielded(now)) for member, r in self.visible()),
            )

    def finish(self, winner: Member | None, now: int) -> Finished:
        self._next_frame_at = now
        self.record(now)
        duration_ms = now - self.started_at
        return Finished(
            maze=self.maze,
            winner=winner,
            duration_ms=duration_ms,
            kills=self._kills,
            tallies=list(self.tallies.values()),
            play_of_the_game=self.runners[winner].trail.since(now - TRAIL_MS) if winner else [],
            replay=self._recording.finish(duration_ms, winner.id if winner else None),
            people_in_replay=list(self._recording.people.values()),
        )
