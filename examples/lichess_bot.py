"""A chess bot that speaks the lichess Bot API. It accepts every challenge, from people and bots.

pip install berserk chess
python examples/lichess_bot.py http://127.0.0.1:8080 --key ghk_...
"""

import argparse
import random
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from threading import Thread
from typing import Any

import berserk
import chess
from berserk.exceptions import ApiError, ResponseError
from requests import RequestException

TRY_AGAIN = (429, 502, 503, 504)


def choose(board: chess.Board) -> chess.Move:
    """Mates if it can, and else takes the biggest piece. Put your own ideas here."""

    def worth(move: chess.Move) -> tuple[bool, int]:
        after = board.copy(stack=False)
        after.push(move)
        return after.is_checkmate(), board.piece_type_at(move.to_square) or 0

    moves = list(board.legal_moves)
    random.shuffle(moves)
    return max(moves, key=worth)


class Bot:
    def __init__(self, url: str, key: str) -> None:
        self.client = berserk.Client(berserk.TokenSession(key), base_url=url)
        self.games: set[str] = set()

    def listen(self) -> bool:
        """A new stream opens with the challenges and games that are current."""
        print(f"{self.client.account.get()['username']} is waiting for challenges.", flush=True)
        event: Mapping[str, Any]
        for event in self.client.bots.stream_incoming_events():
            if event["type"] == "challenge":
                with unless_outdated():
                    self.client.bots.accept_challenge(event["challenge"]["id"])
            elif event["type"] == "gameStart" and event["game"]["id"] not in self.games:
                self.games.add(event["game"]["id"])
                arguments = self.play, event["game"]["id"], event["game"]["color"]
                Thread(target=keep_trying, args=arguments, daemon=True).start()
        return False

    def play(self, game_id: str, color: str) -> bool:
        """False if the stream ended before the game did."""
        moves = None
        for event in self.client.bots.stream_game_state(game_id):
            if event["type"] == "gameFull":
                start = event["initialFen"].replace("startpos", chess.STARTING_FEN)
            elif event["type"] != "gameState":
                if event.get("claimWinInSeconds") == 0:  # The opponent has left for good.
                    with unless_outdated():
                        self.client.board.claim_victory(game_id)
                continue
            state = event.get("state", event)
            if state["status"] != "started":
                print(f"Game {game_id} as {color}: {state['status']}", flush=True)
                return True
            # An offer of a draw or a takeback comes as a state with the same moves.
            if state["moves"] == moves:
                continue
            board, moves = chess.Board(start), state["moves"]
            for uci in moves.split():
                board.push_uci(uci)
            if chess.COLOR_NAMES[board.turn] == color:
                with unless_outdated():
                    self.client.bots.make_move(game_id, choose(board).uci())
        return False


@contextmanager
def unless_outdated() -> Iterator[None]:
    """A challenge may be withdrawn, or a game over, by the time that the answer arrives."""
    try:
        yield
    except ResponseError as refusal:
        if refusal.status_code not in (400, 404):
            raise


def keep_trying(work: Callable[..., bool], *arguments: str) -> None:
    """Until `work` returns true. Waits while the hall is away or busy, and ends if it refuses."""
    while True:
        try:
            if work(*arguments):
                return
            message = "The hall ended the stream."
        except ResponseError as refusal:
            message = f"The hall says ({refusal.status_code}): {reason_of(refusal)}"
            if refusal.status_code not in TRY_AGAIN:
                sys.exit(message)
        except (ApiError, RequestException):
            message = "The hall cannot be reached."
        print(message, "Trying again…", file=sys.stderr)
        time.sleep(1)


def reason_of(refusal: ResponseError) -> str:
    """A proxy's own answer is no JSON."""
    return str((refusal.cause or {}).get("error", refusal.reason))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url", help="the hall's address")
    parser.add_argument("--key", required=True, help="from /profile/, or `gamehall create_key`")
    options = parser.parse_args()
    # Given no address, berserk would send the key to lichess.org.
    if not options.url.startswith(("http://", "https://")):
        parser.error("the address starts with http:// or https://")
    with suppress(KeyboardInterrupt):
        keep_trying(Bot(options.url, options.key).listen)
