from typing import Any

from django import template

from gamehall.classes.membership import classes_with
from gamehall.identity.models import Player
from gamehall.seating.sight import Sight

register = template.Library()


@register.inclusion_tag("seating/desk.html")
def pupils_desk(player: Player, label: str, lesson: str) -> dict[str, Any]:
    """For the editor: who can see this code, and a hand to raise. Only a pupil has them."""
    classes = list(classes_with(player)) if player.user_id else []
    is_seen = any(Sight(each).takes_in(player.pk, (label, lesson)) for each in classes)
    return {"is_pupil": bool(classes), "is_seen": is_seen}
