"""Reads `GAMEHALL_*` variables: `env.int("JOINS_PER_MINUTE", default=600)`."""

import math
import os
import zoneinfo
from typing import Any

import environ
from django.core.exceptions import ImproperlyConfigured

_YES = ("1", "true", "on", "yes", "y", "ok")
_NO = ("0", "false", "off", "no", "n", "")


class HallEnv(environ.Env):  # type: ignore[misc]
    """Takes a value as it is written, or refuses it by name.

    django-environ alone reads `$abc` as the variable `abc`, `ture` as false and `1e3` as 13.
    """

    def get_value(
        self,
        var: str,
        cast: Any = None,
        default: Any = environ.Env.NOTSET,
        parse_default: bool = False,
    ) -> Any:
        name = f"GAMEHALL_{var}"
        if name not in os.environ:
            if default is self.NOTSET:
                raise ImproperlyConfigured(f"Set the variable {name}.")
            return self.parse_value(default, cast) if parse_default and default else default
        if cast is None and default not in (None, self.NOTSET):
            cast = type(default)
        try:
            return self.parse_value(os.environ[name], cast)
        except ValueError as error:
            raise ImproperlyConfigured(f"{name} has a bad value: {error}") from error

    @classmethod
    def parse_value(cls, value: str, cast: Any) -> Any:
        if cast is bool:
            return _parse_bool(value)
        if cast is float:
            return _parse_float(value)
        if cast is list:
            return [entry.strip() for entry in value.split(",") if entry.strip()]
        return super().parse_value(value, cast)


def time_zone(text: str) -> str:
    """A `cast` for `env`."""
    try:
        return zoneinfo.ZoneInfo(text).key
    except (zoneinfo.ZoneInfoNotFoundError, OSError) as error:
        raise ValueError(f"{text!r} is no time zone, such as Europe/Berlin") from error


def _parse_bool(text: str) -> bool:
    word = text.strip().lower()
    if word not in _YES + _NO:
        raise ValueError(f"{text!r} is neither 1 nor 0")
    return word in _YES


def _parse_float(text: str) -> float:
    number = float(text.replace(",", "."))
    if not math.isfinite(number):
        raise ValueError(f"{text!r} is not a number")
    return number


env = HallEnv()
