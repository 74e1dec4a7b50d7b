from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from django.urls import re_path
from django.utils.translation import gettext_lazy, ngettext

from dogs.options import Options, add_arguments
from gamehall.env import env, seconds
from gamehall.games import GameConfig
from gamehall.results.boards import Board

if TYPE_CHECKING:
    from argparse import ArgumentParser

    from django.urls import URLPattern

    from gamehall.games.simulation import Simulator
    from gamehall.identity.models import Player
    from gamehall.live import Room
    from gamehall.night.stages import Stage
    from gamehall.sockets import SocketIOConsumer
    from gamehall.web import AsgiApp


class DogsConfig(GameConfig):
    default = True
    name = "dogs"
    title = verbose_name = gettext_lazy("Dogs")
    tagline = gettext_lazy("Race through town, sniff out lost things and fetch them to the office.")
    url = "/dogs/"
    art = "dogs/card.jpg"
    theme = "amber"
    any_origin = ("/api/", "/dogs/openapi.json")

    options: Options | None = None

    def settings(self) -> Mapping[str, Any]:
        return {
            "JOINS_PER_MINUTE": env.int("JOINS_PER_MINUTE", default=600),
            "DOGS_MAX_PRIVATE_SESSIONS": env.int("DOGS_MAX_PRIVATE_SESSIONS", default=500),
            "DOGS_MAX_RIVALS_ROOMS": env.int("DOGS_MAX_RIVALS_ROOMS", default=100),
            "DOGS_PRIVATE_IDLE_S": env("DOGS_PRIVATE_IDLE_S", cast=seconds, default=600),
        }

    def add_serve_arguments(self, parser: ArgumentParser) -> None:
        add_arguments(parser)

    def configure(self, options: Mapping[str, Any]) -> None:
        self.options = Options.from_flags(options)

    def room_kinds(self) -> Sequence[type[Room]]:
        from dogs.live.kinds import KINDS
        from dogs.live.rivals import kinds as rivals

        return (*KINDS, *rivals.KINDS)

    def mounts(self) -> Mapping[str, AsgiApp]:
        from dogs.api.app import application

        return {"/api/v1/": application}

    async def player_of_token(self, token: str) -> int | None:
        from dogs.live.lookup import player_of_token

        return await player_of_token(token)

    def sockets(self) -> Mapping[str, type[SocketIOConsumer]]:
        from dogs.api.consumer import DogsConsumer

        return {"/dogs/socket.io/": DogsConsumer}

    def fallback_urls(self) -> Sequence[URLPattern]:
        from dogs.api.app import no_such_route
        from dogs.options import current_options
        from dogs.pages.www import urls_of

        root = current_options().www_root
        return [re_path("^api/(?:v[0-9]|$)", no_such_route), *(urls_of(root) if root else ())]

    def prune(self) -> None:
        from dogs.live import closures

        closures.prune()

    def export_player(self, player: Player) -> Any:
        from dogs.pages.own_runs import export_runs

        return export_runs(player) or None

    def forget_player(self, player: Player) -> None:
        from dogs.live import store

        store.forget(player.pk)

    def boards(self) -> Sequence[Board]:
        from dogs.records import GAME, NIGHT, PRIVATE, PUBLIC, RIVALS
        from gamehall.results.team_games import house_board

        return [
            Board(
                "dogs",
                gettext_lazy("Best run"),
                [PUBLIC],
                unit=gettext_lazy("Points"),
                min_score=1,
                private_categories=[PRIVATE, NIGHT, RIVALS],
            ),
            house_board(GAME, RIVALS, gettext_lazy("Rivals: wins over the house")),
        ]

    def simulation(self) -> Simulator:
        from dogs.workshop.simulator import dogs_simulator

        return dogs_simulator()

    def stages(self) -> Mapping[str, Stage]:
        from dogs.stage import Hunt, RivalsStage

        return {"classic": Hunt(), "rivals": RivalsStage()}

    def problems(self) -> Sequence[str]:
        from dogs.models import Snapshot

        damaged = Snapshot.objects.exclude(damage="").count()
        problem = ngettext(
            "%(count)s damaged dogs snapshot is kept aside. "
            "Look at it under Dogs, Snapshots, and delete it there.",
            "%(count)s damaged dogs snapshots are kept aside. "
            "Look at them under Dogs, Snapshots, and delete them there.",
            damaged,
        )
        return [problem % {"count": damaged}] if damaged else []
