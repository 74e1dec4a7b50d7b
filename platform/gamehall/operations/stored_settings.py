"""Has every node follow the language, time zone and games that are stored in `HallSettings`.

A variable wins over what is stored. Who may come in is the business of `gamehall.access.gate`.
"""

from typing import Any

from django.conf import settings
from django.utils import timezone

from gamehall.access.gate import TABLE
from gamehall.access.revocation import connections
from gamehall.database import in_database
from gamehall.env import env
from gamehall.games.visibility import visibility
from gamehall.identity.models import HallSettings
from gamehall.live import rooms
from gamehall.periodic import attempt_soon

VARIABLES = {"hidden_games": "GAMES", "language": "LANGUAGE", "time_zone": "TIME_ZONE"}
"""The variable that wins over each field."""
_LANGUAGE_AT_START, _TIME_ZONE_AT_START = settings.DEFAULT_LANGUAGE, settings.TIME_ZONE


def variable_over(field: str) -> str:
    """The name of the variable that overrules this field, if it is set."""
    is_set = env.str(VARIABLES[field], default=None) is not None
    return f"GAMEHALL_{VARIABLES[field]}" if is_set else ""


def store_settings(**fields: Any) -> None:
    """They hold in this process when this returns, and in the others a moment later."""
    HallSettings.objects.update_or_create(pk=HallSettings.ONLY_ROW, defaults=fields)
    apply_stored_settings()
    rooms.changes.announce(TABLE, HallSettings.ONLY_ROW)


def apply_stored_settings() -> None:
    row = HallSettings.objects.filter(pk=HallSettings.ONLY_ROW).first() or HallSettings()
    stored = {field: getattr(row, field) for field in VARIABLES if not variable_over(field)}
    visibility.switched_off = frozenset(stored.get("hidden_games", ()))
    is_spoken = stored.get("language") in dict(settings.LANGUAGES)
    settings.DEFAULT_LANGUAGE = stored["language"] if is_spoken else _LANGUAGE_AT_START
    _use_time_zone(stored.get("time_zone") or _TIME_ZONE_AT_START)


async def follow_stored_settings() -> None:
    """A server also calls this every few seconds, since a change may be lost between nodes."""
    await in_database(apply_stored_settings)
    connections.check_reach()


def _use_time_zone(name: str) -> None:
    """`timezone.activate` would hold for one request, and not for a room that records a result."""
    if name != settings.TIME_ZONE:
        settings.TIME_ZONE = name
        timezone.get_default_timezone.cache_clear()  # type: ignore[attr-defined]


rooms.changes.listen(TABLE, lambda _: attempt_soon(follow_stored_settings))
