"""Each route, with what the OpenAPI description says of it. A docstring is its description."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from msgspec.json import Decoder, encode

from dogs import wire
from dogs.api import joining, rivals
from dogs.api.requests import bearer_token, read_body, read_query
from dogs.live import commands
from dogs.live.kinds import KINDS, open_keys
from dogs.live.lookup import wait_for_records
from dogs.live.rivals import kinds as rivals_kinds
from dogs.live.rivals import wire as rivals_wire
from dogs.live.rivals.commands import Act
from dogs.live.tokens import identify
from dogs.options import current_options, rivals_town, rivals_towns
from dogs.own_maps.ids import is_edition
from dogs.own_maps.store import find_town, public_list
from dogs.records import best_records
from gamehall.database import in_database
from gamehall.live import rooms
from gamehall.web import Receive, Scope

PREFIX = "/api/v1"
MAP_PREFIX = f"{PREFIX}/maps/"
DONE = encode(wire.Done())

Handler = Callable[[Scope, Receive], Awaitable[bytes]]


@dataclass(frozen=True, slots=True)
class Route:
    methods: Sequence[str]
    handler: Handler
    gives: Any
    body: Any = None
    query: Any = None
    token: bool = False
    refusals: Sequence[str] = ()
    """Those beyond what a token, a body or a query brings."""
    in_rivals: Mapping[str, Any] = field(default_factory=dict)
    """Those of the facts above that are others in that mode."""


ROUTES: dict[str, Route] = {}


def route(method: str, path: str, **facts: Any) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        methods = ("GET", "HEAD") if method == "GET" else (method,)
        ROUTES[PREFIX + path] = Route(methods, handler, **facts)
        return handler

    return register


_decode_classic_join = Decoder(wire.JoinRequest).decode
_decode_rivals_join = Decoder(rivals_wire.RivalsJoinRequest).decode
_decode_mode = Decoder(rivals_wire.ModeChoice).decode
_decode_rivals_action = Decoder(rivals_wire.RivalsAction).decode
_decode_action = Decoder(wire.Action).decode
_decode_tick = Decoder(wire.TickRequest).decode


def _decode_join(body: bytes) -> wire.JoinRequest | rivals_wire.RivalsJoinRequest:
    request = _decode_classic_join(body)
    return _decode_rivals_join(body) if _decode_mode(body).mode == "rivals" else request


def _asks_for_rivals(scope: Scope) -> bool:
    return read_query(scope, rivals_wire.ModeChoice).mode == "rivals"


@route("GET", "/maps", gives=list[wire.MapSummary], in_rivals={"query": rivals_wire.ModeChoice})
async def list_maps(scope: Scope, receive: Receive) -> bytes:
    """The maps, in the order of the config file, and then the drawn ones that are public."""
    towns, drawn = [*current_options().towns.values()], public_list.maps
    if _asks_for_rivals(scope):
        towns, drawn = [town.plain for town in rivals_towns().values()], []
    return encode([*(wire.MapSummary(town.id, town.name) for town in towns), *drawn])


@route(
    "GET",
    "/maps/{id}",
    gives=wire.Map,
    refusals=["badRequest", "mapNotFound"],
    in_rivals={"query": rivals_wire.ModeChoice},
)
async def get_map(scope: Scope, receive: Receive) -> bytes:
    """One map. A road reaches 0.4 beyond its centre line on every side, and y grows downwards."""
    map_id = scope["path"].removeprefix(MAP_PREFIX)
    if _asks_for_rivals(scope):
        return rivals_town(map_id).map_json
    drawn = await in_database(find_town, map_id) if is_edition(map_id) else None
    return (drawn or current_options().town(map_id)).public_json


@route(
    "POST",
    "/game/join",
    body=wire.JoinRequest,
    gives=wire.Joined,
    refusals=[
        *("badName", "invalidKey", "invalidTicket", "banned", "notInHunt", "roomClosed"),
        *("mapNotFound", "huntOver", "roomElsewhere", "tooManyRequests", "sessionFull"),
    ],
    in_rivals={
        "body": rivals_wire.RivalsJoinRequest,
        "gives": rivals_wire.RivalsJoined,
        "refusals": [
            *("badName", "invalidKey", "invalidTicket", "banned", "notInGame", "roomClosed"),
            *("mapNotFound", "stageOver", "sideFull", "gameFull", "tooManyRequests", "sessionFull"),
        ],
    },
)
async def join(scope: Scope, receive: Receive) -> bytes:
    """Put a new dog on a map, and get the token that steers it.

    With an account's key as the bearer token, or with a ticket, the result is that player's.
    A player who has a dog in that session gets a new token for the same dog.
    """
    request = await read_body(scope, receive, _decode_join)
    if isinstance(request, rivals_wire.RivalsJoinRequest):
        return encode(await rivals.join(request, scope))
    return encode(await joining.join(request, scope))


@route(
    "GET",
    "/game/players",
    token=True,
    gives=dict[int, wire.PlayerName],
    in_rivals={"gives": dict[int, rivals_wire.RivalName]},
)
async def list_players(scope: Scope, receive: Receive) -> bytes:
    """The names of the dogs in your session, by id."""
    key, token_hash = await identify(bearer_token(scope))
    return await rooms.ask(key, commands.ReadPlayers(token_hash))


@route(
    "GET",
    "/game/state",
    token=True,
    gives=wire.GameState,
    in_rivals={"gives": rivals_wire.RivalsState},
)
async def get_state(scope: Scope, receive: Receive) -> bytes:
    """Every dog and every lost thing in your session."""
    key, token_hash = await identify(bearer_token(scope))
    return await rooms.ask(key, commands.ReadState(token_hash))


@route(
    "POST",
    "/game/player/action",
    token=True,
    body=wire.Action,
    gives=wire.Done,
    in_rivals={
        "body": rivals_wire.RivalsAction,
        "refusals": ["sideFull", "gameFull", "sidesFixed", "levelFixed", "notSeated"],
    },
)
async def steer(scope: Scope, receive: Receive) -> bytes:
    """Set your dog's course. It runs until you set another, or it meets the edge of the road."""
    key, token_hash = await identify(bearer_token(scope))
    if rivals_kinds.is_rivals(key):
        await rooms.ask(
            key, Act(token_hash, await read_body(scope, receive, _decode_rivals_action))
        )
    else:
        action = await read_body(scope, receive, _decode_action)
        await rooms.ask(key, commands.Steer(token_hash, action.move, action.assist))
    return DONE


@route("POST", "/game/tick", body=wire.TickRequest, gives=wire.Done, refusals=["badRequest"])
async def tick(scope: Scope, receive: Receive) -> bytes:
    """Let time pass in every session. Only on a server started with `--tick-period 0`."""
    advance = commands.Advance((await read_body(scope, receive, _decode_tick)).time_delta)
    keys = await open_keys(*KINDS, *rivals_kinds.KINDS)
    await asyncio.gather(*(rooms.ask(key, advance) for key in keys))
    return DONE


@route("GET", "/game/records", query=wire.RecordsQuery, gives=list[wire.Record])
async def list_records(scope: Scope, receive: Receive) -> bytes:
    """Retired dogs of public sessions: by score, then by the shorter play time, then by name."""
    query = read_query(scope, wire.RecordsQuery)
    await wait_for_records()
    return encode(await in_database(best_records, query.start, query.max_items))
