"""Slows the making of guests, and the guessing of passwords at every login, the admin's too."""

import unicodedata
from datetime import datetime
from typing import Any

from asgiref.sync import async_to_sync
from django.contrib.auth.backends import ModelBackend
from django.contrib.auth.models import User
from django.http import HttpRequest
from django.utils import timezone

from gamehall.identity.models import NEWCOMER_FOR
from gamehall.limits import RateLimit
from gamehall.limits.rates import TooMany

NAMINGS = RateLimit("names and tickets", per_minute=3000)
SIGN_UPS = RateLimit("sign-ups", per_minute=400)

CALM_ARRIVALS = RateLimit("new guests", per_minute=30)

TRIES_IN_ONE_BROWSER = RateLimit("logins in this browser", per_minute=60)
TRIES_AT_ONE_NAME = RateLimit("tries at this account", per_minute=10)
# A guesser with many guests has many shares, so an account has a bound of its own.
TRIES_AT_ONE_NAME_BY_ALL = RateLimit("tries at this account from here", per_minute=50)
PASSWORDS = RateLimit("logins", per_minute=400)


def count_new_guest(request: HttpRequest) -> datetime | None:
    """Until when the guest is a newcomer, if their address has just made many."""
    try:
        CALM_ARRIVALS.spend_for(request)
    except TooMany:
        return timezone.now() + NEWCOMER_FOR
    return None


def count_login(request: HttpRequest, username: str) -> bool:
    """Returns whether there is such an account.

    The narrowest share goes first, so that a try which it refuses costs the class nothing.
    """
    name = unicodedata.normalize("NFKC", username)[:150]
    if browser := request.META.get("CSRF_COOKIE"):
        async_to_sync(TRIES_IN_ONE_BROWSER.spend)(browser)
    TRIES_AT_ONE_NAME.spend_for(request, on=name)
    async_to_sync(TRIES_AT_ONE_NAME_BY_ALL.spend)(request.META["REMOTE_ADDR"], on=name)
    # Tries at made-up names leave the share of the real ones alone.
    is_real = User.objects.filter(username=name).exists()
    PASSWORDS.spend_for(request, on="real" if is_real else "failed")
    return is_real


class ThrottledBackend(ModelBackend):
    def authenticate(self, request: HttpRequest | None, *args: Any, **credentials: Any) -> Any:
        typed = credentials.get("username")
        if typed and not User.objects.filter(username=typed).exists():
            # A card's username is in lower case, but a child writes their name with a capital.
            credentials["username"] = typed.lower()
        is_real = request is not None and count_login(request, str(credentials.get("username")))
        user = super().authenticate(request, *args, **credentials)
        if request is not None and is_real and user is None:
            # A share that only made-up names used up would tell a stranger which names are real.
            PASSWORDS.spend_for(request, on="failed")
        return user
