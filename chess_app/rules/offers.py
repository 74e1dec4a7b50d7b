"""Draws and takebacks by consent. Saying yes offers or accepts, and no declines or withdraws."""

import chess

from chess_app.rules import practice
from chess_app.rules.ends.endings import Ending, Reason
from chess_app.rules.match import Match
from gamehall.refusal import Refused


def draw(match: Match, color: chess.Color, yes: bool, now_ms: int) -> None:
    """An offer stands until the other side answers or moves. The engine always plays on."""
    match.require_running()
    if yes and match.draw_offer == (not color):
        match.end(Ending(Reason.AGREEMENT), now_ms)
    else:
        match.draw_offer = color if yes and not match.level else None


def play_offering_draw(match: Match, color: chess.Color, uci: str, now_ms: int) -> None:
    """A move that comes with an offer of a draw, or accepts the one that stands."""
    standing = match.draw_offer
    match.play(color, uci, now_ms)
    if not match.ending:
        match.draw_offer = standing
        draw(match, color, True, now_ms)


def take_back(match: Match, color: chess.Color, yes: bool, now_ms: int) -> None:
    """An offer stands until it is answered or anyone moves. The engine always agrees."""
    match.require_running()
    if not yes:
        match.takeback_offer = None
    elif match.level:
        practice.take_back(match, color, now_ms)
    elif match.rated or match.contest:
        raise Refused("noTakeback", "Only a casual game has takebacks.")
    elif match.takeback_offer == (not color):
        match.undo(not color, now_ms)
    elif len(match.board.move_stack) < (2 if match.board.turn == color else 1):
        raise Refused("nothingToTakeBack", "There is no move to take back.")
    else:
        match.takeback_offer = color
