"""The form on which a host plans a night, and the orders that they give."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext, gettext_lazy

from gamehall.games import GameConfig, games
from gamehall.games.stages import Stage
from gamehall.identity.titles import TitleField


@dataclass(frozen=True)
class StageChoice:
    game: GameConfig
    stage: Stage
    form: forms.Form
    chosen: bool


class PlanForm(forms.Form):
    """Each chosen stage's own form is filled in under the prefix of its game's label."""

    title = TitleField(initial=gettext_lazy("Game night"))

    def __init__(self, data: QueryDict | None, **options: Any) -> None:
        super().__init__(data, label_suffix="", **options)
        self.choices = []
        for game in games():
            if stage := game.stage():
                chosen = data is None or game.label in data.getlist("stages")
                form = stage.form(data if chosen else None, prefix=game.label, label_suffix="")
                self.choices.append(StageChoice(game, stage, form, chosen))

    def clean(self) -> None:
        chosen = [choice for choice in self.choices if choice.chosen]
        if not chosen:
            raise forms.ValidationError(gettext("Choose at least one stage."))
        if not all(choice.form.is_valid() for choice in chosen):
            raise forms.ValidationError(gettext("A stage's settings need another look."))
        self.cleaned_data["stages"] = [(c.game.label, c.form.cleaned_data) for c in chosen]


class HostOrder(forms.Form):
    action = forms.CharField()
    stage = forms.CharField(required=False)
    status = forms.CharField(required=False)
    entrant = forms.IntegerField(required=False)
    name = forms.CharField(required=False)
    origin = forms.CharField(required=False)
