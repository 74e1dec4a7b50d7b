from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser

from gamehall.config.data_dir import KEY_FILE, lock_data_dir, write_key
from gamehall.env import env
from gamehall.operations.backups.archive import restore_backup
from gamehall.operations.migrating import naming_database_errors


class Command(BaseCommand):
    help = "Fill an empty data folder or an empty PostgreSQL database from a backup."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="What `backup` wrote.")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        with lock_data_dir(settings.DATA_DIR), naming_database_errors():
            try:
                secret_key = restore_backup(file)
            except OSError as error:
                raise CommandError(f"Cannot restore {file}: {error.strerror}.") from error
            if not env.str("SECRET_KEY", default=""):
                write_key(settings.DATA_DIR / KEY_FILE, secret_key)
            elif secret_key != settings.SECRET_KEY:
                self.stderr.write(
                    "GAMEHALL_SECRET_KEY is not the backup's key. Until it is, guests lose their "
                    "history and accounts must log in again."
                )
        self.stdout.write(f"Restored {file}.")
