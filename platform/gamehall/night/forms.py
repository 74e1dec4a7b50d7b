"""The form on which a night is planned, and what its organiser does to a stage."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext

from gamehall.events.models import Event
from gamehall.events.views import EventForm
from gamehall.games import GameConfig, games
from gamehall.night.models import Night, NightStage
from gamehall.night.stages import Stage


@dataclass(frozen=True)
class StageChoice:
    id: str
    game: GameConfig
    mode: str
    stage: Stage
    form: forms.Form
    chosen: bool


class PlanForm(EventForm):
    """Each chosen stage's own form is filled in under the prefix of its game's label."""

    model = Night

    def __init__(self, data: QueryDict | None) -> None:
        super().__init__(data, initial={"title": gettext("Game night")})
        self.choices = []
        for game in games():
            for mode, stage in game.stages().items():
                id = game.label if mode == "classic" else f"{game.label}.{mode}"
                chosen = data is None or id in data.getlist("stages")
                form = stage.form(data if chosen else None, prefix=id, label_suffix="")
                self.choices.append(StageChoice(id, game, mode, stage, form, chosen))

    def clean(self) -> None:
        chosen = [choice for choice in self.choices if choice.chosen]
        if not chosen:
            raise forms.ValidationError(gettext("Choose at least one stage."))
        if not all(choice.form.is_valid() for choice in chosen):
            raise forms.ValidationError(gettext("A stage's settings need another look."))

    def save(self, **fields: Any) -> Event:
        night = super().save(**fields)
        NightStage.objects.bulk_create(
            NightStage(
                night_id=night.pk,
                game=choice.game.label,
                mode=choice.mode,
                settings=choice.form.cleaned_data,
            )
            for choice in self.choices
            if choice.chosen
        )
        return night


class StageAction(forms.Form):
    """`status` is the stage's as the organiser saw it."""

    action = forms.CharField()
    stage = forms.CharField()
    status = forms.CharField(required=False)
