"""The form in which a lesson is written."""

import re
from typing import Any

import msgspec
from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from gamehall.games.simulation import Figure, TrialMap
from gamehall.web import unknown_action
from gamehall.workshop.authoring.beginnings import map_content
from gamehall.workshop.authoring.files import parse_json
from gamehall.workshop.authoring.rules import find_faults
from gamehall.workshop.lesson_content import (
    MAX_SEED,
    MAX_SEEDS,
    MAX_TARGET,
    GoalContent,
    LessonContent,
    MapContent,
)
from gamehall.workshop.simulators import WorkshopGame

_GOALS = ("goal", "harder")
_SEED = re.compile(rf"[0-9]{{1,{len(str(MAX_SEED))}}}")
_GOAL_WORDS = _(
    "Pupils read this, so it must agree with the number. Without it, they read the measure."
)


def _text(label: Any, rows: int, help_text: Any = "") -> forms.CharField:
    widget = forms.Textarea({"rows": rows})
    return forms.CharField(
        label=label, required=False, strip=False, widget=widget, help_text=help_text
    )


def _target() -> forms.FloatField:
    return forms.FloatField(
        label=_("At least"), required=False, min_value=-MAX_TARGET, max_value=MAX_TARGET
    )


class LessonForm(forms.Form):
    """A field's name is its place in a file, with `_` for the dot."""

    title = forms.CharField(label=_("Title"), required=False)
    text = _text(
        _("Text"),
        12,
        _(
            "Each line is a paragraph. Put `backticks` around code, "
            "and a line of ``` above and below an example."
        ),
    )
    hints = _text(_("Hints"), 7, _("One on each line. Pupils open them one at a time."))
    starter = _text(_("Starter code"), 9)
    solution = _text(_("Your solution"), 9)
    map = forms.ChoiceField(
        label=_("Map"),
        required=False,
        help_text=_("The lesson keeps its own copy. After redrawing a map, choose it again."),
    )
    kept_map = forms.CharField(widget=forms.HiddenInput)
    """The map that the lesson had when its page was made, so that it can be chosen again."""
    seeds = forms.CharField(
        label=_("Seeds"), help_text=_("One trial is played for each of these numbers.")
    )
    goal_figure = forms.ChoiceField(label=_("Measure"))
    goal_target = _target()
    goal_text = forms.CharField(label=_("In your words"), required=False, help_text=_GOAL_WORDS)
    harder_figure = forms.ChoiceField(label=_("Measure"), required=False)
    harder_target = _target()
    harder_text = forms.CharField(label=_("In your words"), required=False, help_text=_GOAL_WORDS)

    content: LessonContent
    """Once the form is found valid."""

    def __init__(self, game: WorkshopGame, maps: list[TrialMap], data: Any = None) -> None:
        super().__init__(data)
        self._game, self._maps = game, {each.id: map_content(each) for each in maps}
        self._figures = {each.id: each for each in game.simulator.figures}
        figures = [(each.id, _measure(each)) for each in self._figures.values()]
        self._offer("goal_figure", figures)
        self._offer("harder_figure", [("", _("No harder goal")), *figures])
        self._offer("map", [(key, each.name) for key, each in self._maps.items()])

    def show(self, content: LessonContent) -> None:
        self.initial = msgspec.structs.asdict(content) | {
            "seeds": ", ".join(map(str, content.seeds)),
            "kept_map": msgspec.json.encode(content.map).decode(),
            "map": next((key for key, each in self._maps.items() if each == content.map), ""),
        }
        if not self.initial["map"]:
            kept = gettext("%(map)s (as stored in the lesson)") % {"map": content.map.name}
            self._offer(
                "map", [("", kept), *((key, each.name) for key, each in self._maps.items())]
            )
        for name in _GOALS:
            if goal := getattr(content, name):
                self.initial |= {
                    f"{name}_figure": goal.figure,
                    f"{name}_target": f"{goal.target * self._scale(goal.figure):.15g}",
                    f"{name}_text": goal.text,
                }

    def clean_seeds(self) -> list[int]:
        words = re.findall(r"[^\s,;]+", self.cleaned_data["seeds"])
        if not (1 <= len(words) <= MAX_SEEDS and all(map(_SEED.fullmatch, words))):
            message = _("List 1 to %(most)s whole numbers, such as 1, 2, 3.")
            raise forms.ValidationError(message, params={"most": MAX_SEEDS})
        return [int(word) for word in words]

    def clean_kept_map(self) -> MapContent:
        try:
            return msgspec.convert(parse_json(self.cleaned_data["kept_map"]), MapContent)
        except msgspec.ValidationError:
            raise unknown_action() from None

    def clean(self) -> None:
        typed = self.cleaned_data
        goals: dict[str, Any] = {name: self._read_goal(name) for name in _GOALS}
        if self.errors:
            return
        self.content = LessonContent(
            game=self._game.label,
            map=self._maps.get(typed["map"], typed["kept_map"]),
            **{
                key: typed[key]
                for key in ("title", "text", "hints", "starter", "solution", "seeds")
            },
            **goals,
        ).tidied()
        for place, message in find_faults(self._game, self.content):
            self.add_error("map" if place.startswith("map") else place.replace(".", "_"), message)

    def _read_goal(self, name: str) -> GoalContent | None:
        figure, target, text = (
            self.cleaned_data.get(f"{name}_{part}") for part in ("figure", "target", "text")
        )
        if not figure or self.has_error(f"{name}_target"):
            return None
        if target is None:
            self.add_error(f"{name}_target", forms.FloatField.default_error_messages["invalid"])
            return None
        return GoalContent(figure=figure, target=target / self._scale(figure), text=text or "")

    def _scale(self, figure: str) -> int:
        """A share of the trials is typed in percent."""
        return 100 if figure in self._figures and self._figures[figure].is_yes_or_no else 1

    def _offer(self, name: str, choices: list[Any]) -> None:
        self.fields[name].choices = choices  # type: ignore[attr-defined]


def _measure(figure: Figure) -> str:
    if figure.is_yes_or_no:
        return gettext("%(figure)s, in percent of the trials") % {"figure": figure.name}
    return gettext("%(figure)s, on average") % {"figure": figure.name}
