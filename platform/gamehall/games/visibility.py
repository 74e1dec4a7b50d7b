"""Which apps the hall shows: `GAMEHALL_GAMES` decides at the start, and a superuser later."""

from django.apps import AppConfig
from django.conf import settings


def package_of(config: AppConfig) -> str:
    """The same for a game and its further apps."""
    return config.name.partition(".")[0]


class Visibility:
    def __init__(self) -> None:
        self.switched_off: frozenset[str] = frozenset()
        """The packages that a superuser has hidden. They stay started, so they can come back."""

    def is_started(self, config: AppConfig) -> bool:
        return config.name not in settings.HIDDEN_APPS

    def is_shown(self, config: AppConfig) -> bool:
        return self.is_started(config) and package_of(config) not in self.switched_off


visibility = Visibility()
