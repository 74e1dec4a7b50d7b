"""Every route of the hall, and the scripts that race it."""

import re
from collections import defaultdict
from functools import partial
from importlib import import_module
from pathlib import Path
from uuid import UUID

from django.urls import get_resolver

from dogs.api.routes import ROUTES as DOGS_API
from tests.races.racing import Order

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


def all_scripts(*, with_bare=True):
    """By name. A route without a script gets a bare request from a new guest.

    The admin's pages for models are Django's, so only those with a script are raced.
    """
    for module in sorted(Path(__file__).with_name("scripts").glob("*.py")):
        import_module(f"tests.races.scripts.{module.stem}")
    routes = [*_django_routes(get_resolver().url_patterns), *DOGS_API]
    scripts = {}
    for route in dict.fromkeys([*routes, *(route for _, route in _scripts)]):
        for method in ("GET", "POST"):
            has_bare = with_bare and not route.startswith("/admin/")
            bare = [partial(_bare, method, route=route)] if has_bare else []
            for each in _scripts.get((method, route), bare):
                scripts[f"{method} {route} {each.func.__name__.strip('_')}"] = each
    return scripts


def fill(route, *values):
    """The route with these values for its parameters."""
    return re.sub(r"<.+?>", "{}", route).format(*values)


def _bare(method, pupil, route):
    path = re.sub(r"<uuid:.+?>", str(UUID(int=0)), route)
    return Order(re.sub(r"<.+?>|{.+?}", "1", path), method=method, is_bare=True)


def _django_routes(patterns, prefix="/"):
    for each in patterns:
        if hasattr(each, "url_patterns"):
            yield from _django_routes(each.url_patterns, prefix + str(each.pattern))
        else:
            yield prefix + str(each.pattern)
