"""The `gamehall` console script: Django's commands, with `--data-dir` on every one."""

import argparse
import gc
import io
import os
import sys
from importlib.metadata import version

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import BaseCommand, ManagementUtility

NEED_THE_DATABASE = {
    "createcachetable",
    "dbshell",
    "dumpdata",
    "flush",
    "loaddata",
    "remove_stale_contenttypes",
    "shell",
}
"""Django's commands that need it and don't say so by `requires_migrations_checks`."""


class Commands(ManagementUtility):
    def fetch_command(self, subcommand: str) -> BaseCommand:
        """Where Django would warn that a command's database is not migrated, it is migrated."""
        from gamehall.operations.migrating import prepare_database

        command = super().fetch_command(subcommand)
        command.requires_migrations_checks |= subcommand in NEED_THE_DATABASE
        if command.requires_migrations_checks:
            command.check_migrations = prepare_database  # type: ignore[method-assign]
        return command


def set_up_django() -> None:
    """What this loads stays for good, so the garbage collector would only search it in vain."""
    gc.disable()
    try:
        django.setup()
        gc.freeze()
    finally:
        gc.enable()


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Names come in any script, which the default for a file on Windows cannot hold.
        sys.stdout.reconfigure(encoding="utf-8")
    # The settings depend on the data folder, so this flag is read before Django loads them.
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--data-dir")
    known, rest = parser.parse_known_args()
    if rest in (["version"], ["--version"]):
        # Django would give its own.
        print(version("gamehall"))
        return
    if known.data_dir:
        os.environ["GAMEHALL_DATA_DIR"] = known.data_dir
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "gamehall.settings")
    try:
        # Left to itself, Django swallows an error in the settings and then fails obscurely.
        set_up_django()
        Commands([sys.argv[0], *rest]).execute()
    except ImproperlyConfigured as error:
        sys.exit(str(error))
