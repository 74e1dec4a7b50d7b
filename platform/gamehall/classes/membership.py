"""Who teaches a class and who is in it: what games and features ask. These query the database."""

from collections.abc import Sequence

from django.contrib.auth.models import AnonymousUser, User
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from gamehall.classes.models import Classroom, Teacher
from gamehall.games import features
from gamehall.games.class_hooks import Link
from gamehall.identity.models import Player
from gamehall.identity.players import find_player
from gamehall.refusal import Refused


def is_teacher(user: User | AnonymousUser) -> bool:
    if not user.is_authenticated:
        return False
    return user.is_superuser or Teacher.objects.filter(user=user.pk).exists()


def classes_of(user: User | AnonymousUser) -> QuerySet[Classroom]:
    """Those that this account teaches."""
    if not is_teacher(user):
        return Classroom.objects.none()
    own = Q(teacher=user.pk)
    return Classroom.objects.filter(own | Q(teacher=None) if user.is_superuser else own)


def taught_class(request: HttpRequest, class_id: int | str) -> Classroom:
    """Raises `Refused("notFound")`, also for another teacher's class."""
    for classroom in classes_of(request.user):
        if str(classroom.pk) == str(class_id):
            return classroom
    raise Refused("notFound", "You have no such class.")


def class_of(player: Player | None) -> Classroom | None:
    """The one that a player is a pupil of. A pupil's bot counts as its owner."""
    if player is None:
        return None
    return Classroom.objects.filter(pupils__player=player.owner_id or player.pk).first()


def classes_with(player: Player | None) -> QuerySet[Classroom]:
    """Those that a player is a pupil of. A pupil's bot counts as its owner."""
    if player is None:
        return Classroom.objects.none()
    return Classroom.objects.filter(pupils__player=player.owner_id or player.pk)


def classes_around(request: HttpRequest) -> list[Classroom]:
    """Those that the request's person teaches or is a pupil of."""
    own = class_of(find_player(request))
    return [*classes_of(request.user), *([own] if own else [])]


def refuse_outsider(request: HttpRequest, class_id: int | None) -> None:
    """For what is run for one class. Anything without a class is open to everyone."""
    if class_id is not None and all(each.pk != class_id for each in classes_around(request)):
        raise Refused("forbidden", "This is for one class only. If you are in it, log in first.")


def running_for(class_id: int) -> list[Link]:
    return running_for_each([class_id])[class_id]


def running_for_each(class_ids: Sequence[int]) -> dict[int, list[Link]]:
    found = [feature.events_of_classes(class_ids) for feature in features()]
    return {pk: [link for links in found for link in links.get(pk, ())] for pk in class_ids}
