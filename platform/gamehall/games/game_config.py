"""What a game tells the hall about itself: its app config is a `GameConfig`."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from gamehall.games.feature_config import (
    FeatureConfig,
    features,
    installed_features,
    started_features,
)

if TYPE_CHECKING:
    from argparse import ArgumentParser

    from django.urls import URLPattern
    from django_stubs_ext import StrOrPromise

    from gamehall.games.simulation import Simulator
    from gamehall.identity.models import Player
    from gamehall.live.room import Room
    from gamehall.night.stages import Stage
    from gamehall.results.boards import Board
    from gamehall.web import AsgiApp


class GameConfig(FeatureConfig):
    """Subclass this in `<app>/apps.py`, with `default = True`. `<app>/urls.py` is served at `/`.

    Only `title`, `tagline` and `url` are required. `FeatureConfig` has further hooks.
    """

    title: ClassVar[StrOrPromise]
    tagline: ClassVar[StrOrPromise]
    url: ClassVar[str]
    art: ClassVar[str] = ""
    """The static path of a 16:9 picture for the lobby."""
    theme: ClassVar[str] = ""
    """An accent of hall.css: `amber`, `mint` or `magenta`."""
    any_origin: ClassVar[Sequence[str]] = ()
    """Prefixes of paths that read no cookie, and that a page of any origin may call."""

    # What it serves

    def room_kinds(self) -> Sequence[type[Room]]:
        return ()

    async def player_of_token(self, token: str) -> int | None:
        """The id of the player behind a bearer token of the game's own, if it is one and has one.

        A members-only hall lets such a token into the game's mounts, and its sockets as `token`.
        """
        return None

    def imports(self) -> Mapping[str, str]:
        """Its own entries for the import map: a static path by the name that scripts import."""
        return {}

    # Routes that `urls.py` cannot hold. Most games have none.

    def mounts(self) -> Mapping[str, AsgiApp]:
        """ASGI applications that take HTTP requests by path prefix, ahead of Django."""
        return {}

    def claims(self) -> Mapping[re.Pattern[str], AsgiApp]:
        """Like `mounts`, but by a pattern for the whole path, and ahead of every game's mounts."""
        return {}

    def fallback_urls(self) -> Sequence[URLPattern]:
        """Routes tried after all others, but before the lobby. Asked after `configure`."""
        return ()

    # Its flags

    def add_serve_arguments(self, parser: ArgumentParser) -> None:
        """Add the game's flags to `serve`."""

    def configure(self, options: Mapping[str, Any]) -> None:
        """Take those flags, or raise `ImproperlyConfigured` with one line that says what is wrong.

        Called once before `start`. Servers other than `serve` pass the flags' defaults.
        """

    # What the hall shows of it

    def boards(self) -> Sequence[Board]:
        return ()

    def stage(self) -> Stage | None:
        """Its part in a game night, if it has one."""
        return None

    def stages(self) -> Mapping[str, Stage]:
        """In place of `stage`, for a game that has several: each by its mode, which is stored."""
        stage = self.stage()
        return {"classic": stage} if stage else {}

    def simulation(self) -> Simulator | None:
        """Its part in the bot workshop, if it has one."""
        return None

    def resume_url(self, player: Player) -> str:
        """Where a player's unfinished game is, if they have one. The lobby's card leads there."""
        return ""

    def running_games(self, player_ids: Collection[int]) -> Mapping[int, str]:
        """By player id, the address of a game outside any event whose clock runs on without them.

        An event asks before it takes them away from it, and offers the way back.
        """
        return {}

    def pause_games(self, player_ids: Collection[int]) -> None:
        """A focus keeps these players out: stop what would run on against them outside any room.

        Every node calls this in a thread, every few seconds for as long as that holds.
        """

    async def playing(self) -> int:
        """How many people are playing now, on all nodes."""
        from gamehall.live import rooms

        listings = [await rooms.list(kind.kind) for kind in self.room_kinds()]
        return sum(room.people for listing in listings for room in listing)

    def gauges(self) -> Mapping[str, float]:
        """Figures of this process for the admin and `/metrics`, such as `engines_alive`."""
        return {}

    def problems(self) -> Sequence[str]:
        """What the operator should fix, a sentence each, for the admin. Called in a thread."""
        return ()


def installed_games() -> list[GameConfig]:
    return [config for config in installed_features() if isinstance(config, GameConfig)]


def started_games() -> list[GameConfig]:
    return [config for config in started_features() if isinstance(config, GameConfig)]


def games() -> list[GameConfig]:
    return [config for config in features() if isinstance(config, GameConfig)]
