"""Which of a pupil's code the teachers of a class may see."""

from collections.abc import Callable

from gamehall.assignments.tasks import task_ids_of_classes
from gamehall.games.class_hooks import Roster
from gamehall.workshop.models import is_own
from gamehall.workshop.tasks.lessons import lesson_task_id

MaySee = Callable[[int, str, str], bool]
"""Takes the id of one of the class's pupils, a game's label, and a draft's `lesson`."""


def visible_in(roster: Roster) -> MaySee:
    """The lessons that this class was set. Of a pupil who is not shared, also what anyone may do.

    A teacher's own lesson that this class was not set was done for another class.
    """
    assigned = task_ids_of_classes([roster.class_id])
    return lambda player_id, label, place: (
        lesson_task_id(label, place) in assigned
        or not (player_id in roster.shared or is_own(place))
    )
