"""Playing a game."""

import chess
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse

from chess_app.games import actions, hall_time
from chess_app.games.queries import find_live_game
from chess_app.lichess import feeds
from chess_app.lichess.endpoints import Invalid, endpoint, ndjson_response, parameters, player_of
from chess_app.lichess.events import states_between
from chess_app.lichess.exports import export_json, export_pgn
from chess_app.lichess.games import describe_in_full
from chess_app.lichess.parameters import Export, Move
from chess_app.lichess.vocabulary import Json
from chess_app.lobby.presence import present
from chess_app.models import Game
from gamehall.database import in_database
from gamehall.sockets import Stream, stream_response

ANSWERS = {"yes": True, "true": True, "no": False, "false": False}
PGN = "application/x-chess-pgn"


@endpoint("GET")
async def stream_game(request: HttpRequest, key: str) -> StreamingHttpResponse:
    player_id = player_of(request).pk
    game, color = await in_database(_own_game, key, player_id)
    full = await in_database(lambda: describe_in_full(game, color, hall_time.now_ms()))
    moves_first = chess.Board(game.start_fen).turn == color

    async def tell_states(stream: Stream) -> None:
        async with present(player_id, game):
            stream.write(full)
            state, was_gone = full["state"], False
            if game.reason:
                return
            async for now in stream.frames(feeds.STATES, game.pk):
                before, state = state, now["state"] if now else state | {"status": "aborted"}
                for each in states_between(before, state, moves_first=moves_first):
                    stream.write(each)
                if state["status"] != "started":
                    return
                # Said with every frame, since a bot that is busy with its move passes over it.
                absence = now[chess.COLOR_NAMES[color]]
                if absence["gone"] or was_gone:
                    stream.write(absence)
                was_gone = absence["gone"]

    return await stream_response(request, tell_states)


@endpoint("POST")
async def move(request: HttpRequest, key: str, uci: str) -> None:
    offers_draw = parameters(request, Move).offering_draw
    await actions.move(*await _seat(request, key), uci.lower(), offers_draw=offers_draw)


@endpoint("POST")
async def resign(request: HttpRequest, key: str) -> None:
    await actions.resign(*await _seat(request, key))


@endpoint("POST")
async def abort(request: HttpRequest, key: str) -> None:
    await actions.abort(*await _seat(request, key))


@endpoint("POST")
async def claim_victory(request: HttpRequest, key: str) -> None:
    await actions.claim_victory(*await _seat(request, key))


@endpoint("POST")
async def claim_draw(request: HttpRequest, key: str) -> None:
    await actions.claim_draw(*await _seat(request, key))


@endpoint("POST")
async def draw(request: HttpRequest, key: str, answer: str) -> None:
    await actions.draw(*await _seat(request, key), _is_yes(answer))


@endpoint("POST")
async def take_back(request: HttpRequest, key: str, answer: str) -> None:
    await actions.take_back(*await _seat(request, key), _is_yes(answer))


@endpoint("GET", "POST")
def chat(request: HttpRequest, key: str) -> HttpResponse | None:
    """Bots greet unasked, and would stop at a refusal. The hall has no chat, so nobody sees it."""
    _own_game(key, player_of(request).pk)
    return ndjson_response([[]]) if request.method == "GET" else None


@endpoint("GET", needs_key=False)
def export(request: HttpRequest, key: str) -> Json | HttpResponse:
    game, wish = _standard_game(key), parameters(request, Export)
    if request.get_preferred_type([PGN, "application/json"]) == "application/json":
        return export_json(game, wish)
    return HttpResponse(export_pgn(game, wish), f"{PGN}; charset=utf-8")


async def _seat(request: HttpRequest, key: str) -> tuple[str, int]:
    """The game's key and the player's id, with which every action begins."""
    return (await in_database(_standard_game, key)).key, player_of(request).pk


def _standard_game(key: str) -> Game:
    game = find_live_game(key)
    if not game.variant.is_standard:
        raise Invalid("This API has standard chess only.", "notFound")
    return game


def _own_game(key: str, player_id: int) -> tuple[Game, chess.Color]:
    game = _standard_game(key)
    color = game.color_of(player_id)
    if color is None:
        raise Invalid("This is not your game.", "notFound")
    return game, color


def _is_yes(answer: str) -> bool:
    if answer.lower() not in ANSWERS:
        raise Invalid("The answer is yes or no.")
    return ANSWERS[answer.lower()]
