"""Plays one game of chess in a hall, taking the biggest piece that it can.

python examples/chess_bot.py http://127.0.0.1:8080
"""

import argparse
import json
import random
import sys
import time
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, build_opener

import chess

NOT_PLAYED = 406
TRY_AGAIN = (429, 502, 503, 504)


class Hall:
    def __init__(self, url: str) -> None:
        self.url = url.rstrip("/")
        self.client = build_opener(HTTPCookieProcessor)

    def ask(self, path: str, body: str | None = None) -> str:
        """Waits while the hall is away or busy. Ends the program if the hall refuses."""
        data = body.encode() if body else None
        while True:
            try:
                with self.client.open(self.url + path, data, timeout=60) as answer:
                    return str(answer.read(), "utf-8")
            except HTTPError as refusal:
                message = str(refusal.read(), "utf-8", "replace")
                if refusal.code == NOT_PLAYED:
                    return message
                if refusal.code not in TRY_AGAIN:
                    sys.exit(f"The hall says ({refusal.code}): {message}")
            except (OSError, HTTPException) as error:
                message = f"The hall cannot be reached: {error}."
            print(message, "Trying again…", file=sys.stderr)
            time.sleep(1)


def choose(board: chess.Board) -> chess.Move:
    moves = list(board.legal_moves)
    random.shuffle(moves)
    return max(moves, key=lambda move: board.piece_type_at(move.to_square) or 0)


def play(hall: Hall, name: str) -> None:
    hall.ask("/game", urlencode({"username": name, "difficulty": 1, "color": "r"}))
    while not (state := json.loads(hall.ask("/chess/state")))["ending"]:
        board = chess.Board(state["fen"])
        is_our_turn = board.turn == (state["color"] == "w")
        # With the revision, a move that is sent twice is played once. `00` lets the engine move.
        move = choose(board).uci() if is_our_turn else "00"
        hall.ask(f"/move?revision={state['revision']}", move)
    print(hall.ask("/chess/current.pgn"))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url", help="the hall's address")
    parser.add_argument("--name", default="Greedy bot")
    options = parser.parse_args()
    if not options.url.startswith(("http://", "https://")):
        parser.error("the address starts with http:// or https://")
    play(Hall(options.url), options.name)
