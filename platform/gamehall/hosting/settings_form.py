"""The settings on `/hall/manage/`."""

from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from gamehall.access.gate import set_members_only
from gamehall.games import games, started_games
from gamehall.games.visibility import package_of
from gamehall.hosting import other_devices
from gamehall.hosting.other_devices import fixed_by
from gamehall.identity.members_only import is_members_only
from gamehall.night.runs import running_stages
from gamehall.operations.stored_settings import store_settings, variable_over
from gamehall.web.node import this_node


class SettingsForm(forms.Form):
    """Only what differs from the form as it was shown is stored, so an old tab undoes nothing."""

    members_only = forms.BooleanField(
        label=_("Members only"),
        help_text=_("Everyone needs a login. Otherwise anyone can walk in with just a name."),
        required=False,
    )
    other_devices = forms.BooleanField(
        label=_("Let other devices in"),
        help_text=_("Phones and computers on the same network."),
        required=False,
    )
    games = forms.MultipleChoiceField(
        label=_("Games that are shown"),
        help_text=_("A hidden game keeps its results."),
        error_messages={"required": _("Leave at least one game.")},
        widget=forms.CheckboxSelectMultiple,
    )
    language = forms.ChoiceField(
        widget=forms.Select({"translate": "no"}),
        label=_("Language"),
        help_text=_("For browsers that ask for none of the hall's languages."),
    )
    time_zone = forms.ChoiceField(
        widget=forms.Select({"translate": "no"}),
        label=_("Time zone"),
        help_text=_("For dates, and for the leaderboards of a day."),
    )

    def __init__(self, data: Any = None) -> None:
        super().__init__(data, initial=_in_force())
        zones = sorted(_time_zones() | {settings.TIME_ZONE})
        choices = {
            "games": [(package_of(game), game.title) for game in started_games()],
            "language": settings.LANGUAGES,
            "time_zone": [(zone, zone.replace("_", " ")) for zone in zones],
        }
        for name, options in choices.items():
            self.fields[name].choices = options  # type: ignore[attr-defined]
        for name, reason in _reasons_why_fixed().items():
            field = self.fields[name]
            field.disabled, field.show_hidden_initial = bool(reason), not reason
            field.help_text = reason or field.help_text

    def clean_games(self) -> list[str]:
        """A stage's clock would run on without its game."""
        shown: list[str] = self.cleaned_data["games"]
        for game in games() if "games" in self.changed_data else ():
            if package_of(game) not in shown and running_stages().filter(game=game.label).exists():
                problem = _("A game night is playing %(game)s now. End that stage first.")
                raise forms.ValidationError(problem, params={"game": game.title})
        return shown

    def save(self) -> None:
        """Raises `Refused`, and has then changed nothing."""
        changed = {name: self.cleaned_data[name] for name in self.changed_data}
        if "other_devices" in changed:
            other_devices.let_in(changed.pop("other_devices"))
        if "members_only" in changed:
            set_members_only(changed.pop("members_only"))
        if shown := changed.pop("games", None):
            changed["hidden_games"] = sorted(
                {package_of(game) for game in started_games()} - {*shown}
            )
        if changed:
            store_settings(**changed)


def why_members_only_is_fixed() -> str:
    """The first class shuts a hall also after `--no-members-only`, which then decides no more."""
    if settings.MEMBERS_ONLY:
        return fixed_by("GAMEHALL_MEMBERS_ONLY")
    flag = "--members-only" if is_members_only() else "--no-members-only"
    return fixed_by(flag) if this_node.flags.get("members_only") == flag else ""


@cache
def _time_zones() -> frozenset[str]:
    """Listing them opens every file of the time zone database."""
    return frozenset(available_timezones() - {"localtime", "Factory"})


def _in_force() -> dict[str, Any]:
    return {
        "members_only": is_members_only(),
        "other_devices": other_devices.may_come_in(),
        "games": [package_of(game) for game in games()],
        "language": settings.DEFAULT_LANGUAGE,
        "time_zone": settings.TIME_ZONE,
    }


def _reasons_why_fixed() -> dict[str, str]:
    """For each field. The reason is empty if the page may change it."""
    stored_as = {"games": "hidden_games", "language": "language", "time_zone": "time_zone"}
    variables = {name: variable_over(column) for name, column in stored_as.items()}
    return {
        "members_only": why_members_only_is_fixed(),
        "other_devices": other_devices.why_fixed(),
        **{name: variable and fixed_by(variable) for name, variable in variables.items()},
    }
