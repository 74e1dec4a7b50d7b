from typing import Any, get_args

from django import forms
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from gamehall.classes.models import Classroom
from gamehall.identity.titles import TitleField
from gamehall.workshop.simulators import WorkshopGame
from gamehall.workshop.trials.replies import FaultKind

MAX_MAPS = 10
MAX_ID = 2**63 - 1


class LeagueForm(forms.Form):
    title = TitleField(initial=_("Bot league"))
    classroom = forms.ModelChoiceField(
        Classroom.objects.none(),
        label=_("Who may take part"),
        required=False,
        empty_label=_("Anyone with the code"),
    )
    maps = forms.MultipleChoiceField(label=_("Maps"), widget=forms.CheckboxSelectMultiple)
    seeds_per_map = forms.IntegerField(
        label=_("Seeds for each map"),
        min_value=2,
        max_value=50,
        initial=10,
        help_text=_("More seeds leave less to luck, and take longer."),
    )

    def __init__(
        self, game: WorkshopGame, classes: QuerySet[Classroom], *args: Any, **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        fields: dict[str, Any] = self.fields
        fields["maps"].choices = [(each.id, each.name) for each in game.simulator.maps]
        fields["maps"].initial = [game.simulator.maps[0].id]
        fields["classroom"].queryset = classes
        if not classes:
            del fields["classroom"]

    def clean_maps(self) -> list[str]:
        maps = list(dict.fromkeys(self.cleaned_data["maps"]))
        if len(maps) > MAX_MAPS:
            raise forms.ValidationError(
                _("Choose at most %(most)s maps."), params={"most": MAX_MAPS}
            )
        return maps


class HostOrder(forms.Form):
    """The button that removes a bot sends its `entry` in place of an `action`."""

    action = forms.ChoiceField(
        choices=[(each, each) for each in ("start", "reopen", "delete")], required=False
    )
    entry = forms.IntegerField(min_value=1, max_value=MAX_ID, required=False)
    round = forms.IntegerField()


class ScoreForm(forms.Form):
    round = forms.IntegerField()
    entry = forms.IntegerField(min_value=1, max_value=MAX_ID)
    trial = forms.IntegerField(min_value=0)
    points = forms.FloatField(min_value=0, max_value=1e15)
    fault = forms.ChoiceField(
        choices=[(kind, kind) for kind in get_args(FaultKind)], required=False
    )
