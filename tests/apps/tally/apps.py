"""A fourth game, as small as one can be: press a button, and the presses are your score."""

from gamehall.games import GameConfig
from gamehall.results.boards import Board


class TallyConfig(GameConfig):
    default = True
    name = "tally"
    title = "Tally"
    tagline = "Press the button."
    url = "/tally/"

    def boards(self):
        return [Board("tally", "Most presses", ["run"], unit="Presses")]

    def stage(self):
        from tally.stage import TallyStage

        return TallyStage()

    def room_kinds(self):
        from tally.room import TallyRoom

        return [TallyRoom]

    def sockets(self):
        from tally.consumer import TallyConsumer

        return {"/tally/socket.io/": TallyConsumer}
