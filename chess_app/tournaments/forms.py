"""What a client may send: a new tournament, an order, a list of names."""

import re
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from chess_app.tournaments.models import MAX_TYPED_NAME_LENGTH, Entry, Tournament
from chess_app.tournaments.rules.crosstable import Result
from chess_app.tournaments.running.entries import MAX_PLAYERS
from chess_app.tournaments.running.lifetime import MAX_SWISS_ROUNDS
from gamehall.identity.blocked_words import refuse_blocked_words
from gamehall.identity.names import parse_name, shorten
from gamehall.identity.titles import TitleField
from gamehall.refusal import Refused
from gamehall.text import translated

_RATED_NAME = re.compile(r"(?P<name>.*)[,;\t] *(?P<rating>[0-9]{1,4})")


class TournamentForm(forms.Form):
    title = TitleField()
    venue = forms.ChoiceField(
        label=_("Played"),
        choices=Tournament.Venue,
        initial=Tournament.Venue.HALL,
        widget=forms.RadioSelect,
    )
    system = forms.ChoiceField(
        label=_("System"),
        choices=Tournament.System,
        initial=Tournament.System.SWISS,
        widget=forms.RadioSelect,
    )
    swiss_rounds = forms.IntegerField(
        label=_("Rounds"), min_value=1, max_value=MAX_SWISS_ROUNDS, initial=5
    )
    minutes = forms.IntegerField(label=_("Minutes each"), min_value=1, max_value=180, initial=5)
    increment = forms.IntegerField(label=_("Seconds a move"), min_value=0, max_value=180, initial=3)
    rated = forms.BooleanField(
        label=_("Rate the games between players who have accounts"), required=False
    )
    automatic = forms.BooleanField(
        label=_("After the first round, start each round by itself"), required=False
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        kwargs["label_suffix"] = ""
        super().__init__(*args, **kwargs)
        self._unused: list[str] = []
        if self.data.get("system") == Tournament.System.ROUND_ROBIN:
            self._unused += ["swiss_rounds"]
        if self.data.get("venue") == Tournament.Venue.BOARDS:
            self._unused += ["minutes", "increment", "rated", "automatic"]
        for name in self._unused:
            self.fields[name].required = False

    def columns(self) -> dict[str, Any]:
        chosen = {key: value for key, value in self.cleaned_data.items() if key not in self._unused}
        if "minutes" in chosen:
            chosen["time_control"] = f"{60 * chosen.pop('minutes')}+{chosen.pop('increment')}"
        return chosen


class Order(forms.Form):
    """Each action reads the fields that it needs."""

    action = forms.CharField()
    round = forms.IntegerField(required=False)
    version = forms.CharField(required=False)
    entry = forms.IntegerField(required=False)
    other = forms.IntegerField(required=False)
    board = forms.IntegerField(required=False)
    result = forms.ChoiceField(required=False, choices=[(each, each) for each in Result])
    wanted = forms.BooleanField(required=False)
    names = forms.CharField(required=False, max_length=100 * MAX_PLAYERS)


def parse_entries(text: str) -> list[Entry]:
    """A name on each line, and after a comma, a semicolon or a tab perhaps a rating."""
    lines = [line for line in (each.strip(" \t,;\ufeff") for each in text.splitlines()) if line]
    if not 1 <= len(lines) <= MAX_PLAYERS:
        raise Refused("badNames", "Type 1 to %(most)s names, one on each line.", most=MAX_PLAYERS)
    entries: dict[str, Entry] = {}
    for line in lines:
        entry = _parse_line(line)
        if entries.setdefault(entry.typed_name.casefold(), entry) is not entry:
            raise Refused(
                "badNames",
                "%(name)s is on the list twice. Add an initial to tell them apart.",
                name=entry.typed_name,
            )
    return list(entries.values())


def _parse_line(line: str) -> Entry:
    rated = _RATED_NAME.fullmatch(line)
    typed = " ".join((rated["name"] if rated else line).split())
    try:
        name = parse_name(typed, MAX_TYPED_NAME_LENGTH)
        refuse_blocked_words(name)
    except Refused as refusal:
        parts = {"line": shorten(line, MAX_TYPED_NAME_LENGTH), "problem": translated(refusal)}
        raise Refused("badNames", "“%(line)s”: %(problem)s", **parts) from None
    return Entry(typed_name=name, rating=int(rated["rating"]) or None if rated else None)
