from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from gamehall.assignments.models import Assignment
from gamehall.classes.models import Classroom
from gamehall.focus.choices import choices
from gamehall.focus.models import MAX_MINUTES
from gamehall.refusal import Refused


class FocusForm(forms.Form):
    assignment = forms.ModelChoiceField(
        Assignment.objects.none(),
        label=_("Keep the class to"),
        required=False,
        empty_label=_("Only these games:"),
    )
    games = forms.MultipleChoiceField(required=False, widget=forms.CheckboxSelectMultiple)
    minutes = forms.IntegerField(label=_("Minutes"), min_value=1, max_value=MAX_MINUTES, initial=20)

    def __init__(self, classroom: Classroom, data: Any = None, **options: Any) -> None:
        super().__init__(data, auto_id="focus-%s", label_suffix="", **options)
        fields: dict[str, Any] = self.fields
        fields["assignment"].queryset = classroom.assignments.all()
        fields["games"].choices = [(name, link.title) for name, link in choices().items()]

    def checked(self) -> dict[str, Any]:
        """The arguments of `start_focus`. Raises `Refused`."""
        if "minutes" in self.errors:
            raise Refused("badMinutes", "Give between 1 and %(most)s minutes.", most=MAX_MINUTES)
        if self.errors:
            raise Refused("notFound", "That assignment or game is gone. Reload the page.")
        if self.cleaned_data["assignment"]:
            return self.cleaned_data | {"games": []}
        if not self.cleaned_data["games"]:
            raise Refused("noChoice", "Tick at least one game, or the workshop.")
        return self.cleaned_data | {"games": sorted({*self.cleaned_data["games"]})}
