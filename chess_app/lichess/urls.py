import re

from django.urls import include, path, re_path, register_converter
from django.urls.converters import StringConverter

from chess_app.lichess.views import accounts, board, lobby, missing


class IdConverter(StringConverter):
    """A game's id may be followed by the rest of its `fullId`, or by a file's ending."""

    def to_python(self, value: str) -> str:
        return re.sub(r"^(.{8})([a-z]{4}|\.pgn)$", r"\1", value)


register_converter(IdConverter, "lichess_id")

playing = [
    path("stream/<lichess_id:key>", board.stream_game),
    path("<lichess_id:key>/move/<uci>", board.move),
    path("<lichess_id:key>/resign", board.resign),
    path("<lichess_id:key>/abort", board.abort),
    path("<lichess_id:key>/claim-victory", board.claim_victory),
    # berserk ends this one path with a slash.
    path("<lichess_id:key>/claim-victory/", board.claim_victory),
    path("<lichess_id:key>/claim-draw", board.claim_draw),
    path("<lichess_id:key>/draw/<answer>", board.draw),
    path("<lichess_id:key>/takeback/<answer>", board.take_back),
    path("<lichess_id:key>/chat", board.chat),
]

urlpatterns = [
    path("api/token/test", accounts.check_tokens),
    path("api/account", accounts.own_profile),
    path("api/account/playing", accounts.now_playing),
    path("api/user/<name>", accounts.profile),
    path("api/users/status", accounts.statuses),
    path("api/bot/online", accounts.online_bots),
    path("api/bot/account/upgrade", accounts.upgrade),
    path("api/stream/event", lobby.stream_events),
    path("api/challenge", lobby.list_challenges),
    path("api/challenge/ai", lobby.challenge_engine),
    path("api/challenge/<name>", lobby.challenge_player),
    path("api/challenge/<lichess_id:key>/show", lobby.show_challenge),
    path("api/challenge/<lichess_id:key>/accept", lobby.accept),
    path("api/challenge/<lichess_id:key>/decline", lobby.decline),
    path("api/challenge/<lichess_id:key>/cancel", lobby.cancel),
    path("api/board/seek", lobby.seek),
    path("api/board/game/", include(playing)),
    path("api/bot/game/", include(playing)),
    path("game/export/<lichess_id:key>", board.export),
    # Outside /api/, bots call only this.
    path("team/<team>/join", missing.no_such_route),
]

fallbacks = [re_path("^api/(?!v[0-9]|$)", missing.no_such_route)]
"""No path of lichess has a version. Those that have one are left to the dogs API."""
