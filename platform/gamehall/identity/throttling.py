"""Slows the guessing of passwords, at the players' login and the admin's alike."""

from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.http import HttpRequest

from gamehall.limits import RateLimit

# A whole class shares one address, so the tight limit is for one name from it.
TRIES_AT_ONE_NAME = RateLimit("tries at this account", per_minute=10)
PASSWORDS = RateLimit("logins", per_minute=400)


class ThrottledBackend(ModelBackend):
    def authenticate(self, request: HttpRequest | None, *args: Any, **credentials: Any) -> Any:
        if request is not None:
            PASSWORDS.spend_for(request)
            TRIES_AT_ONE_NAME.spend_for(request, on=str(credentials.get("username"))[:150])
        return super().authenticate(request, *args, **credentials)
