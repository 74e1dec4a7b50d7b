"""Brings the database up to date, for the commands that may be a host's first."""

from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection

MIGRATION_LOCK = int.from_bytes(b"gamehall")


def migrate() -> None:
    """Of nodes that start together, one migrates while the others wait."""
    try:
        if connection.vendor == "postgresql":
            connection.cursor().execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
        if connection.vendor == "postgresql":
            connection.cursor().execute("SELECT pg_advisory_unlock(%s)", [MIGRATION_LOCK])
    except DatabaseError as error:
        name, cause = connection.settings_dict["NAME"], str(error).partition("\n")[0]
        raise CommandError(f"Cannot use the database {name}: {cause}") from error
    connection.close()
