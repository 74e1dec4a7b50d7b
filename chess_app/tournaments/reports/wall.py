"""The boards of the latest round, in the form that a big screen's wall draws."""

from typing import Any

from django.utils.translation import gettext as _

from chess_app.tournaments.models import Pairing, Tournament


def live_boards(tournament: Tournament) -> list[dict[str, Any]]:
    latest = tournament.rounds.exclude(started=None).last()
    boards = Pairing.objects.filter(round=latest).select_related(
        "game", "white__player", "black__player"
    )
    return [
        {
            "id": board.pk,
            "name": f"{board.white.name} – {board.black.name}",
            "fen": board.game.fen,
            "last": board.game.moves.rpartition(" ")[2],
            "outcome": "decided" if board.result else "",
            "shownLabel": board.result.replace("1/2", "½")
            or _("Board %(number)s") % {"number": board.board},
        }
        for board in boards
        if board.game and board.black
    ]
