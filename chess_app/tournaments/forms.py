"""What a client may send: a new tournament, an action, a list of names."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _

from chess_app.tournaments.models import MAX_SWISS_ROUNDS, Tournament
from chess_app.tournaments.rules.crosstable import Result
from chess_app.tournaments.running.entries import MAX_PLAYERS
from gamehall.classes.lists.entrants import read_entrants
from gamehall.events.names import is_free, parse_typed_name
from gamehall.events.views import EventForm
from gamehall.refusal import Refused
from gamehall.text import translated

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
        if self.data.get("system") == Tournament.System.KEIZER:
            self._unused += ["swiss_rounds", "automatic"]
        if self.data.get("venue") == Tournament.Venue.BOARDS:
            self._unused += ["minutes", "increment", "automatic"]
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
    seen = forms.ChoiceField(required=False, choices=[(each, each) for each in Result])
    """The result that the organiser's page showed for that board."""
    wanted = forms.BooleanField(required=False)
    pupils = forms.CharField(required=False, max_length=20 * MAX_PLAYERS)
    names = forms.CharField(required=False, max_length=100 * MAX_PLAYERS)
    present = forms.RegexField(r"^[0-9]{1,18}(,[0-9]{1,18})*\Z", required=False)
    """The ids of the entries who have come to a Keizer round, with commas between them."""

    def clean_present(self) -> set[int]:
        return {int(each) for each in self.cleaned_data["present"].split(",") if each}


def parse_entries(text: str) -> tuple[list[tuple[str, int | None]], list[str]]:
    """The names with their ratings, and the lines that are nobody. Raises `Refused`."""
    lines = sum(1 for line in text.splitlines() if line.strip())
    # Titles and footers are no players, so the lines may be more.
    entrants, titles = read_entrants(text) if lines <= 2 * MAX_PLAYERS else ([], [])
    if not 1 <= len(entrants) <= MAX_PLAYERS:
        raise Refused("badNames", "Type 1 to %(most)s names, one on each line.", most=MAX_PLAYERS)
    ratings: dict[str, int | None] = {}
    for typed, rating in entrants:
        if not is_free(name := _parse_name(typed), ratings):
            raise Refused(
                "badNames",
                "%(name)s is on the list twice. Add an initial to tell them apart.",
                name=name,
            )
        ratings[name] = rating
    return list(ratings.items()), titles


def _parse_name(typed: str) -> str:
    try:
        return parse_typed_name(typed)
    except Refused as refusal:
        parts = {"line": Truncator(typed).chars(MOST_QUOTED), "problem": translated(refusal)}
        raise Refused("badNames", "“%(line)s”: %(problem)s", **parts) from None
