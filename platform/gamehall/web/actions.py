"""Reads a POST that a page's script has filled in. No person can mend what is wrong with one."""

from typing import Any

from django import forms

from gamehall.refusal import Refused


def unknown_action() -> Refused:
    return Refused("invalidArgument", "That did not work. Reload the page and try again.")


def cleaned(form: forms.Form) -> dict[str, Any]:
    """The form's data. Raises `unknown_action()` if it is not valid."""
    if not form.is_valid():
        raise unknown_action()
    return form.cleaned_data
