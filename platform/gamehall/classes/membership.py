"""Who teaches a class and who is in it: what games and features ask. These query the database."""

from collections import Counter
from collections.abc import Iterable, Sequence, Set

from django.contrib.auth.models import AnonymousUser, User
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest

from gamehall.classes.models import Classroom, Pupil, Teacher
from gamehall.games import features
from gamehall.games.class_hooks import Link, Roster
from gamehall.identity.models import Player
from gamehall.identity.players import find_player
from gamehall.refusal import Refused


def is_teacher(user: User | AnonymousUser) -> bool:
    if not user.is_authenticated:
        return False
    return user.is_superuser or Teacher.objects.filter(user=user.pk).exists()


def hall_teachers() -> QuerySet[User]:
    teach = Q(teacher__isnull=False) | Q(is_superuser=True)
    return User.objects.filter(teach, is_active=True).order_by("username")


def classes_of(user: User | AnonymousUser) -> QuerySet[Classroom]:
    """Those that this account teaches."""
    if not is_teacher(user):
        return Classroom.objects.none()
    own = Q(teachers=user.pk)
    return Classroom.objects.filter(own | Q(teachers=None) if user.is_superuser else own)


def teachers_of(classroom: Classroom) -> list[User]:
    """A class that has none of its own belongs to the superusers."""
    own = classroom.teachers.order_by("username")
    return list(own or User.objects.filter(is_superuser=True, is_active=True).order_by("username"))


def taught_class(request: HttpRequest, class_id: int | str) -> Classroom:
    """Raises `Refused("notFound")`, also for another teacher's class."""
    for classroom in classes_of(request.user):
        if str(classroom.pk) == str(class_id):
            return classroom
    raise Refused("notFound", "You have no such class.")


def classes_with(player: Player | None) -> QuerySet[Classroom]:
    """Those that a player is a pupil of. A pupil's bot counts as its owner."""
    if player is None:
        return Classroom.objects.none()
    return Classroom.objects.filter(pupils__player=player.owner_id or player.pk)


def classes_around(request: HttpRequest) -> list[Classroom]:
    """Those that the request's person teaches or is a pupil of."""
    classes = [*classes_of(request.user), *classes_with(find_player(request))]
    return told_apart(dict.fromkeys(classes))


def told_apart(classes: Iterable[Classroom]) -> list[Classroom]:
    """Where several have one name, each `label` adds its first teacher, or else its number."""
    classes = list(classes)
    posts = Classroom.teachers.through.objects.filter(classroom__in=_alike(classes))
    first_teachers = dict(posts.order_by("-pk").values_list("classroom", "user__username"))
    for each in _alike(classes):
        if teacher := first_teachers.get(each.pk):
            each.label = f"{each.name} ({teacher})"
    for each in _alike(classes):
        each.label = f"{each.name} (#{each.pk})"
    return classes


def _alike(classes: Sequence[Classroom]) -> list[Classroom]:
    uses = Counter(each.label.casefold() for each in classes)
    return [each for each in classes if uses[each.label.casefold()] > 1]


def in_care_of(user: User | AnonymousUser, pupils: Iterable[Pupil]) -> list[Pupil]:
    """Those whose cards, names and suspensions are this teacher's to change.

    A card opens all that a pupil did in any class, so only the teachers of their home make one.
    """
    homes = {None, *classes_of(user).values_list("pk", flat=True)}
    return [pupil for pupil in pupils if pupil.home_id in homes]


def shared_pupils(classroom: Classroom) -> Set[int]:
    """The ids of its pupils who are, or were, in a class that not all of its teachers teach.

    Of a shared pupil, the teachers see only what was done for or in this class, and what every
    member of the hall sees.
    """
    return roster_of(classroom, ()).shared


def roster_of(classroom: Classroom, pupils: Iterable[Pupil]) -> Roster:
    open_classes = _taught_by_all(teachers_of(classroom)) | {classroom.pk}
    others = Classroom.objects.exclude(pk__in=open_classes)
    own = Pupil.objects.filter(classes=classroom)
    shared = set(
        own.filter(Q(classes__in=others) | Q(was_shared=True)).values_list("pk", flat=True)
    )
    return Roster(classroom.pk, [pupil.pk for pupil in pupils], shared, open_classes)


def _taught_by_all(teachers: Sequence[User]) -> set[int]:
    theirs = Classroom.objects.filter(teachers__in=teachers).annotate(among=Count("teachers"))
    common = set(theirs.filter(among=len(teachers)).values_list("pk", flat=True))
    if all(teacher.is_superuser for teacher in teachers):
        common.update(Classroom.objects.filter(teachers=None).values_list("pk", flat=True))
    return common


def refuse_outsider(request: HttpRequest, class_id: int | None) -> None:
    """For what is run for one class. Anything without a class is open to everyone."""
    if class_id is not None and all(each.pk != class_id for each in classes_around(request)):
        raise Refused("forbidden", "This is for one class only. If you are in it, log in first.")


def running_for(class_id: int) -> list[Link]:
    return running_for_each([class_id])[class_id]


def running_for_each(class_ids: Sequence[int]) -> dict[int, list[Link]]:
    found = [feature.events_of_classes(class_ids) for feature in features()]
    return {pk: [link for links in found for link in links.get(pk, ())] for pk in class_ids}
