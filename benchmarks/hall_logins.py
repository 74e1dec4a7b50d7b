"""Sixty logins at once, beside the same hall with Django's default hasher, PBKDF2."""

import tempfile
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks.hall_pupils import at_once, at_the_login_page, log_in, make_accounts
from benchmarks.harness import Row, alternate, pinned_hall

PUPILS = 60
PBKDF2_SETTINGS = """
from gamehall.settings import *
PASSWORD_HASHERS = ["django.contrib.auth.hashers.PBKDF2PasswordHasher"]
"""


def seconds_to_log_in(hall: Any) -> float:
    clients = at_the_login_page(hall, PUPILS)
    began = time.monotonic()
    at_once(log_in, clients)
    return time.monotonic() - began


def run() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "pbkdf2_settings.py").write_text(PBKDF2_SETTINGS)
        env = {"DJANGO_SETTINGS_MODULE": "pbkdf2_settings", "PYTHONPATH": folder}
        with pinned_hall() as hall, pinned_hall(env=env) as with_pbkdf2:
            for each in (hall, with_pbkdf2):
                make_accounts(each, PUPILS)
            ours, theirs = alternate(
                partial(seconds_to_log_in, hall), partial(seconds_to_log_in, with_pbkdf2)
            )
    yield Row(f"{PUPILS} logins at once on one core", "s", ours, "with PBKDF2", theirs)
