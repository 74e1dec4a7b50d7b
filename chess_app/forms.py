"""What a client may send to start a game, or to have one reviewed."""

import secrets
from collections.abc import Callable
from typing import Any, TypeVar

import charset_normalizer
import chess
from django import forms
from django.core.files.uploadedfile import UploadedFile

from chess_app.rules.clock import Clock
from chess_app.rules.levels import DIFFICULTIES, LEVELS
from chess_app.rules.match import Match
from chess_app.rules.pgn_reader import MAX_BYTES, Entry, split_games
from chess_app.rules.positions import parse_start
from gamehall.identity.names import parse_name
from gamehall.refusal import Refused

T = TypeVar("T")

TOO_BIG = "This PGN is larger than 1 MB. Export fewer games."


def _choice(options: dict[str, Any], **more: Any) -> forms.Field:
    message = f"Choose one of {', '.join(options)}."
    return forms.TypedChoiceField(
        choices=[(name, name) for name in options],
        coerce=options.get,
        empty_value=None,
        error_messages={"required": message, "invalid_choice": message},
        **more,
    )


def _checked(parse: Callable[[str], T], text: str) -> T:
    try:
        return parse(text)
    except Refused as refusal:
        raise forms.ValidationError(refusal.message) from None


class NewGameForm(forms.Form):
    username = forms.CharField(required=False)
    difficulty = _choice({str(n): level for n, level in DIFFICULTIES.items()})
    level = _choice({str(n): level for n, level in LEVELS.items()}, required=False)
    color = _choice({"w": "w", "b": "b", "r": "r"})
    clock = forms.CharField(required=False)
    fen = forms.CharField(required=False, max_length=200)
    new_session = forms.CharField(required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["difficulty"].required = not self.data.get("level")

    def clean_username(self) -> str:
        return _checked(parse_name, self.cleaned_data["username"])

    def clean_clock(self) -> Clock | None:
        text = self.cleaned_data["clock"]
        return _checked(Clock.parse, text) if text else None

    def clean_fen(self) -> chess.Board:
        return _checked(parse_start, self.cleaned_data["fen"] or chess.STARTING_FEN)

    def clean_new_session(self) -> bool:
        return self.cleaned_data["new_session"].lower() in ("true", "on", "1")

    def match(self) -> Match:
        chosen = self.cleaned_data
        color = secrets.choice("wb") if chosen["color"] == "r" else chosen["color"]
        level = chosen["level"] or chosen["difficulty"]
        return Match(chosen["fen"], color == "w", level, chosen["clock"])


class PgnForm(forms.Form):
    file = forms.FileField(required=False)
    pgn = forms.CharField(required=False)

    def clean_file(self) -> str:
        upload: UploadedFile | None = self.cleaned_data["file"]
        data = upload.read(MAX_BYTES + 1) if upload else b""
        if len(data) > MAX_BYTES:
            raise forms.ValidationError(TOO_BIG)
        # The standard says Latin-1, sites write UTF-8, and Notepad may write UTF-16.
        text = charset_normalizer.from_bytes(
            data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1
        ).best()
        if text is None:
            raise forms.ValidationError("This file is not text. Export the game as PGN.")
        return str(text)

    def clean_pgn(self) -> str:
        text: str = self.cleaned_data["pgn"]
        if len(text.encode(errors="replace")) > MAX_BYTES:
            raise forms.ValidationError(TOO_BIG)
        return text

    def entries(self) -> list[Entry]:
        """The games of the file, or else of the pasted text. Raises `Refused`."""
        for errors in self.errors.values():
            raise Refused("badPgn", str(errors[0]))
        return split_games(self.cleaned_data["file"] or self.cleaned_data["pgn"])
