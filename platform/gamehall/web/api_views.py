"""Views of a game's API for programs, which has a form of its own for refusals."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from django.http import HttpResponse
from django.views.decorators.csrf import csrf_exempt

from gamehall.refusal import Refused

View = TypeVar("View", bound=Callable[..., Any])


def api_view(
    refuse: Callable[[Refused], HttpResponse], *, needs_key: bool = True
) -> Callable[[View], View]:
    """`refuse` answers each refusal: the view's, the members-only gate's, and that of an outage.

    The view takes no CSRF token, so it must act only for `key_of(request)`, and never for a cookie.
    Without `needs_key`, an open hall lets in a request whose key is wrong.
    """

    def decorate(view: View) -> View:
        exempt: Any = csrf_exempt(view)
        exempt.refuse, exempt.needs_key = refuse, needs_key
        return cast(View, exempt)

    return decorate
