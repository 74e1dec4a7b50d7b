"""What the teachers of one class may see of its pupils."""

from functools import cached_property

from gamehall.access.focus import allowances
from gamehall.classes.membership import roster_of
from gamehall.classes.models import Classroom
from gamehall.focus.changes import focus_of
from gamehall.seating.places import Place
from gamehall.workshop.tasks.visibility import visible_in


class Sight:
    """Its queries do not grow with the class."""

    def __init__(self, classroom: Classroom) -> None:
        self._classroom = classroom
        roster = roster_of(classroom, ())
        self._shared, self._may_see = roster.shared, visible_in(roster)

    def follows_everywhere(self, player_id: int) -> bool:
        """Whether they see which part of the hall the pupil is in, and that the pupil is there.

        They do for a shared pupil only while this class's own focus holds that pupil.
        """
        if player_id not in self._shared:
            return True
        allowance = allowances.of(player_id)
        return allowance is not None and allowance.focus_id == self._focus_key

    @cached_property
    def _focus_key(self) -> str | None:
        focus = focus_of(self._classroom)
        return focus.key if focus else None

    def takes_in(self, player_id: int, place: Place) -> bool:
        return self._may_see(player_id, *place)
