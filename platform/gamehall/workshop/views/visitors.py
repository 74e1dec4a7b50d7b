"""Reads what the workshop's scripts send."""

from typing import Any

from django import forms
from django.http import HttpRequest

from gamehall.refusal import Refused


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
