"""Makes `manage.py test` run pytest."""

import os
import subprocess
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from typing import Any

from django.conf import settings
from django.core.management import CommandError


class PytestRunner:
    def __init__(self, **options: Any) -> None:
        self.flags = ["-k", options["keyword"]] if options["keyword"] else []
        self.flags += ["--exitfirst"] if options["failfast"] else []
        self.flags += ["--orm-only"] if options["orm_only"] else []

    @classmethod
    def add_arguments(cls, parser: ArgumentParser) -> None:
        parser.add_argument("-k", dest="keyword", help="Run only the tests that match.")
        parser.add_argument("--failfast", action="store_true", help="Stop at the first failure.")
        parser.add_argument("--orm-only", action="store_true", help="Only those that use the ORM.")

    def run_tests(self, labels: Sequence[str]) -> int:
        if settings.CHECKOUT_DIR is None:
            raise CommandError("The tests are in the repository: run them from a checkout.")
        # The tests have settings of their own, which a process can load only once.
        variables = {k: v for k, v in os.environ.items() if k != "DJANGO_SETTINGS_MODULE"}
        command = [sys.executable, "-m", "pytest", *self.flags, *labels]
        return subprocess.call(command, cwd=settings.CHECKOUT_DIR, env=variables)
