"""Playing a game."""

import chess

from chess_app.games import actions, hall_time
from chess_app.games.queries import find_live_game
from chess_app.lichess import feeds
from chess_app.lichess.events import states_between
from chess_app.lichess.exchange import Exchange, Invalid
from chess_app.lichess.games import describe_export, describe_in_full
from chess_app.lichess.parameters import Move
from chess_app.lichess.streams import Stream
from chess_app.lichess.vocabulary import Json
from chess_app.lobby.presence import present
from chess_app.models import Game
from chess_app.reviews.exports import pgn_of, public_tags
from gamehall.database import in_database
from gamehall.web.asgi import header

ANSWERS = {"yes": True, "true": True, "no": False, "false": False}


async def stream_game(exchange: Exchange, key: str) -> None:
    def read() -> tuple[Game, bool, Json]:
        game, color = _own_game(key, exchange.player.pk)
        moves_first = chess.Board(game.start_fen).turn == color
        return game, moves_first, describe_in_full(game, color, hall_time.now_ms())

    game, moves_first, full = await in_database(read)
    async with Stream(exchange) as stream, present(exchange.player.pk, game):
        await stream.write(full)
        state = full["state"]
        if game.reason:
            return
        async for now in stream.frames(feeds.STATES, game.pk):
            before, state = state, now or state | {"status": "aborted"}
            for each in states_between(before, state, moves_first=moves_first):
                await stream.write(each)
            if state["status"] != "started":
                return


async def move(exchange: Exchange, key: str, uci: str) -> None:
    offers_draw = exchange.parameters(Move).offering_draw
    await actions.move(key, exchange.player.pk, uci.lower(), offers_draw=offers_draw)


async def resign(exchange: Exchange, key: str) -> None:
    await actions.resign(key, exchange.player.pk)


async def abort(exchange: Exchange, key: str) -> None:
    await actions.abort(key, exchange.player.pk)


async def claim_victory(exchange: Exchange, key: str) -> None:
    await actions.claim_victory(key, exchange.player.pk)


async def draw(exchange: Exchange, key: str, answer: str) -> None:
    await actions.draw(key, exchange.player.pk, _is_yes(answer))


async def take_back(exchange: Exchange, key: str, answer: str) -> None:
    await actions.take_back(key, exchange.player.pk, _is_yes(answer))


async def chat(exchange: Exchange, key: str) -> None:
    """Bots greet unasked, and would stop at a refusal. The hall has no chat, so nobody sees it."""
    await in_database(_own_game, key, exchange.player.pk)


async def read_chat(exchange: Exchange, key: str) -> list[Json]:
    await in_database(_own_game, key, exchange.player.pk)
    return []


async def export(exchange: Exchange, key: str) -> None:
    """PGN, unless JSON alone is asked for, which berserk does by default."""
    game = await in_database(find_live_game, key)
    tags = await in_database(public_tags, game)
    if header(exchange.scope, b"accept") == "application/json":
        return await exchange.answer_json(await in_database(describe_export, game, tags))
    pgn = await in_database(pgn_of, game, tags)
    return await exchange.answer(pgn.encode(), "application/x-chess-pgn; charset=utf-8")


def _own_game(key: str, player_id: int) -> tuple[Game, chess.Color]:
    game = find_live_game(key)
    color = game.color_of(player_id)
    if color is None:
        raise Invalid("This is not your game.", "notFound")
    return game, color


def _is_yes(answer: str) -> bool:
    if answer.lower() not in ANSWERS:
        raise Invalid("The answer is yes or no.")
    return ANSWERS[answer.lower()]
