"""Log lines on stderr or in a file, as text or JSON."""

import logging
from dataclasses import dataclass
from logging.config import dictConfig
from pathlib import Path
from typing import Any

from django.core.exceptions import ImproperlyConfigured
from pythonjsonlogger.core import RESERVED_ATTRS

LINE = "%(asctime)s %(levelname)s %(name)s %(message)s"
ALIKE_PER_MINUTE = 10
LOG_FILE = "gamehall.log"
MAX_LOG_BYTES = 1024 * 1024


@dataclass
class _Minute:
    ends_at: float
    count: int = 0


class RepeatFilter(logging.Filter):
    """Lets a few warnings or errors of one kind through in a minute, so no client fills the log.

    A kind is a place in the code and a type of exception, neither of which a client can make up.
    """

    def __init__(self) -> None:
        super().__init__()
        self._minutes: dict[tuple[object, ...], _Minute] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        if record.levelno < logging.WARNING:
            return True
        kind = record.name, record.pathname, record.lineno, record.exc_info and record.exc_info[0]
        minute = self._minutes.get(kind)
        if minute is None or not 0 < minute.ends_at - record.created <= 60:
            if minute is not None and minute.count > ALIKE_PER_MINUTE:
                left_out = minute.count - ALIKE_PER_MINUTE
                record.msg = f"{record.msg} ({left_out} earlier lines like this were left out)"
            minute = self._minutes[kind] = _Minute(record.created + 60)
        minute.count += 1
        return minute.count <= ALIKE_PER_MINUTE


def log_to_file(logging_setting: dict[str, Any], data_dir: Path) -> None:
    """In place of stderr. It changes the setting, which Django applies again for a server."""
    logging_setting["handlers"]["lines"] |= {
        "class": "logging.handlers.RotatingFileHandler",
        "filename": data_dir / LOG_FILE,
        "maxBytes": MAX_LOG_BYTES,
        "backupCount": 1,
        "encoding": "utf-8",
    }
    dictConfig(logging_setting)


def logging_settings(*, level: str, as_json: bool) -> dict[str, Any]:
    if level.upper() not in logging.getLevelNamesMapping():
        raise ImproperlyConfigured("GAMEHALL_LOG_LEVEL must be DEBUG, INFO, WARNING or ERROR.")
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
        "filters": {"repeats": {"()": RepeatFilter}},
        "handlers": {
            "lines": {
                "class": "logging.StreamHandler",
                "formatter": "line",
                "filters": ["repeats"],
            }
        },
        "root": {"handlers": ["lines"], "level": "WARNING"},
        "loggers": {
            "gamehall": {"level": level.upper()},
            "django": {"handlers": [], "level": "WARNING"},
            # A refused request is the client's business.
            "django.request": {"level": "ERROR"},
            # The hall has its own lines for those that an operator can mend: see web/errors.py.
            "django.security": {"level": "CRITICAL"},
        },
    }
