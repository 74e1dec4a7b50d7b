from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import connection

from gamehall.config.data_dir import KEY_FILE, lock_data_dir, write_to_disk
from gamehall.database.errors import naming_database_errors
from gamehall.env import env
from gamehall.operations.backups.restoring import prepare, put_in_place
from gamehall.operations.backups.unpacking import BadBackup
from gamehall.operations.contents import table_names


class Command(BaseCommand):
    help = "Fill an empty data folder or an empty PostgreSQL database from a backup."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="What `backup` wrote.")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        with lock_data_dir(settings.DATA_DIR), naming_database_errors():
            try:
                secret_key = _fill_from(file)
            except BadBackup as error:
                raise CommandError(f"Cannot restore {file}. {error}") from error
            except OSError as error:
                raise CommandError(f"Cannot restore {file}: {error.strerror}.") from error
            if not env.str("SECRET_KEY", default=""):
                write_to_disk(settings.DATA_DIR / KEY_FILE, secret_key)
            elif secret_key != settings.SECRET_KEY:
                self.stderr.write(
                    "GAMEHALL_SECRET_KEY is not the backup's key. Until it is, guests lose their "
                    "history and accounts must log in again."
                )
        self.stdout.write(f"Restored {file}.")


def _fill_from(backup: Path) -> str:
    """Returns the backup's secret key."""
    if table_names(connection):
        raise CommandError("This database is not empty. Restore into a new folder or database.")
    with TemporaryDirectory() as folder:
        unpacked = prepare(backup, Path(folder))
        put_in_place(unpacked.database)
    return unpacked.secret_key
