"""What the teachers of one class may see of its pupils."""

from gamehall.assignments.tasks import task_ids_of_classes
from gamehall.classes.membership import roster_of
from gamehall.classes.models import Classroom
from gamehall.seating.places import Place
from gamehall.workshop.models import is_own
from gamehall.workshop.tasks.lessons import lesson_task_id
from gamehall.workshop.tasks.visibility import visible_in


class Sight:
    """Its queries do not grow with the class."""

    def __init__(self, classroom: Classroom) -> None:
        self.task_ids = task_ids_of_classes([classroom.pk])
        roster = roster_of(classroom, ())
        self._shared, self._may_see = roster.shared, visible_in(roster)

    def follows_everywhere(self, player_id: int) -> bool:
        return player_id not in self._shared

    def takes_in(self, player_id: int, place: Place) -> bool:
        """A teacher's own lesson must be a task here, since a pupil's page could name anyone's."""
        if is_own(place[1]):
            return lesson_task_id(*place) in self.task_ids
        return self._may_see(player_id, *place)
