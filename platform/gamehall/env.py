"""Reads `GAMEHALL_*` variables: `env.int("JOINS_PER_MINUTE", default=600)`."""

from typing import Any

import environ
from django.core.exceptions import ImproperlyConfigured


class HallEnv(environ.Env):  # type: ignore[misc]
    def get_value(self, var: str, *args: Any, **kwargs: Any) -> Any:
        try:
            return super().get_value(f"GAMEHALL_{var}", *args, **kwargs)
        except ValueError as error:
            raise ImproperlyConfigured(f"GAMEHALL_{var} has a bad value: {error}") from error


env = HallEnv()
