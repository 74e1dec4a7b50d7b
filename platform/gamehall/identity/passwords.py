"""Password hashing, which takes a whole core while it runs, and so has a queue."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from django.contrib.auth import HASH_SESSION_KEY, hashers
from django.contrib.auth.models import User
from django.db.models.signals import pre_save
from django.dispatch import receiver

from gamehall.database import release_connection
from gamehall.identity.models import LoginSession
from gamehall.identity.sessions import SessionStore

T = TypeVar("T")

HASHES_AT_ONCE = min(max((os.cpu_count() or 1) - 1, 1), 4)
"""One core is left to the event loop."""

_hashing = ThreadPoolExecutor(HASHES_AT_ONCE, "hashing")


def _in_turn(work: Callable[..., T], *args: Any, **kwargs: Any) -> T:
    # A class that is logging in must not hold every pooled connection while it waits.
    release_connection()
    return _hashing.submit(work, *args, **kwargs).result()


class Argon2Hasher(hashers.Argon2PasswordHasher):
    """Argon2id at OWASP's parameters: 19 MiB, two passes, one lane."""

    memory_cost = 19 * 1024
    time_cost = 2
    parallelism = 1

    def encode(self, password: str, salt: str) -> str:
        return _in_turn(super().encode, password, salt)

    def verify(self, password: str, encoded: str) -> bool:
        return _in_turn(super().verify, password, encoded)


class PBKDF2Hasher(hashers.PBKDF2PasswordHasher):
    """Reads a stored password until its next login, when Django hashes it anew."""

    def encode(self, password: str, salt: str, iterations: int | None = None) -> str:
        return _in_turn(super().encode, password, salt, iterations)


@receiver(pre_save, sender=User)
def keep_sessions_through_rehash(instance: User, update_fields: Any, **_: Any) -> None:
    """A session is tied to the stored hash, so a new hash would log out the other devices."""
    # Django saves a rehash by itself, and clears `_password` to tell it from a new password.
    is_rehash = update_fields == {"password"} and instance._password is None  # type: ignore[attr-defined]
    if not is_rehash or not instance.has_usable_password():
        return
    keep_sessions(User.objects.get(pk=instance.pk), instance)


def keep_sessions(before: User, after: User) -> None:
    """Have an account's logins outlast the change of its stored hash."""
    sessions = LoginSession.objects.filter(user=after)
    for key, stored in list(sessions.values_list("session_key", "session_data")):
        data = SessionStore().decode(stored)
        if data.get(HASH_SESSION_KEY) == before.get_session_auth_hash():
            data[HASH_SESSION_KEY] = after.get_session_auth_hash()
            sessions.filter(session_key=key).update(session_data=SessionStore().encode(data))
