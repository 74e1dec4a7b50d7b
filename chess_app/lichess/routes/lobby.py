"""Finding a game: challenges, seeks, and the stream of a player's events."""

import secrets
from functools import partial

from msgspec.structs import replace

from chess_app.engine.binary import HOW_TO_INSTALL
from chess_app.engine.shared import has_stockfish
from chess_app.games import hall_time
from chess_app.games.replies import reply_soon
from chess_app.games.starting import create_game
from chess_app.games.store import LoadedGame
from chess_app.lichess import feeds, users
from chess_app.lichess.challenges import challenges_of, describe_challenge
from chess_app.lichess.events import player_events
from chess_app.lichess.exchange import Exchange
from chess_app.lichess.games import describe_game
from chess_app.lichess.parameters import ChallengeOffer, Decline, EngineOffer, SeekOffer
from chess_app.lichess.streams import Stream
from chess_app.lichess.vocabulary import DECLINE_REASONS, Json
from chess_app.lobby import challenges, seeks
from chess_app.lobby.presence import present
from chess_app.models import Challenge, Game
from chess_app.rules.levels import LEVELS, Level
from gamehall.database import in_database
from gamehall.identity.models import Player
from gamehall.periodic import attempt
from gamehall.refusal import Unavailable


async def stream_events(exchange: Exchange) -> None:
    player_id, before = exchange.player.pk, None
    async with Stream(exchange) as stream, present(player_id):
        async for now in stream.frames(feeds.PLAYERS, player_id):
            # A feed's frame is the same for all, whichever name they know the hall by.
            for challenge in now["challenges"].values():
                challenge["url"] = exchange.origin + challenge["url"]
            for event in player_events(before, now):
                await stream.write(event)
            before = now


async def list_challenges(exchange: Exchange) -> Json:
    def read() -> Json:
        listed: Json = {"in": [], "out": []}
        for challenge in challenges_of(exchange.player.pk).open():
            way = "out" if challenge.challenger_id == exchange.player.pk else "in"
            listed[way].append(describe_challenge(challenge, exchange.origin))
        return listed

    return await in_database(read)


async def challenge_player(exchange: Exchange, name: str) -> Json:
    wish = exchange.parameters(ChallengeOffer)
    terms = wish.terms()

    def offer() -> Json:
        opponent = users.account_named(name)
        made = challenges.offer(exchange.player, terms, color=wish.color[0], opponent=opponent)
        return describe_challenge(made, exchange.origin)

    await challenges.NEW_CHALLENGES.spend(exchange.caller)
    return await in_database(offer)


async def challenge_engine(exchange: Exchange) -> None:
    # lichess ignores `rated` here, so programs may send it.
    wish = replace(exchange.parameters(EngineOffer), rated=False)
    terms = wish.terms()
    if not has_stockfish():
        raise Unavailable(HOW_TO_INSTALL)
    color = secrets.choice(["white", "black"]) if wish.color == "random" else wish.color
    seats: list[Player | Level] = [exchange.player, LEVELS[wish.level]]
    white, black = seats if color == "white" else reversed(seats)

    def start() -> tuple[LoadedGame, Json]:
        game = create_game(white, black, terms, source=Game.Source.AI)
        return LoadedGame(game), describe_game(game, exchange.player.pk, hall_time.now_ms())

    await challenges.NEW_CHALLENGES.spend(exchange.caller)
    loaded, described = await in_database(start)
    reply_soon(loaded)
    await exchange.answer_json(described, status=201)


async def accept(exchange: Exchange, key: str) -> None:
    await in_database(challenges.accept, key, exchange.player)


async def decline(exchange: Exchange, key: str) -> None:
    given = exchange.parameters(Decline).reason.lower()
    reason = next((known for known in DECLINE_REASONS if known.lower() == given), "generic")
    await in_database(challenges.decline, key, exchange.player, reason)


async def cancel(exchange: Exchange, key: str) -> None:
    await in_database(challenges.cancel, key, exchange.player)


async def seek(exchange: Exchange) -> None:
    """The stream has only empty lines, and ends with the seek. The game comes as an event."""
    wish, player = exchange.parameters(SeekOffer), exchange.player
    terms = wish.terms()
    await challenges.NEW_CHALLENGES.spend(exchange.caller)
    async with Stream(exchange) as stream, present(player.pk):
        own = await in_database(seeks.seek, player, terms, color=wish.color[0])
        try:
            async for open_keys in stream.frames(feeds.SEEKS, player.pk):
                if own.key not in open_keys:
                    break
        finally:
            row = Challenge.objects.filter(pk=own.pk)
            await attempt(partial(in_database, challenges.withdraw, row))
