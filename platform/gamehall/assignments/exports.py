"""A pupil's comments, marks and verdicts, for their own download and for their class's."""

from typing import Any

from django.db.models import F, Q

from gamehall.identity.models import Player


def export_marks(player: Player, class_id: int | None = None) -> Any:
    """Of one class, or else of all."""
    wanted = Q(assignment__classroom=class_id) if class_id else Q()
    feedback = player.feedback.filter(wanted).exclude(comment="", mark="").order_by("pk")
    verdicts = player.verdicts.filter(wanted).order_by("pk")
    title = F("assignment__title")
    data = {
        "feedback": list(feedback.values("task_id", "comment", "mark", "written", title=title)),
        "verdicts": list(verdicts.values("task_id", "is_done", "has_star", title=title)),
    }
    return data if any(data.values()) else None
