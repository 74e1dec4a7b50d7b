"""The bots of a match: how many there are, and their turn to play."""

from contextlib import suppress
from random import Random
from typing import TYPE_CHECKING

from gamehall.refusal import Refused
from maze.rules.bots import NAMES, Bot
from maze.rules.grid import Cell
from maze.rules.members import Member
from maze.rules.sight import look_around, nearest_target

if TYPE_CHECKING:
    from maze.rules.match import Match


class Crew:
    """Bots act through the same methods of the match as people, and so meet the same checks."""

    def __init__(self, match: "Match", rng: Random) -> None:
        self._match = match
        self._rng = rng
        self._minds: dict[Member, Bot] = {}
        self._looked_from: dict[Member, Cell] = {}

    def muster(self, now: int) -> None:
        """Adds or removes bots, so that they fill the room but give way to people."""
        match, settings = self._match, self._match.settings
        racing = sum(not person.is_spectator for person in match.members.people())
        wanted = max(0, min(settings.bots, settings.fill_to - racing))
        while len(self._minds) > wanted:
            member, _ = self._minds.popitem()
            self._looked_from.pop(member, None)
            match.leave(member, now)
        while len(self._minds) < wanted:
            taken = {member.name for member in self._minds}
            free = [name for plain in NAMES if (name := f"{plain} [bot]") not in taken]
            self._minds[match.members.add_bot(self._rng.choice(free))] = Bot(self._rng, now)

    def forget(self, now: int) -> None:
        """A new maze: nobody knows the way."""
        self._minds = {member: Bot(self._rng, now) for member in self._minds}
        self._looked_from.clear()

    def play(self, now: int) -> None:
        for member, bot in self._minds.items():
            if member not in self._match.race.runners:
                if not member.is_waiting:
                    bot.forget_route()
                    self._match.play(member, now)
            elif self._match.is_racing and bot.is_due(now):
                self._take_turn(member, bot, now)

    def _take_turn(self, member: Member, bot: Bot, now: int) -> None:
        match, race = self._match, self._match.race
        runner = race.runners[member]
        if self._looked_from.get(member) != runner.cell:
            self._looked_from[member] = runner.cell
            bot.notice(look_around(race.maze, runner.cell))

        target = None
        if not runner.is_shielded(now):
            others = (other for _, other in race.visible())
            target = nearest_target(race.maze, runner.pose, others, now)
        if not match.move(member, bot.step(runner.pose, runner.cell, target, now), now):
            bot.forget_route()
        if aim := bot.pull_trigger(runner.pose, target, now):
            with suppress(Refused):
                match.shoot(member, runner.pose, aim, None, now)
