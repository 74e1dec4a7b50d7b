"""The stages that a playlist can hold now."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext

from gamehall.games import GameConfig, games
from gamehall.identity.models import Player
from gamehall.night.models import NightStage
from gamehall.night.stages import Stage

BREAK_S = 60
"""What an estimate allows between two stages."""


@dataclass(frozen=True)
class Offer:
    game: GameConfig
    mode: str
    stage: Stage
    further: Sequence[tuple[str, str]] = ()
    """The stage's `further_choices` for whoever is planning."""

    @property
    def id(self) -> str:
        """`dogs`, `dogs.rivals`"""
        return self.game.label if self.mode == "classic" else f"{self.game.label}.{self.mode}"

    def form(self, prefix: str, data: QueryDict | None = None) -> forms.Form:
        form = self.stage.form(data, prefix=prefix, label_suffix="")
        if self.further:
            field: Any = form.fields[self.stage.varied]
            field.choices = [*field.choices, *self.further]
        return form

    def suggest(self, turn: int = 0) -> "Choice | None":
        """With its form's initial values, if those are valid. `varied` changes with the turn."""
        form = self.stage.form()
        settings = {field.name: field.initial for field in form}
        if isinstance(field := form.fields.get(self.stage.varied), forms.ChoiceField):
            values = [value for value, _ in field.widget.choices]
            settings[self.stage.varied] = values[turn % len(values)]
        form = self.stage.form(settings)
        return Choice(self, form.cleaned_data) if form.is_valid() else None


@dataclass(frozen=True)
class Choice:
    """One entry of a playlist."""

    offer: Offer
    settings: Mapping[str, Any]

    @property
    def kind(self) -> Stage:
        return self.offer.stage.variant(self.settings)

    @property
    def usual_s(self) -> int:
        return self.kind.usual_s(self.settings)

    @property
    def description(self) -> str:
        return self.kind.describe(self.settings)

    def as_stage(self, night_id: int, position: int) -> NightStage:
        game, mode, settings = self.offer.game.label, self.offer.mode, self.settings
        return NightStage(
            night_id=night_id, game=game, mode=mode, settings=settings, position=position
        )


def offers() -> dict[str, Offer]:
    """By id. Every game's first stage comes before any game's second, so that games take turns."""
    ranked = [
        (rank, Offer(game, mode, stage))
        for game in games()
        for rank, (mode, stage) in enumerate(game.stages().items())
    ]
    return {offer.id: offer for _, offer in sorted(ranked, key=lambda pair: pair[0])}


def offers_to(organiser: Player | None) -> dict[str, Offer]:
    """`offers`, with the choices that this player has beyond everyone's."""
    return {
        key: replace(offer, further=offer.stage.further_choices(organiser))
        for key, offer in offers().items()
    }


def total_s(choices: Iterable[Choice]) -> int:
    return max(0, sum(choice.usual_s + BREAK_S for choice in choices) - BREAK_S)


def duration_text(seconds: int) -> str:
    """`about 25 min`, `about 1 h 05 min`"""
    hours, minutes = divmod(max(1, round(seconds / 60)), 60)
    if not hours:
        return gettext("about %(minutes)s min") % {"minutes": minutes}
    return gettext("about %(hours)s h %(minutes)s min") % {
        "hours": hours,
        "minutes": f"{minutes:02}",
    }
