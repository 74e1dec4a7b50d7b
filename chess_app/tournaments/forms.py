"""What a client may send: a new tournament, an action, a list of names."""

import re
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _

from chess_app.tournaments.models import Tournament
from chess_app.tournaments.rules.crosstable import Result
from chess_app.tournaments.running.entries import MAX_PLAYERS
from chess_app.tournaments.running.lifetime import MAX_SWISS_ROUNDS
from gamehall.events.names import is_free, parse_typed_name
from gamehall.events.views import EventForm
from gamehall.refusal import Refused
from gamehall.text import translated

# After a mere space, only a number of three or four digits is a rating: "Pupil 12" is a name.
_RATED_NAME = re.compile(r"(?P<name>.*?)(?:[,;\t] *| +(?=[1-9][0-9]{2}))(?P<rating>[0-9]{1,4})")
MOST_QUOTED = 40


class TournamentForm(EventForm):
    model = Tournament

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

    def __init__(self, data: QueryDict | None) -> None:
        super().__init__(data, initial={"title": _("Club evening")})
        self._unused: list[str] = []
        if self.data.get("system") == Tournament.System.ROUND_ROBIN:
            self._unused += ["swiss_rounds"]
        if self.data.get("venue") == Tournament.Venue.BOARDS:
            self._unused += ["minutes", "increment", "rated", "automatic"]
        for name in self._unused:
            self.fields[name].required = False

    def clean(self) -> dict[str, Any]:
        chosen = {key: value for key, value in self.cleaned_data.items() if key not in self._unused}
        if chosen.keys() >= {"minutes", "increment"}:
            chosen["time_control"] = f"{60 * chosen.pop('minutes')}+{chosen.pop('increment')}"
        return chosen


class Action(forms.Form):
    """Each action reads the fields that it needs."""

    action = forms.CharField()
    round = forms.IntegerField(required=False)
    version = forms.CharField(required=False)
    entrant = forms.IntegerField(required=False)
    other = forms.IntegerField(required=False)
    board = forms.IntegerField(required=False)
    result = forms.ChoiceField(required=False, choices=[(each, each) for each in Result])
    wanted = forms.BooleanField(required=False)
    names = forms.CharField(required=False, max_length=100 * MAX_PLAYERS)


def parse_entries(text: str) -> list[tuple[str, int | None]]:
    """A name on each line, and perhaps a rating after it."""
    lines = [line for line in (each.strip(" \t,;\ufeff") for each in text.splitlines()) if line]
    if not 1 <= len(lines) <= MAX_PLAYERS:
        raise Refused("badNames", "Type 1 to %(most)s names, one on each line.", most=MAX_PLAYERS)
    ratings: dict[str, int | None] = {}
    for name, rating in map(_parse_line, lines):
        if not is_free(name, ratings):
            raise Refused(
                "badNames",
                "%(name)s is on the list twice. Add an initial to tell them apart.",
                name=name,
            )
        ratings[name] = rating
    return list(ratings.items())


def _parse_line(line: str) -> tuple[str, int | None]:
    rated = _RATED_NAME.fullmatch(" ".join(filter(None, line.split(" "))))
    try:
        name = parse_typed_name(" ".join((rated["name"] if rated else line).split()))
    except Refused as refusal:
        parts = {"line": Truncator(line).chars(MOST_QUOTED), "problem": translated(refusal)}
        raise Refused("badNames", "“%(line)s”: %(problem)s", **parts) from None
    return name, int(rated["rating"]) or None if rated else None
