"""What the pages of studies send."""

import chess
import msgspec
from django import forms

from chess_app.rules.annotated.tree import Tree, malformed, parse_tree
from chess_app.rules.pgn.chapters import Draft, chapter_tags

MAX_NUMBER = 2**31 - 1
SIDES = [("w", "w"), ("b", "b")]


def number_field() -> forms.IntegerField:
    return forms.IntegerField(min_value=0, max_value=MAX_NUMBER)


def empty_chapter() -> Draft:
    return Draft(Tree(chess.STARTING_FEN))


class TreeField(forms.Field):
    """Raises `Refused`, since the reader must hear which limit a tree is past."""

    def to_python(self, value: str | None) -> Tree:
        return parse_tree(value or "")


class LabelForm(forms.Form):
    title = forms.Field(required=False)
    orientation = forms.ChoiceField(choices=SIDES)

    def clean_title(self) -> str:
        return self.cleaned_data["title"] or ""


class EditForm(LabelForm):
    chapter = number_field()
    revision = number_field()
    editor = forms.SlugField(max_length=40)
    number = forms.IntegerField(min_value=1, max_value=MAX_NUMBER)
    tree = TreeField()


class BoardForm(LabelForm):
    """What is on a board, to become a chapter of `study` or of a new one."""

    once = forms.SlugField(max_length=40)
    study = forms.SlugField(required=False, max_length=40)
    tree = TreeField()
    tags = forms.Field(required=False)

    def clean_tags(self) -> dict[str, str]:
        try:
            tags = msgspec.json.decode(self.cleaned_data["tags"] or "{}", type=dict[str, str])
        except (msgspec.DecodeError, UnicodeError):
            raise malformed() from None
        return chapter_tags(tags)


class PlaceForm(forms.Form):
    place = number_field()


class RevisionForm(forms.Form):
    revision = number_field()
