from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from dogs.options import read_config


class Command(BaseCommand):
    help = "Name every fault in a dogs config file, and warn of likely mistakes."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        config = read_config(file)
        for severity, findings in (("error", config.faults), ("warning", config.warnings)):
            for finding in findings:
                self.stdout.write(f"{file}: {severity}: {finding}")
        if config.faults:
            raise CommandError(f"{len(config.faults)} fault(s) in {file}")
        self.stdout.write(f"{len(config.towns)} map(s) can be played: {', '.join(config.towns)}")
