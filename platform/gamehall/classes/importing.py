"""Makes the accounts of a list's pupils: all of them, or none."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import User
from django.db import IntegrityError, transaction
from django.db.models import Prefetch, QuerySet, prefetch_related_objects

from gamehall.classes.cards import card_on
from gamehall.classes.enrolment import add_pupil, lock_class
from gamehall.classes.first_ratings import give_ratings, known_ratings
from gamehall.classes.lists.columns import Listed
from gamehall.classes.lists.files import MAX_PUPILS, too_many_pupils
from gamehall.classes.lists.naming import bad_row, hall_names, identity, username
from gamehall.classes.models import Classroom, Pupil
from gamehall.classes.teaching import classes_called
from gamehall.identity.blocked_words import block_list
from gamehall.identity.locking import lock_players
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
    namesakes: list[Pupil]
    """The teacher's pupils of this name in other classes. One of them may be the same child."""


def questions_about(
    classroom: Classroom, listed: Sequence[Listed], classes: QuerySet[Classroom]
) -> list[Question]:
    """`classes` are the teacher's. Each namesake has those that they are in as `known_from`."""
    present = pupils_of(classroom)
    known = Pupil.objects.filter(classes__in=classes, player__deleted=None).distinct()
    known = known.exclude(pk__in=[pupil.pk for pupil in present]).select_related("player__user")
    elsewhere: dict[tuple[str, ...], list[Pupil]] = defaultdict(list)
    namesakes = list(known.order_by("pk"))
    prefetch_related_objects(namesakes, Prefetch("classes", classes, "known_from"))
    for pupil in namesakes:
        elsewhere[identity(pupil.given_name, pupil.family_name)].append(pupil)
    questions = (
        Question(row, elsewhere[identity(row.given, row.family)])
        for row in _not_among(_as_listed(present), listed)
    )
    return [question for question in questions if question.namesakes or question.listed.doubt]


def without_rows(listed: Sequence[Listed], rows: Collection[int]) -> list[Listed]:
    return [pupil for pupil in listed if pupil.row not in rows]


def plan_import(
    classroom: Classroom, listed: Sequence[Listed], joining: Sequence[Pupil] = ()
) -> list[NewPupil]:
    """Who is new, and what they would be called. The class may be unsaved. Raises `Refused`."""
    pupils = _pupils_with(classroom, joining)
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


def _pupils_with(classroom: Classroom, joining: Sequence[Pupil]) -> list[Pupil]:
    return list(dict.fromkeys([*pupils_of(classroom), *joining]))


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
    classroom: Classroom,
    listed: Sequence[Listed],
    sheet: str,
    teacher: User | None = None,
    same: Mapping[Listed, Pupil] | None = None,
) -> None:
    """Their first cards are on `sheet`. An unsaved class is saved with them. Raises `Refused`.

    `same` has the rows that a person has said to be pupils of other classes, who then join.
    """
    same = same or {}
    joining = list(same.values())
    known = known_ratings(pupils_of(classroom), listed)
    rows = {each.pupil.pk: each.listed for each in known if each.pupil}
    rows |= {pupil.pk: row for row, pupil in same.items()}
    # Of several rows with one name, the first are taken to be those who have an account.
    listed = sorted(listed, key=lambda row: row not in same)
    if len(set(joining)) < len(joining):
        raise Refused("badList", "One pupil was chosen for two rows. Choose them for one only.")
    plan = plan_import(classroom, listed, joining)
    cards = [card_on(sheet, new.username) for new in plan]
    # Hashing is slow, so it happens before the transaction takes the database's write lock.
    passwords = [make_password(card.password) for card in cards]
    try:
        with transaction.atomic():
            remaining = lock_players(rows)
            _lock_or_save(classroom, teacher)
            still_new = _not_among(_as_listed(_pupils_with(classroom, joining)), listed)
            if still_new != [new.listed for new in plan]:
                raise class_changed()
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
                    home=classroom,
                    given_name=new.listed.given,
                    family_name=new.listed.family,
                    card_digest=card.digest,
                )
                for new, player, card in zip(plan, players, cards, strict=True)
            )
            classroom.pupils.add(*pupils)
            for pupil in joining:
                add_pupil(pupil, classroom)
            give_ratings(
                {player_id: rows[player_id] for player_id in remaining}
                | {player.pk: new.listed for new, player in zip(plan, players, strict=True)}
            )
    except IntegrityError as error:
        raise class_changed() from error


def _lock_or_save(classroom: Classroom, teacher: User | None) -> None:
    if classroom.pk:
        return lock_class(classroom)
    if teacher:
        # A form that is sent twice at once makes one class.
        User.objects.select_for_update(no_key=True).get(pk=teacher.pk)
        if classes_called(classroom.name, teacher):
            raise class_changed()
    classroom.save()
    return classroom.teachers.set([teacher] if teacher else [])


def class_changed() -> Refused:
    return Refused("listChanged", "The class has changed meanwhile. Try again.")


def pupils_of(classroom: Classroom) -> list[Pupil]:
    """In the order of their import. An unsaved class has none."""
    if classroom.pk is None:
        return []
    return list(classroom.pupils.select_related("player__user").order_by("pk"))
