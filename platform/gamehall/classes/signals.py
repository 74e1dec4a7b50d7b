"""Keeps a class from strangers: short logins, a shut hall, and nothing left to former teachers."""

from typing import Any

from django.contrib.auth.models import User
from django.contrib.auth.signals import user_logged_in
from django.db.models.signals import m2m_changed, post_delete, post_save
from django.dispatch import receiver
from django.utils import timezone

from gamehall.access.gate import set_members_only
from gamehall.access.revocation import connections
from gamehall.classes.membership import is_teacher
from gamehall.classes.models import Classroom, Pupil, Teacher
from gamehall.identity.models import LoginSession, OneTimeCode
from gamehall.identity.players import find_guest


@receiver(user_logged_in)
def keep_login_short(request: Any, user: User, **_: Any) -> None:
    """Pupils, teachers and staff use shared computers, and forget to log out."""
    is_pupil = Pupil.objects.filter(player__user=user).exists()
    if is_pupil or user.is_staff or is_teacher(user):
        request.session.begin_short_login()
        # A guest has only this cookie, and would lose their history when the browser closes.
        if is_pupil or find_guest(request) is None:
            request.session.set_expiry(0)


@receiver(user_logged_in)
def drop_login_code(user: User, **_: Any) -> None:
    """A pupil who has typed their card instead leaves a code that others may have seen."""
    OneTimeCode.objects.filter(user=user, purpose=OneTimeCode.Purpose.LOGIN).delete()


@receiver(post_save, sender=Teacher)
@receiver(post_save, sender=User)
def shorten_logins_on_promotion(instance: Teacher | User, **_: Any) -> None:
    user, now = instance if isinstance(instance, User) else instance.user, timezone.now()
    if isinstance(instance, Teacher) or user.is_staff or user.is_superuser:
        long_logins = LoginSession.objects.filter(user=user, login_began=None)
        long_logins.update(login_began=now, login_used=now)


@receiver(post_save, sender=Classroom)
def shut_for_the_first_class(instance: Classroom, created: bool, **_: Any) -> None:
    """An operator who opens a hall that has classes has chosen that: a further one leaves it."""
    if created and not Classroom.objects.exclude(pk=instance.pk).exists():
        set_members_only(True)


@receiver(m2m_changed, sender=Classroom.teachers.through)
def shut_out_former_teachers(
    instance: Classroom | User, action: str, pk_set: set[int], **_: Any
) -> None:
    """Whoever opened an event runs it, so the class's events pass to its remaining teachers."""
    if action == "post_remove" and isinstance(instance, Classroom):
        instance.events.filter(owner__user__in=pk_set).update(owner=None)
        for user_id in pk_set:
            connections.rights_changed(user_id)


@receiver(post_delete, sender=Teacher)
def readmit_on_demotion(instance: Teacher, **_: Any) -> None:
    connections.rights_changed(instance.user_id)
