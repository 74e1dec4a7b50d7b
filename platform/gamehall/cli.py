"""The `gamehall` console script: Django's commands, with `--data-dir` on every one."""

import argparse
import io
import os
import sys

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Names come in any script, which the default for a file on Windows cannot hold.
        sys.stdout.reconfigure(encoding="utf-8")
    # The settings depend on the data folder, so this flag is read before Django loads them.
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--data-dir")
    known, rest = parser.parse_known_args()
    if known.data_dir:
        os.environ["GAMEHALL_DATA_DIR"] = known.data_dir
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "gamehall.settings")
    try:
        # Left to itself, Django swallows an error in the settings and then fails obscurely.
        settings.INSTALLED_APPS  # noqa: B018
        execute_from_command_line([sys.argv[0], *rest])
    except ImproperlyConfigured as error:
        sys.exit(str(error))
