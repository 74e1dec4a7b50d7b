from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _

from gamehall.env import days, env, positive
from gamehall.games import GameConfig
from gamehall.results.boards import Board

if TYPE_CHECKING:
    from gamehall.games.simulation import Simulator
    from gamehall.identity.models import Player
    from gamehall.live import Room
    from gamehall.night.stages import Stage
    from gamehall.sockets import SocketIOConsumer

DEFAULTS = {
    "MAZE_KEEP_REPLAYS_DAYS": 30,
    "MAZE_KEEP_ROOMS_DAYS": 30,
    "MAZE_MAX_PRIVATE_BOTS": 600,
    "MAZE_MAX_PRIVATE_ROOMS": 250,
    "MAZE_MAX_PUBLIC_ROOMS": 128,
    "MAZE_MAX_REPLAYS": 5000,
    "MAZE_ROOMS_PER_MINUTE": 300,
}
CASTS = {"MAZE_KEEP_REPLAYS_DAYS": days, "MAZE_KEEP_ROOMS_DAYS": days, "MAZE_MAX_REPLAYS": positive}
"""For the settings at which 0 would delete everything."""


class MazeConfig(GameConfig):
    default = True
    name = "maze"
    title = _("Maze")
    tagline = _("Race through a neon maze, zap your rivals and be the first one out.")
    url = "/maze/"
    art = "maze/card.jpg"
    theme = "magenta"
    pruned_with_guests = ("Round", "Participant")

    def settings(self) -> Mapping[str, object]:
        return {
            name: env(name, cast=CASTS.get(name, int), default=default)
            for name, default in DEFAULTS.items()
        }

    def room_kinds(self) -> Sequence[type[Room]]:
        from maze.live.flags.room import FlagsRoom
        from maze.live.room import MazeRoom
        from maze.night.flags import FlagsNightRoom
        from maze.night.heat import HeatRoom

        return [MazeRoom, HeatRoom, FlagsRoom, FlagsNightRoom]

    def sockets(self) -> Mapping[str, type[SocketIOConsumer]]:
        from maze.consumer import MazeConsumer

        return {"/socket.io/": MazeConsumer}

    def boards(self) -> Sequence[Board]:
        from maze.boards import BOARDS

        return BOARDS

    def simulation(self) -> Simulator:
        from maze.workshop.simulator import SIMULATOR

        return SIMULATOR

    def stages(self) -> Mapping[str, Stage]:
        from maze.night.flags import FlagsStage
        from maze.night.stage import MazeStage

        return {"classic": MazeStage(), "flags": FlagsStage()}

    def prune(self) -> None:
        from maze.pruning import prune

        prune()

    def forget_player(self, player: Player) -> None:
        from maze.pruning import forget

        forget(player)

    def merge_player(self, guest: Player, into: Player) -> None:
        from maze.models import HeatMark

        heats_with_both = HeatMark.objects.filter(player_id=into.pk).values("heat")
        marks = HeatMark.objects.filter(player_id=guest.pk).exclude(heat__in=heats_with_both)
        marks.update(player_id=into.pk)
