"""Log lines on stderr, as text or JSON."""

from typing import Any

from pythonjsonlogger.core import RESERVED_ATTRS

LINE = "%(asctime)s %(levelname)s %(name)s %(message)s"


def logging_settings(*, level: str, as_json: bool) -> dict[str, Any]:
    formatter: dict[str, Any] = {"format": LINE}
    if as_json:
        formatter = {
            "()": "pythonjsonlogger.json.JsonFormatter",
            "fmt": LINE,
            # Django attaches the request, whose query string may hold a secret.
            "reserved_attrs": [*RESERVED_ATTRS, "request"],
        }
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"line": formatter},
        "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "line"}},
        "root": {"handlers": ["stderr"], "level": "WARNING"},
        "loggers": {
            "gamehall": {"level": level.upper()},
            "django": {"handlers": [], "level": "WARNING"},
            # A refused request is the client's business, and must not let it fill the log.
            "django.request": {"level": "ERROR"},
        },
    }
