"""What a client may send to start or offer a game, or to have one reviewed."""

import secrets
from collections.abc import Callable
from typing import Any, TypeVar

import chess
from django import forms
from django.core.files.uploadedfile import SimpleUploadedFile, UploadedFile
from django.utils.datastructures import MultiValueDict
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from chess_app.games.solo import solo_match
from chess_app.models import Game
from chess_app.rules.clock import TimeControl
from chess_app.rules.levels import DIFFICULTIES, LEVELS
from chess_app.rules.match import Match
from chess_app.rules.pgn.reader import MAX_BYTES
from chess_app.rules.positions import parse_start
from chess_app.rules.terms import Terms
from chess_app.rules.variants import STANDARD, VARIANTS
from gamehall.decoding import decode_file
from gamehall.identity.models import Player
from gamehall.identity.names import parse_name
from gamehall.refusal import Refused
from gamehall.text import translated

T = TypeVar("T")

TOO_BIG = _("This PGN is larger than 1 MB. Export fewer games.")


def _choice(options: dict[str, Any], **more: Any) -> forms.Field:
    message = format_lazy(_("Choose one of {options}."), options=", ".join(options))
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
        raise forms.ValidationError(translated(refusal)) from None


class NewGameForm(forms.Form):
    username = forms.CharField(required=False)
    difficulty = _choice({str(n): level for n, level in DIFFICULTIES.items()})
    level = _choice({str(n): level for n, level in LEVELS.items()}, required=False)
    color = _choice({"w": "w", "b": "b", "r": "r"})
    clock = forms.CharField(required=False)
    fen = forms.CharField(required=False, max_length=200)
    new_session = forms.CharField(required=False)
    abandon = forms.CharField(required=False)

    def __init__(self, *args: Any, is_known: bool, **kwargs: Any) -> None:
        """Someone who `is_known` as a player may leave out `username`."""
        super().__init__(*args, **kwargs)
        self._keeps_name = is_known and "username" not in self.data
        self.fields["difficulty"].required = not self.data.get("level")

    def clean_username(self) -> str:
        return "" if self._keeps_name else _checked(parse_name, self.cleaned_data["username"])

    def clean_clock(self) -> TimeControl | None:
        text = self.cleaned_data["clock"]
        return _checked(TimeControl.parse, text) if text else None

    def clean_fen(self) -> chess.Board:
        return _checked(parse_start, self.cleaned_data["fen"] or chess.STARTING_FEN)

    def clean_new_session(self) -> bool:
        return self.cleaned_data["new_session"].lower() in ("true", "on", "1")

    def may_abandon(self, running: Game) -> bool:
        """`new_session` gives up any game, and `abandon` only the one that it names."""
        chosen = self.cleaned_data
        return bool(chosen["new_session"] or chosen["abandon"] == str(running.pk))

    def match(self) -> Match:
        chosen = self.cleaned_data
        color = secrets.choice("wb") if chosen["color"] == "r" else chosen["color"]
        level = chosen["level"] or chosen["difficulty"]
        return solo_match(chosen["fen"], color == "w", level, chosen["clock"])


class ChallengeForm(forms.Form):
    """What the lobby's page sends. Its methods raise `Refused`."""

    ANYONE, LINK = "anyone", "link"

    to = forms.RegexField(rf"\A({ANYONE}|{LINK}|[0-9]{{1,18}})\Z")
    color = _choice({"w": "w", "b": "b", "r": "r"})
    clock = forms.CharField(required=False)
    opponent_clock = forms.CharField(required=False)
    rated = forms.BooleanField(required=False)
    variant = _choice({variant.key: variant for variant in VARIANTS}, required=False)
    fen = forms.CharField(required=False, max_length=200)

    def terms(self) -> Terms:
        for name, errors in self.errors.items():
            raise Refused(
                "invalidArgument", "%(field)s: %(fault)s", field=name, fault=str(errors[0])
            )
        chosen = self.cleaned_data
        own, other = (
            TimeControl.parse(chosen[name]) if chosen[name] else None
            for name in ("clock", "opponent_clock")
        )
        variant = chosen["variant"] or STANDARD
        if chosen["fen"] and not variant.is_standard:
            raise Refused("badFen", "Only standard chess can begin from a position of your own.")
        start_fen = parse_start(chosen["fen"]).fen() if chosen["fen"] else variant.start_fen
        return Terms(own, other, start_fen, chosen["rated"])

    def opponent(self) -> Player | None:
        """None for whoever opens the link."""
        if self.cleaned_data["to"] == self.LINK:
            return None
        found = Player.objects.filter(pk=self.cleaned_data["to"]).first()
        if found is None:
            raise Refused("notFound", "This player cannot play.")
        return found


class PgnForm(forms.Form):
    file = forms.FileField(required=False, allow_empty_file=True)
    pgn = forms.Field(required=False)

    def clean_file(self) -> str:
        upload: UploadedFile | None = self.cleaned_data["file"]
        data = upload.read(MAX_BYTES + 1) if upload else b""
        if len(data) > MAX_BYTES:
            raise forms.ValidationError(TOO_BIG)
        if (text := decode_file(data)) is None:
            raise forms.ValidationError(
                _("This file is damaged, or is not text. Export the game as PGN.")
            )
        return text

    def clean_pgn(self) -> str:
        text: str = self.cleaned_data["pgn"] or ""
        if len(text.encode(errors="replace")) > MAX_BYTES:
            raise forms.ValidationError(TOO_BIG)
        return text

    @classmethod
    def of_bytes(cls, content: bytes) -> "PgnForm":
        return cls({}, MultiValueDict({"file": [SimpleUploadedFile("games.pgn", content)]}))

    def text(self) -> str:
        """That of the file, or else what was pasted. Raises `Refused`."""
        for errors in self.errors.values():
            raise Refused("badPgn", str(errors[0]))
        return str(self.cleaned_data["file"] or self.cleaned_data["pgn"])
