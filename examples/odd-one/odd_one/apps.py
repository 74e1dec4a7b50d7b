"""What the hall knows of this game. The hooks import late, since models are not ready yet."""

from typing import Any

from django.utils.translation import gettext_lazy

from gamehall.games import GameConfig
from gamehall.results.boards import Board


class OddOneConfig(GameConfig):
    default = True
    name = "odd_one"
    title = gettext_lazy("Odd One Out")
    tagline = gettext_lazy("One tile is not like the others. Find it first.")
    url = "/odd-one/"
    art = "odd_one/card.svg"

    def boards(self) -> list[Board]:
        return [Board("odd-one", gettext_lazy("Best round"), categories=["public"])]

    def room_kinds(self) -> Any:
        from odd_one.room import OddOneRoom

        return [OddOneRoom]

    def sockets(self) -> Any:
        from odd_one.consumer import OddOneConsumer

        return {"/odd-one/socket.io/": OddOneConsumer}

    def stage(self) -> Any:
        from odd_one.stage import OddOneStage

        return OddOneStage()
