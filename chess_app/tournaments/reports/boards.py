"""`/chess/tournaments/socket.io/?room=CODE`: the games of the latest round, for a big screen."""

from django.http import HttpRequest
from django.utils.translation import gettext as _

from chess_app.tournaments.models import Pairing, Round
from gamehall.events.live.consumer import EventConsumer
from gamehall.events.models import Event
from gamehall.sockets import Feed
from gamehall.sockets import event as frame


class BoardsFeed(Feed):
    """Its frame is a list of `Game` in static/chess_app/screen-page.js."""

    table = "chess.tournament-boards"

    def read(self, key: int) -> str:
        latest = Round.objects.filter(tournament=key).exclude(started=None).last()
        boards = Pairing.objects.filter(round=latest).select_related(
            "game", "white__player", "black__player"
        )
        shown = [
            {
                "id": board.pk,
                "name": f"{board.white.shown_name} – {board.black.shown_name}",
                "fen": board.game.fen,
                "last": board.game.moves.rpartition(" ")[2],
                "outcome": "decided" if board.result else "",
                "caption": board.result.replace("1/2", "½")
                or _("Board %(number)s") % {"number": board.board},
            }
            for board in boards
            if board.game and board.black
        ]
        return frame("boards", shown)


boards_feed = BoardsFeed()


class BoardsConsumer(EventConsumer):
    def feed_for(self, request: HttpRequest, event: Event) -> Feed:
        return boards_feed
