"""A teacher's look at the code in one pupil's editor."""

from dataclasses import dataclass
from typing import Any

from gamehall.classes.models import Classroom
from gamehall.refusal import Refused
from gamehall.seating.models import Effort
from gamehall.seating.places import Editor, find_editors
from gamehall.seating.sight import Sight
from gamehall.workshop.advice import SENTENCES
from gamehall.workshop.checks import describe_check
from gamehall.workshop.models import Draft


@dataclass(frozen=True)
class Look:
    effort: Effort
    editor: Editor

    def describe(self, source: str) -> dict[str, Any]:
        """`Looked` in static/seating/stage.js. The seed is that of the pupil's last error."""
        game, lesson = self.editor.game, self.editor.lesson
        error = self.effort.record.error
        return {
            "source": source,
            "seed": error.seed if error else lesson.seeds[0] if lesson else 1,
            "setups": {each.id: each.setup for each in self.editor.maps},
            "advice": SENTENCES,
            "lesson": lesson and describe_check(game, lesson),
        }


def find_look(classroom: Classroom, effort_id: int) -> Look:
    """Raises `Refused("notFound")`, also for work that this class's teachers may not see."""
    efforts = Effort.objects.filter(pk=effort_id, player__in=classroom.players())
    effort = efforts.select_related("player").first()
    if effort and Sight(classroom).takes_in(effort.player_id, effort.place):
        for editor in find_editors([effort.place]).values():
            return Look(effort, editor)
    raise Refused("notFound", "This code is not in your class’s live view, or no longer.")


def source_of(effort: Effort, editor: Editor) -> str:
    """What is in the pupil's editor, which is the starter until they type."""
    drafts = Draft.objects.filter(player=effort.player_id, game=effort.game, lesson=effort.lesson)
    source = drafts.values_list("source", flat=True).first()
    return editor.starter if source is None else source
