"""Which apps are installed for the games.

A game that `GAMEHALL_GAMES` leaves out is installed all the same, and only hidden, since its tables
point to players. That holds for the hall's own games, and for those that the data folder lists.
"""

from collections.abc import Iterable
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

OWN_GAMES = ["dogs", "chess_app", "maze"]
GAMES_FILE = "games_with_tables"


def with_extra_apps(games: list[str]) -> list[str]:
    """A game's package may list further apps of its own as `EXTRA_APPS`."""
    packages = dict.fromkeys(import_module(_package(game)) for game in games)
    return [*games, *(app for each in packages for app in getattr(each, "EXTRA_APPS", ()))]


def hidden_apps(shown_apps: list[str], data_dir: Path) -> list[str]:
    # An entry of INSTALLED_APPS may name the app's config, as in `dogs.apps.DogsConfig`.
    shown = {entry.partition(".apps.")[0] for entry in shown_apps}
    known = dict.fromkeys([*OWN_GAMES, *_remembered(data_dir)])
    present = [game for game in known if find_spec(_package(game))]
    return [app for app in with_extra_apps(present) if app not in shown]


def remember_games(names: Iterable[str], data_dir: Path) -> None:
    if new := sorted(set(names) - {*OWN_GAMES, *_remembered(data_dir)}):
        with (data_dir / GAMES_FILE).open("a", encoding="utf-8") as file:
            file.writelines(f"{name}\n" for name in new)


def _remembered(data_dir: Path) -> list[str]:
    file = data_dir / GAMES_FILE
    return file.read_text(encoding="utf-8").split() if file.is_file() else []


def _package(app: str) -> str:
    return app.partition(".")[0]
