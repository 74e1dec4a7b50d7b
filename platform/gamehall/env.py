"""Reads `GAMEHALL_*` variables: `env.int("JOINS_PER_MINUTE", default=600)`.

The functions here are casts for values that have a range: `env("KEEP_DAYS", cast=days, default=7)`.
"""

import math
import os
import zoneinfo
from ipaddress import ip_network
from pathlib import Path
from typing import Any

import environ
from django.core.exceptions import ImproperlyConfigured

_YES = environ.Env.BOOLEAN_TRUE_STRINGS
_NO = ("0", "false", "off", "no", "n", "")
_MAX_DAYS = 100_000
"""Dates that lie much further from today cannot be computed."""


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


def positive(text: str) -> int:
    """Refuses 0, which an operator may take for "no limit" where it means "none"."""
    if (number := int(text)) < 1:
        raise ValueError(f"{text!r} is less than 1")
    return number


def days(text: str) -> int:
    """How long something is kept."""
    if not 1 <= (number := int(text)) <= _MAX_DAYS:
        raise ValueError(f"{text!r} is not from 1 to {_MAX_DAYS} days")
    return number


def seconds(text: str) -> float:
    if (number := _parse_float(text)) <= 0:
        raise ValueError(f"{text!r} is not more than 0 seconds")
    return number


def folder(text: str) -> Path:
    """Refuses an empty path, which would stand for whatever folder a command is run in."""
    if not text.strip():
        raise ValueError("it is empty")
    return Path(text)


def networks(text: str) -> list[str]:
    entries: list[str] = HallEnv.parse_value(text, list)
    for entry in entries:
        ip_network(entry)
    return entries


def time_zone(text: str) -> str:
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
