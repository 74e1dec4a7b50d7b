from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from gamehall.assignments.changes import Contents
from gamehall.assignments.models import (
    MAX_COMMENT_LENGTH,
    MAX_MARK_LENGTH,
    MAX_TASKS,
    MAX_TITLE_LENGTH,
)
from gamehall.games.tasks import TaskGroup

MAX_REVISION = 2**31 - 2


class LineField(forms.CharField):
    def to_python(self, value: Any) -> str:
        return " ".join(str(super().to_python(value)).split())


class AssignmentForm(forms.Form):
    title = LineField(label=_("Title"), max_length=MAX_TITLE_LENGTH)
    due = forms.DateField(
        label=_("Due on (optional)"),
        required=False,
        widget=forms.DateInput({"type": "date", "max": "9999-12-31"}, "%Y-%m-%d"),
    )
    tasks = forms.MultipleChoiceField(
        error_messages={
            "required": _("Choose at least one task."),
            "invalid_choice": _("A task that you chose is no longer there. Save again without it."),
        }
    )
    revision = forms.IntegerField(required=False, min_value=0, max_value=MAX_REVISION)

    def __init__(
        self,
        groups: Sequence[TaskGroup],
        data: Any,
        initial: dict[str, Any],
        stored_ids: Sequence[str] = (),
    ) -> None:
        super().__init__(data, initial=initial)
        offered = [task.id for group in groups for task in group.tasks]
        self.gone_ids = [each for each in stored_ids if each not in offered]
        """These stay until the teacher unticks them, since a hidden game may be shown again."""
        choices = [(task_id, task_id) for task_id in offered + self.gone_ids]
        self.fields["tasks"].choices = choices  # type: ignore[attr-defined]

    def clean_tasks(self) -> list[str]:
        task_ids = list(dict.fromkeys(self.cleaned_data["tasks"]))
        if len(task_ids) > MAX_TASKS:
            message = _("An assignment has at most %(most)s tasks.")
            raise forms.ValidationError(message, params={"most": MAX_TASKS})
        return task_ids

    @property
    def contents(self) -> Contents:
        return Contents(*(self.cleaned_data[name] for name in ("title", "due", "tasks")))


class MoveForm(forms.Form):
    before = forms.IntegerField()


class FeedbackForm(forms.Form):
    comment = forms.CharField(required=False, max_length=MAX_COMMENT_LENGTH)
    mark = LineField(required=False, max_length=MAX_MARK_LENGTH)
    revision = forms.IntegerField(min_value=0, max_value=MAX_REVISION)


class VerdictForm(forms.Form):
    claim = forms.CharField(max_length=64)
    is_done = forms.BooleanField(required=False)
    has_star = forms.BooleanField(required=False)
