"""The table of a class's lessons, and `/workshop/socket.io/?class=ID`, which keeps it fresh."""

from itertools import groupby
from typing import Any

from gamehall.access.credentials import request_behind
from gamehall.assignments.feeds import ChangeFeed
from gamehall.classes.lists.naming import fold
from gamehall.classes.membership import roster_of, taught_class
from gamehall.classes.models import Classroom
from gamehall.database import in_database
from gamehall.identity.models import Player
from gamehall.sockets import SocketIOConsumer
from gamehall.workshop.progress import Progress, Step
from gamehall.workshop.tasks.visibility import visible_in


class LessonTable:
    def __init__(self, classroom: Classroom) -> None:
        players = sorted(classroom.players(), key=lambda player: fold(player.name))
        roster = roster_of(classroom, ())
        self._progress = Progress([player.pk for player in players], classroom.pk)
        self._may_see = visible_in(roster)
        self.shared = roster.shared
        self.lessons = self._progress.in_all(None)
        self.rows = [(player, self._steps_of(player)) for player in players]

    @property
    def weeks(self) -> list[tuple[int | None, int]]:
        """Each with its number of lessons."""
        by_week = groupby(self.lessons, lambda step: step.lesson.week)
        return [(week, len(list(steps))) for week, steps in by_week]

    @property
    def passes(self) -> list[int]:
        columns = zip(*(steps for _, steps in self.rows), strict=True)
        return [sum(step.is_passed for step in column) for column in columns]

    def _steps_of(self, player: Player) -> list[Step]:
        """What the class may not see is as if it had not been begun."""
        return [
            step if self._may_see(player.pk, step.game.label, step.lesson.id) else blank
            for step, blank in zip(self._progress.in_all(player.pk), self.lessons, strict=True)
        ]


class ProgressFeed(ChangeFeed):
    table = "lesson-progress"

    def facts(self, key: int) -> object:
        classroom = Classroom.objects.filter(pk=key).first()
        return [
            (player.name, [(step.is_started, step.is_passed) for step in steps])
            for player, steps in (LessonTable(classroom).rows if classroom else ())
        ]


progress_feed = ProgressFeed()


class ProgressConsumer(SocketIOConsumer):
    needs_room = False

    async def admit(self, auth: Any) -> None:
        await self.follow(progress_feed, await in_database(self._find_class))

    def _find_class(self) -> int:
        return taught_class(request_behind(self.scope), self.query.get("class", "")).pk
