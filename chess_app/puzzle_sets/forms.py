"""The forms that bring puzzles into a set, one for each source."""

import hashlib
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from chess_app.library.choosing import DIFFICULTIES, THEMES, available
from chess_app.puzzle_sets import sources
from chess_app.puzzle_sets.models import MAX_PUZZLES, MAX_TITLE_LENGTH, PuzzleSet, SetPuzzle
from chess_app.puzzle_sets.sources import Batch
from chess_app.rules.solutions import make_solution
from chess_app.studies.models import Study

USUAL_COUNT = 5


class TitleField(forms.CharField):
    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=MAX_TITLE_LENGTH, **options)

    def to_python(self, value: Any) -> str:
        return " ".join(str(super().to_python(value)).split())


class SourceForm(forms.Form):
    title = TitleField(required=False, label=_("Title (optional)"))
    nonce = forms.CharField(required=False, max_length=64)
    """New each time that the form is shown."""

    def __init__(self, user_id: int | None, data: Any = None, **options: Any) -> None:
        super().__init__(data, auto_id=f"{type(self).__name__}-%s", **options)
        self.user_id = user_id

    @property
    def token(self) -> str:
        """The same for a form that arrives twice, and another once a field of it is changed."""
        sent = [self.user_id, *(self.data.get(name) for name in self.fields)]
        return hashlib.sha256(repr(sent).encode()).hexdigest()[:16]

    def batch(self, puzzle_set: PuzzleSet | None) -> Batch:
        raise NotImplementedError


class LibraryForm(SourceForm):
    theme = forms.ChoiceField(label=_("Theme"), required=False)
    difficulty = forms.ChoiceField(label=_("Difficulty"), required=False)
    count = forms.IntegerField(
        label=_("How many"), min_value=1, max_value=MAX_PUZZLES, initial=USUAL_COUNT
    )

    def __init__(self, user_id: int | None, data: Any = None, **options: Any) -> None:
        super().__init__(user_id, data, **options)
        stocked = {word for kind in available() for word in kind}
        for name, titles in (("theme", THEMES), ("difficulty", DIFFICULTIES)):
            choices = [("", _("Mixed")), *(each for each in titles.items() if each[0] in stocked)]
            self.fields[name].choices = choices  # type: ignore[attr-defined]

    def batch(self, puzzle_set: PuzzleSet | None) -> Batch:
        theme, difficulty = self.cleaned_data["theme"], self.cleaned_data["difficulty"]
        used = SetPuzzle.objects.filter(puzzle_set__owner__user=self.user_id)
        return sources.from_library(
            str(THEMES.get(theme, _("Chess puzzles"))),
            (theme, difficulty),
            self.cleaned_data["count"],
            used=set(used.values_list("fen", flat=True)),
            held=set(puzzle_set.puzzles.values_list("fen", flat=True) if puzzle_set else ()),
        )


class StudyForm(SourceForm):
    study: "forms.ModelChoiceField[Study]" = forms.ModelChoiceField(
        None, label=_("Study"), to_field_name="key", empty_label=None
    )

    def __init__(self, user_id: int | None, data: Any = None, **options: Any) -> None:
        super().__init__(user_id, data, **options)
        self.studies = Study.objects.filter(owner__user=user_id).order_by("-changed")
        self.fields["study"].queryset = self.studies  # type: ignore[attr-defined]

    def batch(self, puzzle_set: PuzzleSet | None) -> Batch:
        study = self.cleaned_data["study"]
        return sources.from_chapters(study.title, study.chapters.all())


class PositionForm(SourceForm):
    fen = forms.CharField(max_length=100)
    moves = forms.CharField(required=False)

    def batch(self, puzzle_set: PuzzleSet | None) -> Batch:
        solution = make_solution(self.cleaned_data["fen"], self.cleaned_data["moves"].split())
        return Batch(str(_("Chess puzzles")), [(solution, "")])


class RenameForm(forms.Form):
    title = TitleField()


class PuzzleForm(forms.Form):
    puzzle = forms.IntegerField(min_value=1, max_value=2**31 - 1)
