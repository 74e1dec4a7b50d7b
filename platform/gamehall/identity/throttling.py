"""Slows the making of guests, and the guessing of passwords at every login, the admin's too."""

from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.http import HttpRequest

from gamehall.limits import RateLimit

# A whole class shares one address, so the tight limit is for one name from it.
TRIES_AT_ONE_NAME = RateLimit("tries at this account", per_minute=10)
PASSWORDS = RateLimit("logins", per_minute=400)
NAMINGS = RateLimit("names and tickets", per_minute=3000)


class ThrottledBackend(ModelBackend):
    def authenticate(self, request: HttpRequest | None, *args: Any, **credentials: Any) -> Any:
        if request is not None:
            PASSWORDS.spend_for(request)
            TRIES_AT_ONE_NAME.spend_for(request, on=str(credentials.get("username"))[:150])
        return super().authenticate(request, *args, **credentials)
