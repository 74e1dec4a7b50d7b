"""Plays one game of chess in a hall, taking the biggest piece that it can.

python examples/chess_bot.py http://127.0.0.1:8080
"""

import json
import random
import sys
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, build_opener

import chess


def play(hall: str) -> None:
    client = build_opener(HTTPCookieProcessor)

    def ask(path: str, body: str | None = None) -> str:
        with client.open(hall.rstrip("/") + path, body.encode() if body else None) as answer:
            return str(answer.read(), "utf-8")

    ask("/game", urlencode({"username": "Greedy bot", "difficulty": 1, "color": "r"}))
    fen = ask("/move", "00")  # Lets the engine begin if we have drawn Black.
    while True:
        board = chess.Board(fen)
        moves = list(board.legal_moves)
        random.shuffle(moves)
        move = max(moves, key=lambda move: board.piece_type_at(move.to_square) or 0)
        fen = ask("/move", move.uci())
        if json.loads(ask("/chess/state"))["ending"]:
            break
    print(ask("/chess/current.pgn"))


if __name__ == "__main__":
    play(sys.argv[1])
