from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from gamehall.operations.backups import write_backup


class Command(BaseCommand):
    help = "Write the whole hall to one file. The server may go on running."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="A new file, such as hall.zip.")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            write_backup(file)
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from error
        self.stdout.write(f"Wrote {file}. It holds the secret key, so keep it private.")
