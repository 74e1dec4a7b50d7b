"""The form on which a host plans a night."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.http import QueryDict

from gamehall.games import GameConfig, games
from gamehall.games.stages import Stage
from gamehall.identity.names import MAX_NAME_LENGTH


@dataclass(frozen=True)
class StageChoice:
    game: GameConfig
    stage: Stage
    form: forms.Form
    chosen: bool


class PlanForm(forms.Form):
    """Each chosen stage's own form is filled in under the prefix of its game's label."""

    title = forms.CharField(max_length=60, initial="Game night")
    name = forms.CharField(label="Your name", max_length=MAX_NAME_LENGTH)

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
            raise forms.ValidationError("Choose at least one stage.")
        if not all(choice.form.is_valid() for choice in chosen):
            raise forms.ValidationError("A stage's settings need another look.")
        self.cleaned_data["stages"] = [(c.game.label, c.form.cleaned_data) for c in chosen]


class HostOrder(forms.Form):
    action = forms.ChoiceField(
        choices=[(name, name) for name in ("start", "skip", "finish", "remove", "end", "address")]
    )
    stage = forms.CharField(required=False)
    entrant = forms.IntegerField(required=False)
    origin = forms.CharField(required=False)
