"""Who is asking, for the workshop's views."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from gamehall.refusal import Refused


def ask_for_a_name(request: HttpRequest) -> HttpResponse:
    """In place of a page that stores something for its player."""
    return render(request, "workshop/name.html")


def cleaned(form: forms.Form) -> dict[str, Any]:
    """For a form that a script fills in, and no person."""
    if not form.is_valid():
        raise Refused("invalidArgument", "That did not work. Reload the page and try again.")
    return form.cleaned_data


def posted_source(request: HttpRequest) -> str:
    """An empty text is one, and a missing one is not."""
    if "source" not in request.POST:
        raise Refused("invalidArgument", "That did not work. Reload the page and try again.")
    return request.POST["source"]
