"""Makes the accounts of a list's pupils: all of them, or none."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import User
from django.db import IntegrityError, transaction
from django.db.models import QuerySet

from gamehall.classes.cards import card_on
from gamehall.classes.lists.columns import Listed
from gamehall.classes.lists.files import MAX_PUPILS, too_many_pupils
from gamehall.classes.lists.naming import bad_row, hall_names, identity, username
from gamehall.classes.models import Classroom, Pupil
from gamehall.identity.blocked_words import block_list
from gamehall.identity.models import Player
from gamehall.refusal import Refused


@dataclass(frozen=True)
class NewPupil:
    listed: Listed
    name: str
    username: str


@dataclass(frozen=True)
class Question:
    """A row that gets an account only if a person says so."""

    listed: Listed
    namesake: Pupil | None
    """A pupil of this name in another class, who may have been moved there."""


def questions_about(
    classroom: Classroom, listed: Sequence[Listed], classes: QuerySet[Classroom]
) -> list[Question]:
    """`classes` are the teacher's, among which pupils move. Nobody has left an unsaved class."""
    elsewhere: dict[tuple[str, ...], list[Pupil]] = defaultdict(list)
    if classroom.pk:
        listed = _not_among(_as_listed(pupils_of(classroom)), listed)
        others = Pupil.objects.filter(classes__in=classes).exclude(classes=classroom)
        for pupil in others.distinct():
            elsewhere[identity(pupil.given_name, pupil.family_name)].append(pupil)
    questions = []
    for row in listed:
        namesakes = elsewhere[identity(row.given, row.family)]
        if namesakes or row.doubt:
            questions.append(Question(row, namesakes.pop() if namesakes else None))
    return questions


def without_rows(listed: Sequence[Listed], rows: Collection[int]) -> list[Listed]:
    return [pupil for pupil in listed if pupil.row not in rows]


def plan_import(classroom: Classroom, listed: Sequence[Listed]) -> list[NewPupil]:
    """Who is new, and what they would be called. The class may be unsaved. Raises `Refused`."""
    pupils = pupils_of(classroom) if classroom.pk else []
    present = _as_listed(pupils)
    new = _not_among(present, listed)
    if len(present) + len(new) > MAX_PUPILS:
        raise too_many_pupils()
    names = hall_names(new, present, [pupil.player.name for pupil in pupils])
    taken = {name.casefold() for name in User.objects.values_list("username", flat=True)}
    plan = []
    for pupil, name in zip(new, names, strict=True):
        if block_list.blocks(name):
            raise bad_row(pupil)
        plan.append(NewPupil(pupil, name, username(name, taken.__contains__)))
        taken.add(plan[-1].username)
    return plan


def _as_listed(pupils: Sequence[Pupil]) -> list[Listed]:
    return [Listed(0, pupil.given_name, pupil.family_name) for pupil in pupils]


def _not_among(present: Sequence[Listed], listed: Sequence[Listed]) -> list[Listed]:
    """Two pupils may have one name, so each present pupil accounts for one row."""
    unmatched = Counter(identity(pupil.given, pupil.family) for pupil in present)
    new = []
    for pupil in listed:
        unmatched[key := identity(pupil.given, pupil.family)] -= 1
        if unmatched[key] < 0:
            new.append(pupil)
    return new


def import_pupils(
    classroom: Classroom, listed: Sequence[Listed], sheet: str, teacher: User | None = None
) -> None:
    """Their first cards are on `sheet`. An unsaved class is saved with them. Raises `Refused`."""
    plan = plan_import(classroom, listed)
    cards = [card_on(sheet, new.username) for new in plan]
    # Hashing is slow, so it happens before the transaction takes the database's write lock.
    passwords = [make_password(card.password) for card in cards]
    try:
        with transaction.atomic():
            if classroom.pk is None:
                classroom.save()
                classroom.teachers.set([teacher] if teacher else [])
            users = User.objects.bulk_create(
                User(username=new.username, password=password)
                for new, password in zip(plan, passwords, strict=True)
            )
            players = Player.objects.bulk_create(
                Player(name=new.name, name_locked=True, user=user)
                for new, user in zip(plan, users, strict=True)
            )
            pupils = Pupil.objects.bulk_create(
                Pupil(
                    player=player,
                    given_name=new.listed.given,
                    family_name=new.listed.family,
                    card_digest=card.digest,
                )
                for new, player, card in zip(plan, players, cards, strict=True)
            )
            classroom.pupils.add(*pupils)
    except IntegrityError as error:
        raise Refused("listChanged", "The class has changed meanwhile. Try again.") from error


def pupils_of(classroom: Classroom) -> list[Pupil]:
    """In the order of their import."""
    return list(classroom.pupils.select_related("player__user").order_by("pk"))
