from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from gamehall.database.errors import naming_database_errors
from gamehall.operations.backups.archive import write_backup
from gamehall.operations.backups.folder import back_up, back_up_daily


class Command(BaseCommand):
    help = "Write the whole hall to one file. The server may go on running."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        target = parser.add_mutually_exclusive_group(required=True)
        target.add_argument("file", type=Path, nargs="?", help="A new file, such as hall.zip.")
        target.add_argument(
            "--daily",
            action="store_true",
            help="Make today's backup in the backups folder, if it has none. A server runs this.",
        )
        target.add_argument("--now", action="store_true", help="Add one to the backups folder.")

    @naming_database_errors()
    def handle(self, *args: Any, file: Path | None, **options: Any) -> None:
        if options["now"]:
            back_up("manual")
        elif file is None:
            back_up_daily()
        elif file.exists():
            raise CommandError(f"{file} exists already. Choose another name.")
        else:
            write_backup(file)
            self.stdout.write(f"Wrote {file}. It holds the secret key, so keep it private.")
