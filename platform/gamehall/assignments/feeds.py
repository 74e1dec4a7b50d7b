"""`/assignments/socket.io/` tells a page when it is out of date, and the page then reads itself.

No frame holds anyone's work, so a teacher who has left the class learns nothing from one.
"""

from abc import abstractmethod
from collections.abc import Iterable
from hashlib import sha256
from typing import Any

from gamehall.access.credentials import request_behind
from gamehall.access.focus import open_in_focus
from gamehall.assignments.grid import read_grid
from gamehall.assignments.models import Assignment
from gamehall.assignments.standings import Standing, assignments_for, standings_of
from gamehall.classes.membership import taught_class
from gamehall.database import in_database
from gamehall.identity.models import Player
from gamehall.identity.players import allowed_player
from gamehall.refusal import Refused
from gamehall.sockets import Feed, SocketIOConsumer, event


class ChangeFeed(Feed):
    """For static/assignments/fresh.js."""

    @abstractmethod
    def facts(self, key: int) -> object:
        """Plain values that differ whenever the page would."""

    def read(self, key: int) -> str:
        return event("changed", sha256(repr(self.facts(key)).encode()).hexdigest()[:16])


class GridFeed(ChangeFeed):
    """By assignment id."""

    table = "assignment-grid"

    def facts(self, key: int) -> object:
        if (assignment := Assignment.objects.filter(pk=key).first()) is None:
            return None
        rows = read_grid(assignment).rows
        names = [(row.pupil.player.name, row.pupil.player.banned) for row in rows]
        return names, _facts_of(row.standing for row in rows)


class PupilFeed(ChangeFeed):
    """By player id: all their assignments."""

    table = "assignments-of-pupil"

    def facts(self, key: int) -> object:
        player = Player.objects.filter(pk=key).first()
        return player and _facts_of(standings_of(player, assignments_for(player)))


grid_feed, pupil_feed = GridFeed(), PupilFeed()


def announce_attempt(player_id: int) -> None:
    """Call this when a player has done a task, and their open pages show it at once."""
    pupil_feed.changed(player_id)


@open_in_focus
class AssignmentConsumer(SocketIOConsumer):
    """`?class=ID&assignment=ID` follows a teacher's grid, and no query a pupil's own work."""

    needs_room = False

    async def admit(self, auth: Any) -> None:
        await self.follow(*await in_database(self._choose_feed))

    def _choose_feed(self) -> tuple[Feed, int]:
        request = request_behind(self.scope)
        if "class" in self.query:
            assignments = taught_class(request, self.query["class"]).assignments
            for key in assignments.values_list("pk", flat=True):
                if str(key) == self.query.get("assignment"):
                    return grid_feed, key
        elif player := allowed_player(request):
            return pupil_feed, player.pk
        raise Refused("notFound", "There is no such assignment.")


def _facts_of(standings: Iterable[Standing]) -> list[object]:
    facts: list[object] = []
    for each in standings:
        facts += each.assignment.pk, each.assignment.revision, each.assignment.is_closed
        for cell in each.cells:
            claim = cell.attempt and cell.attempt.claim
            facts += cell.summary, claim, cell.feedback and cell.feedback.revision
    return facts
