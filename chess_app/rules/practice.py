"""Help in a game against the engine, which costs the game its score."""

import chess

from chess_app.rules.match import Match
from gamehall.refusal import Refused


def ask_for_hint(match: Match, color: chess.Color) -> None:
    match.require_turn(color)
    become_practice(match)


def take_back(match: Match, color: chess.Color, now_ms: int) -> None:
    match.require_running()
    if not match.board.move_stack:
        raise Refused("nothingToTakeBack", "There is no move to take back.")
    become_practice(match)
    match.undo(color, now_ms)


def become_practice(match: Match) -> None:
    if match.contest:
        raise Refused("noHelp", "There are no hints or takebacks on a game night.")
    match.practice = True
