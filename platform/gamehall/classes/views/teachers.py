"""The door of every teacher's page."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponseBase
from django.views.decorators.cache import never_cache

from gamehall.classes.membership import is_teacher, taught_class
from gamehall.refusal import Refused

View = Callable[..., HttpResponseBase]


def for_teachers(view: View) -> View:
    """A `class_id` in the route reaches the view as the teacher's own `classroom`."""

    @wraps(view)
    def guarded(request: HttpRequest, **route: Any) -> HttpResponseBase:
        if not is_teacher(request.user):
            raise Refused(
                "forbidden", "This page is for teachers. The hall's administrator can make you one."
            )
        if "class_id" in route:
            route["classroom"] = taught_class(request, route.pop("class_id"))
        return view(request, **route)

    return never_cache(login_required(guarded))
