"""What a game tells the hall about itself: its app config is a `GameConfig`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from django.apps import AppConfig, apps

if TYPE_CHECKING:
    from argparse import ArgumentParser

    from django.urls import URLPattern

    from gamehall.identity.models import Player
    from gamehall.live.room import Room
    from gamehall.night.stages import Stage
    from gamehall.results.boards import Board
    from gamehall.sockets.consumer import SocketIOConsumer
    from gamehall.web import AsgiApp


class GameConfig(AppConfig):
    """Subclass this in `<app>/apps.py`, with `default = True`. `<app>/urls.py` is served at `/`.

    Only `title`, `tagline` and `url` are required. The hooks are methods so that they can import
    the game's models, which `apps.py` cannot do at its top.
    """

    default = False

    title: ClassVar[str]
    tagline: ClassVar[str]
    url: ClassVar[str]
    art: ClassVar[str] = ""
    """The static path of a 16:9 picture for the lobby."""
    theme: ClassVar[str] = ""
    """An accent of hall.css: `amber`, `mint` or `magenta`."""

    # What it serves

    def room_kinds(self) -> Sequence[type[Room]]:
        return ()

    def sockets(self) -> Mapping[str, type[SocketIOConsumer]]:
        """Socket.IO endpoints by path, such as `/socket.io/`."""
        return {}

    def mounts(self) -> Mapping[str, AsgiApp]:
        """ASGI applications that take HTTP requests by path prefix, ahead of Django."""
        return {}

    def fallback_urls(self) -> Sequence[URLPattern]:
        """Routes tried after all others, but before the lobby. Asked after `configure`."""
        return ()

    # Its life in a server

    def add_serve_arguments(self, parser: ArgumentParser) -> None:
        """Add the game's flags to `serve`."""

    def configure(self, options: Mapping[str, Any]) -> None:
        """Take those flags, or raise `ImproperlyConfigured` with one line that says what is wrong.

        Called once before `start`. Servers other than `serve` pass the flags' defaults.
        """

    async def start(self) -> None:
        """Called on the event loop before the first request is answered."""

    async def stop(self) -> None:
        """Called at shutdown, after the rooms are closed and before the writer is drained."""

    def prune(self) -> None:
        """Delete what has grown old. Called in a thread, at the start and then every hour."""

    # What the hall shows of it

    def boards(self) -> Sequence[Board]:
        return ()

    def stage(self) -> Stage | None:
        """Its part in a game night, if it has one."""
        return None

    async def playing(self) -> int:
        """How many people are playing now, on all nodes."""
        from gamehall.live import rooms

        kinds = {kind.kind for kind in self.room_kinds()}
        return sum(room.people for room in await rooms.list() if room.kind in kinds)

    def gauges(self) -> Mapping[str, float]:
        """Figures of this process for the admin and `/metrics`, such as `engines_alive`."""
        return {}

    def problems(self) -> Sequence[str]:
        """What the operator should fix, a sentence each, for the admin. Called in a thread."""
        return ()

    # Its players. Rows with a cascading foreign key to `Player` are deleted with the player.

    def export_player(self, player: Player) -> Any:
        """What the game stores of a player beyond results, as JSON data, for their download."""
        return None

    def rename_player(self, player: Player) -> None:
        """Called after a moderator renamed a player: replace the old name where it was copied."""

    def forget_player(self, player: Player) -> None:
        """Called before a player is deleted: remove their name from rows that stay."""


def games() -> list[GameConfig]:
    return [config for config in apps.get_app_configs() if isinstance(config, GameConfig)]
