"""Makes `manage.py test` run pytest."""

import os
import subprocess
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from typing import Any

from django.conf import settings
from django.core.management import CommandError

BY_MODULE_IN_ORDER = ["--dist=loadfile", "--no-loadscope-reorder"]
NOT_INHERITED = {
    # The tests have settings of their own, which a process can load only once.
    "DJANGO_SETTINGS_MODULE",
    # Each of the tests' servers would compile the hall anew.
    "PYTHONDONTWRITEBYTECODE",
}


class PytestRunner:
    def __init__(self, **options: Any) -> None:
        self.flags = [f"--numprocesses={options['workers']}", *BY_MODULE_IN_ORDER]
        self.flags += ["-k", options["keyword"]] if options["keyword"] else []
        self.flags += ["-m", options["markers"]] if options["markers"] else []
        self.flags += ["--quick"] if options["quick"] else []
        self.flags += ["--exitfirst"] if options["failfast"] else []
        self.flags += ["--orm-only"] if options["orm_only"] else []

    @classmethod
    def add_arguments(cls, parser: ArgumentParser) -> None:
        parser.add_argument("-k", dest="keyword", help="Run only the tests that match.")
        parser.add_argument("-m", dest="markers", help="Run only the tests with these markers.")
        parser.add_argument("--quick", action="store_true", help="No browser and no server.")
        parser.add_argument("--workers", default="auto", help="How many processes. 0 for pdb.")
        parser.add_argument("--failfast", action="store_true", help="Stop at the first failure.")
        parser.add_argument("--orm-only", action="store_true", help="Only those that use the ORM.")

    def run_tests(self, labels: Sequence[str]) -> int:
        if settings.CHECKOUT_DIR is None:
            raise CommandError("The tests are in the repository: run them from a checkout.")
        variables = {k: v for k, v in os.environ.items() if k not in NOT_INHERITED}
        command = [sys.executable, "-m", "pytest", *self.flags, *labels]
        return subprocess.call(command, cwd=settings.CHECKOUT_DIR, env=variables)
