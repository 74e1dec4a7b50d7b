"""The routes of a hidden game: no request finds them, but `reverse` still does.

Its stored games and events go on being downloaded and listed, and those have addresses.
"""

from collections.abc import Callable, Sequence

from django.urls import Resolver404, ResolverMatch, URLPattern, URLResolver
from django.urls.resolvers import RoutePattern


class HideableRoutes(URLResolver):
    def __init__(
        self,
        package: str,
        patterns: Sequence[URLPattern | URLResolver],
        is_shown: Callable[[], bool],
    ) -> None:
        super().__init__(RoutePattern(""), patterns)
        self.package = package
        """Of the game."""
        self._is_shown = is_shown

    def resolve(self, path: str) -> ResolverMatch:
        if not self._is_shown():
            raise Resolver404({"path": path})
        return super().resolve(path)
