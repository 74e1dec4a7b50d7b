"""Mazes drawn as text, and a match on a clock that the test moves."""

import math
from random import Random

from gamehall.identity.names import parse_name
from maze.rules.grid import FLOOR, START, WALL, Maze, centre_of, neighbours
from maze.rules.match import Match
from maze.rules.members import MAX_NAME_LENGTH
from maze.rules.poses import Point, Pose
from maze.rules.race import Race
from maze.rules.settings import Settings


def draw(text):
    kinds = {"#": WALL, ".": FLOOR, "S": START}
    return Maze([[kinds[mark] for mark in line] for line in text.split()])


# The start is at x = 5, z = 5. The corridor runs east to x = 25, and the exit is at x = 0, z = 15.
HOOK = draw("""
    #######
    #S....#
    #####.#
    ......#
    #######
""")


def at(x, z, y=1.0, look=(1.0, 0.0, 0.0)):
    return Pose(x, y, z, *look, 1)


def way_out(maze, cell):
    """The middles of the cells on the shortest way to the exit."""
    way = [centre_of(cell)]
    while cell != maze.exit:
        cell = min(neighbours(cell), key=lambda near: maze.steps_to_exit.get(near, math.inf))
        way.append(centre_of(cell))
    return way


def strides(start, goals, length=0.3):
    """Points at most `length` apart that lead through the goals."""
    x, z = start
    for goal_x, goal_z in goals:
        count = math.ceil(math.hypot(goal_x - x, goal_z - z) / length)
        for step in range(1, count + 1):
            yield x + (goal_x - x) * step / count, z + (goal_z - z) * step / count
        x, z = goal_x, goal_z


class MatchDriver:
    """A match with its clock. It starts in `maze`, or in a random one if that is None."""

    def __init__(self, maze=HOOK, seed=1, settings=None, **choices):
        self.now = 0
        self.match = Match(settings or Settings(**choices), Random(seed), self.now)
        if maze:
            self.match.race = Race(maze, self.now)

    def enter(self, name, to_play=True, player_id=None):
        return self.match.enter(
            parse_name(name, MAX_NAME_LENGTH), to_play=to_play, player_id=player_id, now=self.now
        )

    def wait(self, ms):
        for _ in range(ms // 25):
            self.now += 25
            self.match.advance(self.now)

    def move(self, member, *place, **details):
        return self.match.move(member, at(*place, **details), self.now)

    def where(self, member):
        pose = self.match.pose_of(member)
        return pose.x, pose.z

    def walk(self, member, *goals):
        for x, z in strides(self.where(member), goals):
            self.wait(50)
            assert self.move(member, x, z)

    def walk_out(self, member):
        self.walk(member, *way_out(self.match.race.maze, self.match.race.runners[member].cell))

    def arm(self, name, *goals):
        """A runner who has walked there and lost its shield."""
        member = self.enter(name)
        self.walk(member, (5, 5), *goals)
        self.wait(5000)
        return member

    def shoot(self, member, x, z, y=1.0, view_time=None):
        self.match.take_events()
        self.match.shoot(member, self.match.pose_of(member), Point(x, y, z), view_time, self.now)
        return self.match.take_events()[0]

    def events(self, kind):
        return [event for event in self.match.take_events() if isinstance(event, kind)]

    def runner_names(self):
        return [member.name for member, _ in self.match.race.visible()]
