"""`/workshop/socket.io/?class=ID`: the table of a class's lessons, for its teacher's page."""

from typing import Any

from django.template.loader import render_to_string

from gamehall.access.credentials import request_behind
from gamehall.classes.lists.naming import fold
from gamehall.classes.membership import taught_class
from gamehall.classes.models import Classroom
from gamehall.database import in_database
from gamehall.sockets import Feed, SocketIOConsumer, event
from gamehall.workshop.progress import Progress


def render_table(classroom: Classroom) -> str:
    players = sorted(classroom.players(), key=lambda player: fold(player.name))
    progress = Progress([player.pk for player in players])
    rows = [(player, progress.in_all(player.pk)) for player in players]
    columns = zip(*(steps for _, steps in rows), strict=True)
    context = {
        "classroom": classroom,
        "games": progress.games,
        "lessons": progress.in_all(None),
        "rows": rows,
        "passes": [sum(step.is_passed for step in column) for column in columns],
    }
    return render_to_string("workshop/teaching/progress_table.html", context)


class ProgressFeed(Feed):
    table = "lesson-progress"

    def read(self, key: int) -> str | None:
        classroom = Classroom.objects.filter(pk=key).first()
        return event("table", render_table(classroom)) if classroom else None


progress_feed = ProgressFeed()


class ProgressConsumer(SocketIOConsumer):
    needs_room = False

    async def admit(self, auth: Any) -> None:
        await self.follow(progress_feed, await in_database(self._find_class))

    def _find_class(self) -> int:
        return taught_class(request_behind(self.scope), self.query.get("class", "")).pk
