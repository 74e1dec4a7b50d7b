"""The paths of lichess that the hall lacks. A program gets a refusal that it can read."""

from typing import Never

from django.http import HttpRequest

from chess_app.lichess.endpoints import Invalid, endpoint


@endpoint("GET", "POST", needs_key=False)
def no_such_route(request: HttpRequest, **parts: str) -> Never:
    raise Invalid("Not found. The hall has only a part of the lichess API.", "notFound")
