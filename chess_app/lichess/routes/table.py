"""Which path leads to which handler."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import cached_property

from chess_app.lichess.exchange import Invalid
from chess_app.lichess.routes import accounts, board, lobby

_PARTS = {
    "kind": "(?:board|bot)",
    "name": "([^/]+)",
    # A game's id may be followed by the rest of its `fullId`, or by a file's ending.
    "id": r"([^/]{8}|[^/]+)(?:[a-z]{4}|\.pgn)?",
    "uci": "([^/]+)",
    "answer": "([^/]+)",
}


@dataclass(frozen=True)
class Route:
    method: str
    path: str
    """The handler gets each part in braces, except `{kind}`."""
    handler: Callable[..., Awaitable[object]]
    """Answers by itself, or returns the JSON of its answer. Nothing stands for `{"ok": true}`."""
    needs_key: bool = True

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        # berserk ends one path with a slash.
        return re.compile(self.path.format_map(_PARTS) + "/?")


ROUTES = (
    Route("POST", "/api/token/test", accounts.check_tokens, needs_key=False),
    Route("GET", "/api/account", accounts.own_profile),
    Route("GET", "/api/account/playing", accounts.now_playing),
    Route("GET", "/api/user/{name}", accounts.profile, needs_key=False),
    Route("GET", "/api/users/status", accounts.statuses, needs_key=False),
    Route("GET", "/api/bot/online", accounts.online_bots, needs_key=False),
    Route("GET", "/api/stream/event", lobby.stream_events),
    Route("GET", "/api/challenge", lobby.list_challenges),
    Route("POST", "/api/challenge/ai", lobby.challenge_engine),
    Route("POST", "/api/challenge/{name}", lobby.challenge_player),
    Route("POST", "/api/challenge/{id}/accept", lobby.accept),
    Route("POST", "/api/challenge/{id}/decline", lobby.decline),
    Route("POST", "/api/challenge/{id}/cancel", lobby.cancel),
    Route("POST", "/api/board/seek", lobby.seek),
    Route("GET", "/api/{kind}/game/stream/{id}", board.stream_game),
    Route("POST", "/api/{kind}/game/{id}/move/{uci}", board.move),
    Route("POST", "/api/{kind}/game/{id}/resign", board.resign),
    Route("POST", "/api/{kind}/game/{id}/abort", board.abort),
    Route("POST", "/api/{kind}/game/{id}/claim-victory", board.claim_victory),
    Route("POST", "/api/{kind}/game/{id}/draw/{answer}", board.draw),
    Route("POST", "/api/{kind}/game/{id}/takeback/{answer}", board.take_back),
    Route("POST", "/api/{kind}/game/{id}/chat", board.chat),
    Route("GET", "/api/{kind}/game/{id}/chat", board.read_chat),
    Route("GET", "/game/export/{id}", board.export, needs_key=False),
)
PATHS = re.compile("|".join(route.pattern.pattern for route in ROUTES))


def find_route(method: str, path: str) -> tuple[Route, tuple[str, ...]]:
    """The first that fits, and the parts of the path for its handler."""
    for route in ROUTES:
        if route.method == method and (found := route.pattern.fullmatch(path)):
            return route, found.groups()
    raise Invalid(f"This path takes no {method}.", "notFound")
