"""Turns `DATABASE_URL` and `REDIS_URL` into settings, and refuses those that don't fit together."""

from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import environ
from django.core.exceptions import ImproperlyConfigured


def database_settings(
    variables: Mapping[str, str], data_dir: Path, wait_s: float
) -> dict[str, Any]:
    url = variables.get("DATABASE_URL")
    if not url:
        return {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": data_dir / "gamehall.sqlite3",
            "OPTIONS": {
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL",
                "transaction_mode": "IMMEDIATE",
                "timeout": wait_s,
            },
        }
    if not url.startswith(("postgres://", "postgresql://")):
        raise ImproperlyConfigured("DATABASE_URL must start with postgresql://, or be unset.")
    _require("psycopg_pool", "DATABASE_URL")
    database: dict[str, Any] = environ.Env.db_url_config(url)
    database["CONN_HEALTH_CHECKS"] = True
    database.setdefault("OPTIONS", {})["pool"] = {
        "min_size": 2,
        "max_size": 20,
        "timeout": wait_s,
        # The pool's retries slow down without end; starting afresh finds a restarted server soon.
        "reconnect_timeout": wait_s,
    }
    if variables.get("REDIS_URL"):
        # A node that is paused inside a transaction must not keep its locks from the others.
        limit = f"-c idle_in_transaction_session_timeout={wait_s}s"
        database["OPTIONS"].setdefault("options", limit)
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


def _require(module: str, variable: str) -> None:
    if find_spec(module) is None:
        raise ImproperlyConfigured(f"{variable} is set: install the extra gamehall[cluster].")
