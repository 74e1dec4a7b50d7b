"""Every route of the hall, and the scripts that race those that write."""

import re
from collections import defaultdict
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from uuid import UUID

from django.urls import get_resolver

from dogs.api.routes import ROUTES as DOGS_API

POSTS_THAT_ONLY_READ = {
    "/^api/(?:v[0-9]|$)",
    "/^api/(?!v[0-9]|$)",
    "/admin/",
    "/admin/live/",
    "/api/bot/account/upgrade",
    "/api/token/test",
    "/api/board/game/<lichess_id:key>/chat",
    "/workshop/replay/",
    "/dogs/maps/check",
    "/chess/board/read",
    "/chess/board/write",
    "/workshop/<slug:label>/file",
    "/workshop/<slug:label>/stored",
}
POSTS_FOR_THE_WHOLE_HALL = {
    "/setup/",
    "/recover/",
    "/hall/manage/backups",
    "/hall/manage/restore/",
    "/hall/manage/second-folder",
    "/hall/manage/stop",
    "/hall/manage/upload",
}
"""They need a hall of their own or write only files, so tests/hosting tries them instead."""

_scripts = defaultdict(list)


def script(*routes, method="POST"):
    """Marks a function that makes these routes do their work.

    It gets a new `Pupil` and the route, prepares what is needed, and returns the `Order` to race.
    """

    def register(function):
        for route in routes:
            _scripts[method, route].append(partial(function, route=route))
        return function

    return register


@cache
def scripts_by_route():
    """A list for each method and route."""
    for module in sorted(Path(__file__).with_name("scripts").glob("*.py")):
        import_module(f"tests.races.scripts.{module.stem}")
    return dict(_scripts)


def scripts_by_name():
    return {
        f"{method} {route} {each.func.__name__}": each
        for (method, route), scripts in scripts_by_route().items()
        for each in scripts
        if route not in POSTS_THAT_ONLY_READ
    }


def views_that_take_a_post(client):
    """The set of routes of each. Django's own views, such as the admin's, are left out."""
    views = defaultdict(set)
    for route, view in _django_routes(get_resolver().url_patterns):
        if not view.startswith("django.") and _takes_a_post(client, route):
            views[view].add(route)
    dogs = [{path} for path, route in DOGS_API.items() if "POST" in route.methods]
    return [*views.values(), *dogs]


def fill(route, *values):
    """The route with these values for its parameters."""
    return re.sub(r"<.+?>", "{}", route).format(*values)


def _takes_a_post(client, route):
    answer = client.post(re.sub(r"<.+?>", "1", re.sub(r"<uuid:.+?>", str(UUID(int=0)), route)))
    # The lichess API refuses a method with a 404, as lichess does.
    return answer.status_code != 405 and b"takes no POST" not in answer.content


def _django_routes(patterns, prefix="/"):
    for each in patterns:
        if hasattr(each, "url_patterns"):
            yield from _django_routes(each.url_patterns, prefix + str(each.pattern))
        else:
            yield prefix + str(each.pattern), each.lookup_str
