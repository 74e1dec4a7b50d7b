"""What the page of a game in a tournament says of its board. These functions query."""

from django.utils.translation import gettext

from chess_app.models import Game
from chess_app.rules.ends.endings import Reason
from chess_app.tournaments.models import Entry, Pairing
from chess_app.tournaments.rules.crosstable import OUTCOMES, Outcome, Result
from chess_app.tournaments.running.hall_games import result_of


def verdict(game: Game) -> str:
    """The tournament's result and what follows from it, where the game's own ending is not all."""
    if game.source != Game.Source.TOURNAMENT or not game.ending:
        return ""
    boards = Pairing.objects.filter(game=game).select_related("white__player", "black__player")
    if (board := boards.first()) is None:
        is_stopped = game.ending.reason is Reason.STOPPED
        return (
            gettext("The tournament is over, and this game does not count.") if is_stopped else ""
        )
    # A page that hears of the game's end before the tournament does must not name a wrong winner.
    board.game = game
    result = board.result or result_of(board)
    if not (result and board.black) or result == game.ending.result:
        return ""
    sides = list(zip((board.white, board.black), OUTCOMES[Result(result)], strict=True))
    sentences = [_result(sides)]
    if game.ending.reason is Reason.NO_START:
        sentence = gettext("%(name)s is withdrawn, and can come back on the tournament’s page.")
        absent = [entry for entry, _ in sides if entry.status == Entry.Status.WITHDRAWN]
        sentences += [sentence % {"name": entry.shown_name} for entry in absent]
    return " ".join(sentences)


def _result(sides: list[tuple[Entry, Outcome]]) -> str:
    for entry, outcome in sides:
        winner = {"name": entry.shown_name}
        if outcome is Outcome.WIN:
            return gettext("The organiser has decided that %(name)s wins.") % winner
        if outcome is Outcome.FORFEIT_WIN:
            return gettext("%(name)s wins by forfeit.") % winner
        if outcome is Outcome.DRAW:
            return gettext("The organiser has decided on a draw.")
    return gettext("Both players lose by forfeit.")
