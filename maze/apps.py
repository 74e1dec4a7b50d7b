from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from gamehall.games import GameConfig
from gamehall.results.boards import Board
from maze.boards import BOARDS

if TYPE_CHECKING:
    from gamehall.identity.models import Player
    from gamehall.live import Room
    from gamehall.night.stages import Stage
    from gamehall.sockets import SocketIOConsumer


class MazeConfig(GameConfig):
    default = True
    name = "maze"
    title = "Maze"
    tagline = "Race through a neon maze, zap your rivals and be the first one out."
    url = "/maze/"
    art = "maze/card.jpg"
    theme = "magenta"

    def room_kinds(self) -> Sequence[type[Room]]:
        from maze.live.heat import HeatRoom
        from maze.live.room import MazeRoom

        return [MazeRoom, HeatRoom]

    def sockets(self) -> Mapping[str, type[SocketIOConsumer]]:
        from maze.consumer import MazeConsumer

        return {"/socket.io/": MazeConsumer}

    def boards(self) -> Sequence[Board]:
        return BOARDS

    def stage(self) -> Stage:
        from maze.stage import MazeStage

        return MazeStage()

    def prune(self) -> None:
        from maze.storing import prune

        prune()

    def forget_player(self, player: Player) -> None:
        from maze.storing import forget

        forget(player)
