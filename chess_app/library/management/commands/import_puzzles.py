from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from chess_app.library.files import lines_of
from chess_app.library.importing import Tally, import_rows, remove_imported
from chess_app.library.rules.rows import Row, parse_rows
from gamehall.database import OUTAGES
from gamehall.env import positive
from gamehall.refusal import Refused

GO_ON = "Run the same command again to go on."
REPORT_EVERY = 100_000


class Command(BaseCommand):
    help = "Add the puzzles of lichess's file to the chess library. The hall may be running."
    requires_system_checks = ()
    requires_migrations_checks = True

    def add_arguments(self, parser: CommandParser) -> None:
        either = parser.add_mutually_exclusive_group(required=True)
        either.add_argument("file", nargs="?", type=Path, help="The .csv.zst, or the .csv in it.")
        either.add_argument("--remove", action="store_true", help="Remove all imported puzzles.")
        parser.add_argument("--most", type=positive, metavar="N", help="Only the file's first N.")

    def handle(self, *args: Any, file: Path | None, most: int | None, **options: Any) -> None:
        try:
            if file:
                self._import(file, most)
            elif most:
                raise CommandError("--remove removes all imported puzzles, and takes no --most.")
            else:
                self.stdout.write(f"Removed {_puzzles(remove_imported())}.")
        except Refused as refusal:
            raise CommandError(refusal.message) from None
        except KeyboardInterrupt:
            raise CommandError(f"Interrupted. {GO_ON}", returncode=130) from None
        except OUTAGES as error:
            raise CommandError(f"The database cannot be used: {error}. {GO_ON}") from None
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from None

    def _import(self, path: Path, most: int | None) -> None:
        tally = Tally()
        with path.open("rb") as file:
            rows = parse_rows(lines_of(file))
            try:
                while self._import_part(rows, tally, most):
                    self.stderr.write(f"{tally.good:,} so far...", style_func=str)
            finally:
                self._report(tally)
        if not tally.good:
            raise CommandError("The file holds no puzzle that can be used.")

    def _import_part(self, rows: Iterator[Row], tally: Tally, most: int | None) -> bool:
        """Whether more may follow."""
        until = tally.good + REPORT_EVERY
        import_rows(rows, tally, min(until, most or until))
        return tally.good == until != most

    def _report(self, tally: Tally) -> None:
        self.stdout.write(f"Took {_puzzles(tally.taken)}.")
        if tally.known:
            self.stdout.write(f"Skipped {tally.known}: The library has them already.")
        for reason, count, line in tally.faults():
            self.stdout.write(f"Skipped {count}: {reason}, first in line {line}.")


def _puzzles(count: int) -> str:
    return f"{count} puzzle{'' if count == 1 else 's'}"
