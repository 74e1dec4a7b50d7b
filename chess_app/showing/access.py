"""Who may see a class's board. This queries."""

from django.http import HttpRequest

from gamehall.classes.membership import classes_around
from gamehall.classes.models import Classroom
from gamehall.identity.players import allowed_player
from gamehall.refusal import Refused


def followed_class(request: HttpRequest, class_id: int | str) -> Classroom:
    """Raises `Refused` for anyone but its pupils and teachers."""
    allowed_player(request)
    for classroom in classes_around(request):
        if str(classroom.pk) == str(class_id):
            return classroom
    raise Refused("forbidden", "This is for one class only. If you are in it, log in first.")
