"""The routes of a hidden game: no request finds them, but `reverse` still does.

Its stored games and events go on being downloaded and listed, and those have addresses.
"""

from typing import Never

from django.urls import Resolver404, URLResolver, include, path
from django.urls.resolvers import RoutePattern


class _Unreachable(URLResolver):
    def resolve(self, path: str) -> Never:
        raise Resolver404({"path": path})


def hidden(module: str) -> URLResolver:
    return _Unreachable(RoutePattern(""), [path("", include(module))])
