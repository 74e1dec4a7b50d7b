"""A chess player over plain HTTP, and one in a browser."""

import os
from typing import Any

import chess
import chess.engine
import httpx
from playwright.sync_api import expect

from chess_app.engine.binary import find_stockfish
from testkit.server import csrf_token

MATE_IN_ONE = "7k/8/6K1/8/8/8/8/R7 w - - 0 1"
BEFORE_SCHOLARS_MATE = "e2e4 e7e5 f1c4 b8c6 d1h5 g8f6"


def begin(client: httpx.Client, **fields: Any) -> httpx.Response:
    usual = {"username": "Ada", "difficulty": 1, "color": "w", "new_session": "true"}
    return client.post("/game", data=usual | fields)


def seated(hall: Any, **fields: Any) -> httpx.Client:
    client: httpx.Client = hall.client()
    begin(client, **fields).raise_for_status()
    return client


def state(client: httpx.Client) -> Any:
    return client.get("/chess/state").raise_for_status().json()


def upload(client: httpx.Client, content: str | bytes) -> httpx.Response:
    sent: dict[str, Any] = (
        {"files": {"file": content}} if isinstance(content, bytes) else {"data": {"pgn": content}}
    )
    return client.post("/chess/review/", headers={"X-CSRFToken": csrf_token(client)}, **sent)


def report(client: httpx.Client, page: str) -> Any:
    return client.get(f"{page.rstrip('/')}.json").json()


def set_moves(hall, game, moves):
    """Puts a game where the engine would not have gone by itself."""
    board = chess.Board(hall.sql("select start_fen from chess_app_game where id = ?", game)[0][0])
    for uci in moves.split():
        board.push_uci(uci)
    hall.sql(
        "update chess_app_game set moves = ?, fen = ?, revision = revision + 1 where id = ?",
        moves,
        board.fen(),
        game,
    )


def win(hall, client, **fields):
    """Wins a new game in four moves."""
    begin(client, **fields).raise_for_status()
    set_moves(hall, state(client)["game"], BEFORE_SCHOLARS_MATE)
    client.post("/move", content="h5f7").raise_for_status()


def stockfish_path() -> str:
    """The program or the script, as GAMEHALL_STOCKFISH would name it."""
    return _stockfish_command()[-1]


def _stockfish_command() -> list[str]:
    command = find_stockfish(os.environ.get("GAMEHALL_STOCKFISH", ""))
    assert command, "Stockfish was not found."
    return command


def stockfish(*prefix: str) -> chess.engine.SimpleEngine:
    """An engine of the caller's own. `prefix` is a command that runs it, such as `taskset`."""
    return chess.engine.SimpleEngine.popen_uci([*prefix, *_stockfish_command()])


def best_move(engine: chess.engine.SimpleEngine, board: chess.Board, depth: int) -> chess.Move:
    move = engine.play(board, chess.engine.Limit(depth=depth)).move
    assert move
    return move


def winning_moves(read_state):
    """A strong player's moves, each for the position that `read_state` then gives."""
    with stockfish() as adviser:
        while not (now := read_state())["ending"]:
            board = chess.Board(now["startFen"])
            for uci in now["moves"]:
                board.push_uci(uci)
            yield best_move(adviser, board, depth=12)


class Seat:
    """The game page. Given a hall, it first begins a game there through the settings page."""

    def __init__(self, page, hall=None, **settings):
        self.page = page
        if hall:
            self._begin(hall, **settings)

    def _begin(self, hall, name="Ada", level=1, side="White", fen=None, clock=None):
        page = self.page
        page.goto(f"{hall.lan_url}/settings.html")
        if page.get_by_label("Your name").count():
            page.get_by_label("Your name").fill(name)
        if clock:
            page.get_by_label("Your clock").select_option(clock)
        page.get_by_role("slider").fill(str(level))
        page.get_by_label(side).check()
        if fen:
            page.get_by_text("Start from a position").click()
            page.get_by_label("FEN").fill(fen)
        page.get_by_role("button", name="Play!").click()
        self.wait_for_turn()

    def state(self):
        return self.page.evaluate("fetch('/chess/state').then((answer) => answer.json())")

    def square(self, name):
        return self.page.locator(f"[role=gridcell][data-square={name}]")

    def piece(self, name):
        return self.page.locator(f"[data-piece][data-square={name}]")

    def click(self, *squares):
        for name in squares:
            self.square(name).click()

    def wait_for_turn(self):
        expect(self.page.locator("#status")).to_contain_text("Your move")

    def expect_pieces(self, **pieces):
        """Waits until each square holds its piece alone, or nothing: `e4="wp", e2=None`.

        During an animation a square can hold two pieces, one coming and one going.
        """
        for name, piece in pieces.items():
            if piece:
                expect(
                    self.page.locator(f"[data-piece={piece}][data-square={name}]")
                ).to_have_count(1)
            expect(self.piece(name)).to_have_count(1 if piece else 0)

    def expect_moves(self, moves):
        """A list of moves in SAN, or how many there are."""
        listed = expect(self.page.locator("#move-list li button"))
        (listed.to_have_count if isinstance(moves, int) else listed.to_have_text)(moves)
