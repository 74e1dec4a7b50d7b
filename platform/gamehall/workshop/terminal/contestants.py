"""The bots that a command line names."""

from dataclasses import dataclass
from pathlib import Path

from django.core.management import CommandError

from gamehall.refusal import Refused
from gamehall.teams import HOUSE_LEVELS
from gamehall.workshop.sources import MAX_FILE_BYTES, decode_source
from gamehall.workshop.terminal.programs import Program, PythonProgram


@dataclass(frozen=True)
class Contestant:
    """A Python file's `source`, a `command`, or the house's bot of a `level`."""

    name: str
    source: str = ""
    command: str = ""
    level: int | None = None

    def start(self, seed: int, turn_limit_s: float) -> Program:
        """Not for a house bot, which plays in the game's own process."""
        if self.command:
            return Program(self.command, turn_limit_s)
        return PythonProgram(self.source, seed, turn_limit_s)


HOUSE = {level: Contestant(f"house:{level}", level=level) for level in HOUSE_LEVELS}


def read_contestant(text: str) -> Contestant:
    """From `bot.py`, `house:3` or `command:node bot.js`."""
    if text.startswith("house:"):
        by_name = {bot.name: bot for bot in HOUSE.values()}
        if text not in by_name:
            raise CommandError(f"There is no {text}. Choose from {', '.join(by_name)}.")
        return by_name[text]
    if text.startswith("command:"):
        if not (command := text.removeprefix("command:").strip()):
            raise CommandError('Put a command after the colon, as in "command:node bot.js".')
        return Contestant(text, command=command)
    return read_file(Path(text))


def read_file(path: Path) -> Contestant:
    try:
        with path.open("rb") as file:
            return Contestant(str(path), decode_source(file.read(MAX_FILE_BYTES + 1)))
    except OSError as error:
        raise CommandError(f"Cannot read {path}: {error.strerror}.") from error
    except Refused as refusal:
        raise CommandError(f"{path}: {refusal.message}") from refusal
