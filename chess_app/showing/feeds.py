"""What the pages follow. The frames' types are in static/chess_app/showing/state.js."""

from collections import Counter
from datetime import timedelta
from typing import Any

from chess_app.showing.models import Answer, Showing, board_url
from gamehall.seating.desks import pupils_at
from gamehall.sockets import Feed, event
from gamehall.waits import past

RENEW_EVERY_S = 10
AWAY_AFTER = timedelta(seconds=2.5 * RENEW_EVERY_S)
REFRESH_EVERY_S = 2
"""How soon a page shows who has come or gone, or a change that was lost between two nodes."""


class BoardFeed(Feed):
    """By class id: what pupils and the projector see."""

    table = "chess.showing"

    def read(self, key: int) -> str:
        showing, answers = _read_showing(key)
        if showing is None:
            return event("board", None)
        board = {
            "fen": showing.fen,
            "lastMove": showing.last_move,
            "shapes": showing.shapes.split(),
            "comment": showing.comment,
            "bottom": showing.bottom,
            "isAway": showing.seen < past(AWAY_AFTER)[0],
            "question": _question(showing, answers, with_counts=showing.is_revealed),
        }
        return event("board", board)


class LeaderFeed(Feed):
    """By class id: what only its teachers see. It has no names, as their screen may be shown."""

    table = BoardFeed.table

    def read(self, key: int) -> str:
        showing, answers = _read_showing(key)
        if showing is None:
            return event("class", None)
        pupils = set(showing.classroom.players().filter(banned=False).values_list("pk", flat=True))
        following = pupils & pupils_at(board_url(key))
        state = {
            "socket": showing.socket,
            "fen": showing.fen,
            "pupils": len(pupils),
            "following": len(following),
            "waiting": len(following - answers.keys()),
            "question": _question(showing, answers, with_counts=True),
        }
        return event("class", state)


class AnswerFeed(Feed):
    """By player id: their own answers, by question."""

    table = "chess.showing-answers"

    def read(self, key: int) -> str:
        own = Answer.objects.filter(player=key).values_list("showing__question", "move")
        return event("answers", dict(own))


def _read_showing(class_id: int) -> tuple[Showing | None, dict[int, str]]:
    """With its question's answers by player id, but none of a pupil who has left or is banned."""
    # The answers are read first. A question that ends between the two reads would otherwise seem
    # to have none, and the teacher's page keeps a question's last counts.
    counted = Answer.objects.filter(
        showing=class_id, player__pupil__classes=class_id, player__banned=False
    )
    answers = [*counted.values_list("showing__question", "player", "move")]
    showing = Showing.objects.running().select_related("classroom").filter(pk=class_id).first()
    if showing is None:
        return None, {}
    return showing, {player: move for asked, player, move in answers if asked == showing.question}


def _question(showing: Showing, answers: dict[int, str], *, with_counts: bool) -> Any:
    if not showing.question:
        return None
    # Ties go by the move, since the order of answering could tell who chose what.
    counts = Counter(sorted(answers.values())).most_common() if with_counts else []
    about = {"id": showing.question, "isRevealed": showing.is_revealed}
    return about | {"answered": len(answers), "counts": counts}


board_feed, leader_feed, answer_feed = BoardFeed(), LeaderFeed(), AnswerFeed()


async def refresh_all() -> None:
    for feed in (board_feed, leader_feed):
        await feed.refresh_all()
