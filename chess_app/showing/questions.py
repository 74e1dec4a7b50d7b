"""Asks a class for a move, and takes the answers. These functions query, and raise `Refused`."""

import chess
from django.db import transaction

from chess_app.rules.positions import parse_move
from chess_app.showing.feeds import answer_feed, board_feed
from chess_app.showing.leading import Leader, led_by, put
from chess_app.showing.models import Showing
from chess_app.showing.shown import Shown
from gamehall.classes.membership import classes_with
from gamehall.identity.locking import lock_player
from gamehall.identity.models import Player
from gamehall.identity.players import refuse_if_banned
from gamehall.refusal import Refused


def ask(leader: Leader, question: str, shown: Shown) -> None:
    """Does nothing while a question is on."""
    with led_by(leader) as showing:
        if showing.question:
            return
        put(showing, shown)
        if not any(chess.Board(showing.fen).legal_moves):
            raise Refused("noMoves", "There is no move to ask for in this position.")
        showing.question = question


def reveal(leader: Leader, question: str) -> None:
    """Shows everyone the counts. No further answer is taken."""
    with led_by(leader) as showing:
        if showing.question == question:
            showing.is_revealed = True


def end_question(leader: Leader, question: str, shown: Shown) -> None:
    """The class follows the teacher's board again, from `shown`."""
    with led_by(leader) as showing:
        if showing.question == question:
            showing.drop_question()
        put(showing, shown)


@transaction.atomic
def answer(player: Player, class_id: int, question: str, uci: str) -> None:
    """A pupil's first answer stands. The same one again is no fault."""
    refuse_if_banned(lock_player(player))
    if not classes_with(player).filter(pk=class_id).exists():
        raise Refused("forbidden", "Only the pupils of this class can answer.")
    asked = Showing.objects.running().filter(pk=class_id, question=question, is_revealed=False)
    showing = asked.select_for_update(of=["self"]).first()
    if showing is None:
        raise Refused("tooLate", "This question takes no more answers.")
    move = parse_move(chess.Board(showing.fen), uci).uci()
    first, _ = showing.answers.get_or_create(player=player, defaults={"move": move})
    if first.move != move:
        raise Refused("answered", "You have answered already.")
    answer_feed.changed(player.pk)
    board_feed.changed(class_id)


def refuse_while_asked(player: Player | None) -> None:
    """For whatever would tell a pupil the best move. One who has answered could pass it on."""
    asking = Showing.objects.running().filter(is_revealed=False).exclude(question="")
    if asking.filter(classroom__in=classes_with(player)).exists():
        raise Refused("noHelp", "There are no best moves while your teacher asks for a move.")
