"""How a pupil logs in."""

from typing import Any

from django.contrib.auth.models import User
from django.contrib.auth.signals import user_logged_in
from django.dispatch import receiver
from django.http import HttpRequest

from gamehall.classes.cards import digest_of
from gamehall.classes.models import Pupil


def holder_of(code: str) -> User | None:
    cards = User.objects.filter(player__pupil__card_digest=digest_of(code), is_active=True)
    return cards.first()


@receiver(user_logged_in)
def end_with_the_browser(request: HttpRequest, user: User, **_: Any) -> None:
    """Pupils share computers, and forget to log out."""
    if Pupil.objects.filter(player__user=user).exists():
        request.session.set_expiry(0)
