from typing import Annotated, Any, cast

import msgspec
from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from gamehall.events.models import Event
from gamehall.events.views import EventForm
from gamehall.identity.models import Player
from gamehall.workshop.leagues.maps import copies_in, keep_copies
from gamehall.workshop.models import MAX_SCORE, League, Score
from gamehall.workshop.simulators import WorkshopGame
from gamehall.workshop.trials.replies import FaultKind

MAX_MAPS = 10
MAX_ID = 2**63 - 1
MAX_SCORES_LENGTH = 4000


class LeagueForm(EventForm):
    model = League

    maps = forms.MultipleChoiceField(label=_("Maps"), widget=forms.CheckboxSelectMultiple)
    seeds_per_map = forms.IntegerField(
        label=_("Seeds for each map"),
        min_value=2,
        max_value=50,
        initial=10,
        help_text=_("More seeds leave less to luck, and take longer."),
    )

    games_per_bot = forms.IntegerField(
        label=_("Games for each bot, at most"),
        min_value=4,
        max_value=100,
        step_size=2,
        initial=20,
        help_text=_(
            "A bot whose place is clear plays fewer. More games leave less to luck, and take "
            "longer."
        ),
    )

    def __init__(
        self, game: WorkshopGame, mode_id: str, data: QueryDict | None, organiser: Player | None
    ) -> None:
        maps = game.maps_for(organiser, mode_id)
        self._drawn = maps[len(game.mode(mode_id).maps) :]
        super().__init__(data, initial={"title": _("Bot league"), "maps": [maps[0].id]})
        self._kind = {"game": game.label, "mode": mode_id}
        fields: dict[str, Any] = self.fields
        fields["maps"].choices = [(each.id, each.name) for each in maps]
        del fields["seeds_per_map" if game.team_mode(mode_id) else "games_per_bot"]

    def clean_maps(self) -> list[str]:
        maps = list(dict.fromkeys(self.cleaned_data["maps"]))
        if len(maps) > MAX_MAPS:
            raise forms.ValidationError(
                _("Choose at most %(most)s maps."), params={"most": MAX_MAPS}
            )
        return maps

    def save(self, **fields: Any) -> Event:
        """A form that is sent twice gives the same league."""
        fields |= self._kind
        twins = League.objects.filter(seed=None, ended=None, **fields, **self.cleaned_data)
        drawn = {each.id: each for each in self._drawn if each.id in self.cleaned_data["maps"]}
        if twin := next((each for each in twins if copies_in(each) == drawn), None):
            return twin
        league = cast(League, super().save(**fields))
        keep_copies(league, drawn.values())
        return league


class RoundAction(forms.Form):
    action = forms.CharField()
    round = forms.IntegerField()


class _PlayedTrial(msgspec.Struct):
    trial: Annotated[int, msgspec.Meta(ge=0)]
    points: Annotated[float, msgspec.Meta(ge=0, le=MAX_SCORE)]
    fault: FaultKind | None = None


class ScoresForm(forms.Form):
    """Those of one bot's trials that were played in step. `scores` is a JSON list."""

    round = forms.IntegerField()
    entry = forms.IntegerField(min_value=1, max_value=MAX_ID)
    scores = forms.CharField(max_length=MAX_SCORES_LENGTH)

    def clean_scores(self) -> list[Score]:
        try:
            played = msgspec.json.decode(self.cleaned_data["scores"], type=list[_PlayedTrial])
        except (ValueError, RecursionError) as error:
            raise forms.ValidationError(str(error)) from error
        return [Score(trial=p.trial, points=p.points, fault=p.fault or "") for p in played]
