"""Turns `DATABASE_URL` and `REDIS_URL` into settings, and refuses those that don't fit together."""

import math
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

from gamehall.config.data_dir import DATABASE_FILE

SQLITE_PRAGMAS = (
    "journal_mode=WAL",
    # A commit returns once it is on the disk, so a power cut takes nothing that was acknowledged.
    "synchronous=FULL",
    # On macOS a plain fsync leaves the data in the drive's cache. Other systems ignore this.
    "fullfsync=ON",
    # What is deleted is overwritten with zeros.
    "secure_delete=ON",
)


def database_settings(
    variables: Mapping[str, str], data_dir: Path, wait_s: float
) -> dict[str, Any]:
    url = variables.get("DATABASE_URL")
    if not url:
        return {
            "ENGINE": "gamehall.database.sqlite",
            "NAME": data_dir / DATABASE_FILE,
            # A thread keeps its connection, since opening one costs more than most queries.
            "CONN_MAX_AGE": None,
            "OPTIONS": {
                "init_command": "; ".join(f"PRAGMA {each}" for each in SQLITE_PRAGMAS),
                "transaction_mode": "IMMEDIATE",
                "timeout": wait_s,
            },
        }
    if not url.startswith(("postgres://", "postgresql://")):
        raise ImproperlyConfigured("DATABASE_URL must start with postgresql://, or be unset.")
    _require("psycopg_pool", "DATABASE_URL")
    with _reading("DATABASE_URL"):
        database: dict[str, Any] = environ.Env.db_url_config(url, "gamehall.database.postgresql")
    database["CONN_HEALTH_CHECKS"] = True
    options = database.setdefault("OPTIONS", {})
    options.setdefault("connect_timeout", math.ceil(wait_s))
    options["pool"] = {
        "min_size": 2,
        "timeout": wait_s,
        # The pool's retries slow down without end; starting afresh finds a restarted server soon.
        "reconnect_timeout": wait_s,
    }
    return database


def cluster_settings(variables: Mapping[str, str]) -> tuple[str, dict[str, Any]]:
    """Return `REDIS_URL` and the channel layers. Both are empty on a single node."""
    url = variables.get("REDIS_URL", "")
    if not url:
        return "", {}
    if not url.startswith(("redis://", "rediss://")):
        raise ImproperlyConfigured("REDIS_URL must start with redis:// or rediss://, or be unset.")
    for name in ("DATABASE_URL", "GAMEHALL_SECRET_KEY"):
        if not variables.get(name):
            raise ImproperlyConfigured(f"REDIS_URL is set: set {name} too, the same on every node.")
    _require("channels_redis", "REDIS_URL")
    with _reading("REDIS_URL"):
        urlsplit(url).port  # noqa: B018
    layer = {
        "BACKEND": "channels_redis.core.RedisChannelLayer",
        "CONFIG": {
            # redis-py's default timeout is as long as the layer's blocking read, and cuts it off.
            "hosts": [{"address": url, "socket_timeout": 15, "socket_connect_timeout": 2}],
            "capacity": 10_000,
            "expiry": 10,
        },
    }
    return url, {"default": layer}


@contextmanager
def _reading(variable: str) -> Iterator[None]:
    try:
        yield
    except ValueError:
        # The error itself may quote a part of the password.
        raise ImproperlyConfigured(
            f"{variable} cannot be read. In a password, write / as %2F, ? as %3F and # as %23."
        ) from None


def _require(module: str, variable: str) -> None:
    if find_spec(module) is None:
        raise ImproperlyConfigured(f"{variable} is set: install the extra gamehall[cluster].")
