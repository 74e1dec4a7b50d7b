"""The responses that the chess views share."""

from django import forms
from django.http import HttpResponse

from gamehall.web.downloads import as_attachment


def plain(text: str, status: int = 200) -> HttpResponse:
    return HttpResponse(text, "text/plain; charset=utf-8", status)


def pgn_download(text: str) -> HttpResponse:
    headers = as_attachment("gamehall.pgn")
    return HttpResponse(text, "application/x-chess-pgn; charset=utf-8", headers=headers)


def field_errors(form: forms.Form) -> HttpResponse:
    """A line for each bad field, by name."""
    lines = [f"{name}: {' '.join(map(str, errors))}" for name, errors in form.errors.items()]
    return plain("\n".join(lines), 400)
