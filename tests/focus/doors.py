"""Lists every way into a hall. `manage.py shell` runs this, with that hall's games installed."""

import json
import re
from uuid import UUID

from django.urls import get_resolver, resolve

from gamehall.games import started_features, started_games
from gamehall.games.visibility import package_of
from gamehall.server.runtime import runtime
from gamehall.sockets import SocketIOConsumer

EXAMPLES = ("auth/", "api/v9/x", "api/x", "/api/v1/arcade/1")
"""A route or claim that is a regular expression needs a path here that it matches."""


def print_doors():
    """Each door is its path, and the package of the game or hall that serves it."""
    runtime.configure()
    games, features = started_games(), started_features()
    sockets = [(*item, each) for each in features for item in each.sockets().items()]
    doors = {
        "routes": [
            (_path_to(route, view), getattr(top, "package", "gamehall"))
            for top in get_resolver().url_patterns
            for route, view in _routes([top])
        ],
        "mounts": [(path, game.name) for game in games for path in game.mounts()]
        + [(_example(pattern), game.name) for game in games for pattern in game.claims()],
        "sockets": [
            (path, package_of(feature), issubclass(consumer, SocketIOConsumer))
            for path, consumer, feature in sockets
        ],
    }
    print(json.dumps(doors))


def _routes(patterns, prefix="/"):
    for each in patterns:
        part = str(each.pattern)
        if hasattr(each, "url_patterns"):
            yield from _routes(each.url_patterns, prefix + part)
        elif "(" in part:
            yield prefix + _example(each.pattern.regex), each.callback
        else:
            yield prefix + part, each.callback


def _path_to(route, view):
    path = re.sub(r"<.+?>", "1", re.sub(r"<uuid:.+?>", str(UUID(int=0)), route))
    assert resolve(path).func is view or path.startswith("/admin/"), route
    return path


def _example(pattern):
    matching = [path for path in EXAMPLES if pattern.match(path)]
    assert matching, pattern
    return matching[0]
