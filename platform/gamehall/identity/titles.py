"""The title of a night, a tournament or a league, which follows the rule for names."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from gamehall.identity.players import choose_name
from gamehall.refusal import Refused
from gamehall.text import translated

MAX_TITLE_LENGTH = 60


class TitleField(forms.CharField):
    def __init__(self, **options: Any) -> None:
        super().__init__(label=_("Title"), max_length=MAX_TITLE_LENGTH, **options)

    def clean(self, value: Any) -> str:
        try:
            return choose_name(super().clean(value), MAX_TITLE_LENGTH)
        except Refused as refusal:
            raise forms.ValidationError(translated(refusal)) from None
