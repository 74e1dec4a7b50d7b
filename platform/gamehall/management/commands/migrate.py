from typing import Any

from django.core.management.commands import migrate
from django.db import DEFAULT_DB_ALIAS

from gamehall.database.errors import naming_database_errors
from gamehall.operations.migrating import guarding_migrations


class Command(migrate.Command):
    """Django's command, with the hall's guards. Every other command migrates through it."""

    def execute(self, *args: Any, **options: Any) -> None:
        if options["database"] == DEFAULT_DB_ALIAS:
            with naming_database_errors(), guarding_migrations():
                super().execute(*args, **options)
        else:
            # This is the temporary copy of a backup that is being restored.
            super().execute(*args, **options)
