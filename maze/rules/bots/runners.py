"""The bots of a match: how many there are, and their turn to play."""

from contextlib import suppress
from random import Random
from typing import Protocol

from gamehall.refusal import Refused
from maze.rules.bots.bot import NAMES, Bot
from maze.rules.bots.sight import look_around, nearest_target
from maze.rules.members import Member, Members
from maze.rules.poses import Point, Pose
from maze.rules.race import Race
from maze.rules.runners import Runner


class Actions(Protocol):
    """What a runner can do in a match. Bots use the same as people, and so meet the same checks."""

    @property
    def is_racing(self) -> bool: ...

    def play(self, member: Member, now: int) -> None: ...

    def leave(self, member: Member, now: int) -> None: ...

    def move(self, member: Member, pose: Pose, now: int) -> bool: ...

    def shoot(
        self, member: Member, start: Point, end: Point, view_time: float | None, now: int
    ) -> None: ...


class BotRunners:
    def __init__(self, actions: Actions, members: Members, rng: Random) -> None:
        self._actions = actions
        self._members = members
        self._rng = rng
        self._bots: dict[Member, Bot] = {}

    def resize(self, count: int, now: int) -> None:
        """Adds bots, or removes the newest, until there are `count`."""
        while len(self._bots) > count:
            member, _ = self._bots.popitem()
            self._actions.leave(member, now)
        while len(self._bots) < count:
            taken = {member.name for member in self._bots}
            free = [name for plain in NAMES if (name := f"{plain} [bot]") not in taken]
            self._bots[self._members.add_bot(self._rng.choice(free))] = Bot(self._rng, now)

    def forget_maze(self, now: int) -> None:
        self._bots = {member: Bot(self._rng, now) for member in self._bots}

    def play(self, race: Race, now: int) -> None:
        for member, bot in self._bots.items():
            if (runner := race.runners.get(member)) is None:
                if not member.is_waiting:
                    bot.forget_route()
                    self._actions.play(member, now)
            elif now >= bot.steps_at and self._actions.is_racing:
                self._take_turn(race, member, runner, bot, now)

    def _take_turn(self, race: Race, member: Member, runner: Runner, bot: Bot, now: int) -> None:
        if runner.cell not in bot.looked_from:
            bot.notice(runner.cell, look_around(race.maze, runner.cell))

        target = None if runner.is_shielded(now) else nearest_target(race, runner, now)
        if not self._actions.move(member, bot.step(runner.pose, runner.cell, target, now), now):
            bot.forget_route()
        if target is None:
            bot.fires_at = None
        elif aim := bot.pull_trigger(runner.pose, target, now):
            with suppress(Refused):
                self._actions.shoot(member, runner.pose, aim, None, now)
