"""What a client asks for, in the terms that a focus decides by."""

from dataclasses import dataclass
from typing import Any, Self, TypeVar

from django.urls import Resolver404, ResolverMatch, resolve

from gamehall.web.hidden_urls import HideableRoutes

Served = TypeVar("Served")

_MARK = "is_open_in_focus"


def open_in_focus(served: Served) -> Served:
    """Marks a view or a consumer class that a pupil reaches during any focus.

    A subclass does not inherit the mark.
    """
    setattr(served, _MARK, True)
    return served


@dataclass(frozen=True)
class Target:
    path: str
    package: str = ""
    """Of the game that serves it, if one does."""
    is_always_open: bool = False

    @classmethod
    def of_view(cls, path: str, match: ResolverMatch) -> Self:
        """A view is a game's if that game's routes lead to it, whichever module it comes from.

        Those of the hall that need no login are open, since logging out would open them.
        """
        routes = match.tried[-1][0] if match.tried else None
        if isinstance(routes, HideableRoutes):
            return cls(path, routes.package, is_marked(match.func))
        needs_login = getattr(match.func, "login_required", True)
        return cls(path, "", is_marked(match.func) or not needs_login)

    @classmethod
    def of_page(cls, url: str) -> Self:
        path = url.partition("#")[0].partition("?")[0]
        try:
            return cls.of_view(path, resolve(path))
        except Resolver404:
            return cls(path)


def is_marked(served: Any) -> bool:
    return _MARK in getattr(served, "__dict__", ())
