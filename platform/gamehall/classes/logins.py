"""How pupils and teachers log in, and for how long."""

from typing import Any

from django.contrib.auth.models import User
from django.contrib.auth.signals import user_logged_in
from django.db.models.signals import post_save
from django.dispatch import receiver
from django.utils import timezone

from gamehall.classes.cards import digest_of
from gamehall.classes.membership import is_teacher
from gamehall.classes.models import Pupil, Teacher
from gamehall.identity.models import LoginSession
from gamehall.identity.players import find_guest


def holder_of(code: str) -> User | None:
    cards = User.objects.filter(player__pupil__card_digest=digest_of(code), is_active=True)
    return cards.first()


@receiver(user_logged_in)
def keep_login_short(request: Any, user: User, **_: Any) -> None:
    """Pupils, teachers and staff use shared computers, and forget to log out."""
    is_pupil = Pupil.objects.filter(player__user=user).exists()
    if is_pupil or user.is_staff or is_teacher(user):
        request.session.begin_short_login()
        # A guest has only this cookie, and would lose their history when the browser closes.
        if is_pupil or find_guest(request) is None:
            request.session.set_expiry(0)


@receiver(post_save, sender=Teacher)
@receiver(post_save, sender=User)
def shorten_logins_on_promotion(instance: Teacher | User, **_: Any) -> None:
    user, now = instance if isinstance(instance, User) else instance.user, timezone.now()
    if isinstance(instance, Teacher) or user.is_staff or user.is_superuser:
        long_logins = LoginSession.objects.filter(user=user, login_began=None)
        long_logins.update(login_began=now, login_used=now)
