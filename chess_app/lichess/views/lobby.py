"""Finding a game: challenges, seeks, and the stream of a player's events."""

import secrets

from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from msgspec.structs import replace

from chess_app.engine.binary import HOW_TO_INSTALL
from chess_app.engine.shared import has_stockfish
from chess_app.games import actions, hall_time
from chess_app.games.replies import reply_soon
from chess_app.games.starting import create_game
from chess_app.games.store import LoadedGame
from chess_app.lichess import feeds, users
from chess_app.lichess.challenges import challenges_of, describe_challenge
from chess_app.lichess.endpoints import (
    Invalid,
    endpoint,
    json_response,
    origin_of,
    parameters,
    player_of,
)
from chess_app.lichess.events import player_events
from chess_app.lichess.games import describe_start
from chess_app.lichess.parameters import (
    Accept,
    Cancel,
    Decline,
    EngineOffer,
    PlayerOffer,
    SeekOffer,
)
from chess_app.lichess.vocabulary import DECLINE_REASONS, Json
from chess_app.lobby import challenges, seeks
from chess_app.lobby.presence import present
from chess_app.models import Challenge, Game
from chess_app.rules.levels import LEVELS, Level
from gamehall.database import in_database
from gamehall.identity.models import Player
from gamehall.limits import caller_of
from gamehall.refusal import Unavailable
from gamehall.sockets import Stream, stream_response


@endpoint("GET")
async def stream_events(request: HttpRequest) -> StreamingHttpResponse:
    player_id, origin = player_of(request).pk, origin_of(request)

    async def tell_events(stream: Stream) -> None:
        before = None
        async with present(player_id):
            async for now in stream.frames(feeds.PLAYERS, player_id):
                # A feed's frame is the same for all, whichever name they know the hall by.
                for challenge in now["challenges"].values():
                    challenge["url"] = origin + challenge["url"]
                for event in player_events(before, now):
                    stream.write(event)
                before = now

    return await stream_response(request, tell_events)


@endpoint("GET")
def list_challenges(request: HttpRequest) -> Json:
    player_id = player_of(request).pk
    listed: Json = {"in": [], "out": []}
    for challenge in challenges_of(player_id).open():
        way = "out" if challenge.challenger_id == player_id else "in"
        listed[way].append(describe_challenge(challenge, origin_of(request)))
    return listed


@endpoint("GET")
def show_challenge(request: HttpRequest, key: str) -> Json:
    challenge = _standard_challenge(key)
    if player_of(request).pk not in challenge.player_ids:
        raise Invalid("This challenge is someone else's.", "notFound")
    return describe_challenge(challenge, origin_of(request))


@endpoint("POST")
async def challenge_player(request: HttpRequest, name: str) -> Json | StreamingHttpResponse:
    wish = parameters(request, PlayerOffer)
    terms = wish.terms()

    def offer() -> Json:
        challenges.NEW_CHALLENGES.spend_for(request)
        opponent = users.account_named(name)
        made = challenges.offer(player_of(request), terms, color=wish.color[0], opponent=opponent)
        return describe_challenge(made, origin_of(request))

    async def keep_alive(stream: Stream) -> None:
        made = await in_database(offer)
        stream.write(made)
        stream.write({"done": await _hold_open(stream, player_of(request), made["id"])})

    if wish.keep_alive:
        return await stream_response(request, keep_alive)
    return await in_database(offer)


@endpoint("POST")
async def challenge_engine(request: HttpRequest) -> HttpResponse:
    # lichess ignores `rated` here, so programs may send it.
    wish, player = replace(parameters(request, EngineOffer), rated=False), player_of(request)
    terms = wish.terms()
    if not has_stockfish():
        raise Unavailable(HOW_TO_INSTALL)
    color = secrets.choice(["white", "black"]) if wish.color == "random" else wish.color
    seats: list[Player | Level] = [player, LEVELS[wish.level]]
    white, black = seats if color == "white" else reversed(seats)

    def start() -> tuple[LoadedGame, Json]:
        game = create_game(white, black, terms, source=Game.Source.AI)
        return LoadedGame(game), describe_start(game, player.pk, hall_time.now_ms())

    await challenges.NEW_CHALLENGES.spend(await in_database(caller_of, request))
    loaded, described = await in_database(start)
    reply_soon(loaded)
    return json_response(described, status=201)


@endpoint("POST")
def accept(request: HttpRequest, key: str) -> None:
    parameters(request, Accept)
    challenges.accept(_standard_challenge(key).key, player_of(request))


@endpoint("POST")
def decline(request: HttpRequest, key: str) -> None:
    given = parameters(request, Decline).reason.lower()
    reason = next((known for known in DECLINE_REASONS if known.lower() == given), "generic")
    challenges.decline(_standard_challenge(key).key, player_of(request), reason)


@endpoint("POST")
async def cancel(request: HttpRequest, key: str) -> None:
    """If the challenge has just been accepted, this aborts its game."""
    parameters(request, Cancel)
    player, challenge = player_of(request), await in_database(_standard_challenge, key)
    if challenge.status == Challenge.Status.ACCEPTED and challenge.challenger_id == player.pk:
        await actions.abort(key, player.pk)
    else:
        await in_database(challenges.cancel, key, player)


@endpoint("POST")
async def seek(request: HttpRequest) -> StreamingHttpResponse:
    """The stream has only empty lines, and ends with the seek. The game comes as an event."""
    wish, player = parameters(request, SeekOffer), player_of(request)
    terms = wish.terms()

    async def keep_seeking(stream: Stream) -> None:
        async with present(player.pk):
            own = await in_database(seeks.seek, player, terms, color=wish.color[0])
            await _hold_open(stream, player, own.key)

    await challenges.NEW_CHALLENGES.spend(await in_database(caller_of, request))
    return await stream_response(request, keep_seeking)


def _standard_challenge(key: str) -> Challenge:
    challenge = challenges.find_challenge(key)
    if not challenge.terms.variant.is_standard:
        raise Invalid("This API has standard chess only.", "notFound")
    return challenge


async def _hold_open(stream: Stream, player: Player, key: str) -> str:
    """Waits for a challenge to close, or withdraws it if the stream does. Returns its status."""
    challenge = Challenge.objects.filter(key=key)
    try:
        async for open_keys in stream.frames(feeds.OFFERS, player.pk):
            if key not in open_keys:
                break
    finally:
        await in_database(challenges.withdraw, challenge)
    closed = await in_database(challenge.first)
    return closed.status if closed else Challenge.Status.CANCELED.value
