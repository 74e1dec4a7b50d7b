from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from dogs.options import Options, add_arguments
from gamehall.games import GameConfig
from gamehall.results.boards import Board

if TYPE_CHECKING:
    from argparse import ArgumentParser

    from django.urls import URLPattern

    from gamehall.live import Room
    from gamehall.night.stages import Stage
    from gamehall.sockets import SocketIOConsumer
    from gamehall.web import AsgiApp


class DogsConfig(GameConfig):
    default = True
    name = "dogs"
    title = "Dogs"
    tagline = "Race through town, sniff out lost things and fetch them to the office."
    url = "/dogs/"
    art = "dogs/card.jpg"
    theme = "amber"

    options: Options | None = None

    def add_serve_arguments(self, parser: ArgumentParser) -> None:
        add_arguments(parser)

    def configure(self, options: Mapping[str, Any]) -> None:
        self.options = Options.from_flags(options)

    def room_kinds(self) -> Sequence[type[Room]]:
        from dogs.live.kinds import KINDS

        return KINDS

    def mounts(self) -> Mapping[str, AsgiApp]:
        from dogs.api.app import application

        return {"/api/": application}

    def sockets(self) -> Mapping[str, type[SocketIOConsumer]]:
        from dogs.consumer import DogsConsumer

        return {"/dogs/socket.io/": DogsConsumer}

    def fallback_urls(self) -> Sequence[URLPattern]:
        from dogs.options import current_options
        from dogs.www import urls_of

        root = current_options().www_root
        return urls_of(root) if root else ()

    def boards(self) -> Sequence[Board]:
        from dogs.records import PUBLIC

        return [Board("dogs", "Best run", [PUBLIC], unit="Points")]

    def stage(self) -> Stage:
        from dogs.stage import Hunt

        return Hunt()

    def problems(self) -> Sequence[str]:
        from dogs.models import Snapshot

        damaged = Snapshot.objects.exclude(damage="").count()
        advice = "Look at them under Dogs, Snapshots, and delete them there."
        return [f"{damaged} damaged dogs snapshot(s) kept aside. {advice}"] if damaged else []
