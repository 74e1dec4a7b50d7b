"""The steps and their exercises. Grades are stored by a step's id and an exercise's number."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

import chess
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from chess_app.learn.rules import Exercise, Goal

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Step:
    id: str
    title: StrOrPromise
    rule: StrOrPromise
    """A sentence for a grown-up to read out. The board shows the same without words."""
    picture: Sequence[str]
    """The pieces on its tile, such as `wr` for the white rook."""
    exercises: Sequence[Exercise]

    @property
    def url(self) -> str:
        return reverse("chess:learn:step", args=[self.id])


_collect = partial(Exercise, Goal.COLLECT)
_check = partial(Exercise, Goal.CHECK)
_escape = partial(Exercise, Goal.ESCAPE)
_mate = partial(Exercise, Goal.MATE)
_castle = partial(Exercise, Goal.CASTLE)

_STEPS = [
    Step(
        "rook",
        _("The rook"),
        _("The rook moves in straight lines. Land on every star."),
        ["wr"],
        [
            _collect("Rd2", "d7"),
            _collect("Rb2", "b6 g6"),
            _collect("Rg7", "c7 c3 f3"),
            _collect("Rd1 Pd4", "d6 g6", chess.ROOK),
            _collect("Ra1 pa5 pe5 ne2", "a5 e5 e2"),
        ],
    ),
    Step(
        "bishop",
        _("The bishop"),
        _("The bishop moves diagonally, and stays on its colour. Land on every star."),
        ["wb"],
        [
            _collect("Bc1", "g5"),
            _collect("Bf1", "b5 e8"),
            _collect("Bd4", "b6 d8 h4"),
            _collect("Bc1 Bf1", "f4 c4 f7"),
            _collect("Bb1 Pd3 pf7 nh5", "f7 h5", chess.BISHOP),
        ],
    ),
    Step(
        "queen",
        _("The queen"),
        _("The queen moves in straight lines and diagonally. Land on every star."),
        ["wq"],
        [
            _collect("Qd1", "d5 g8"),
            _collect("Qa1", "f6 b6 b3"),
            _collect("Qe1 Pe3", "e7", chess.QUEEN),
            _collect("Qh1 pd5 pd7 na4", "d5 d7 a4"),
        ],
    ),
    Step(
        "king",
        _("The king"),
        _("The king takes one step, and never onto a square that is attacked. Land on every star."),
        ["wk"],
        [
            _collect("Ke2", "e3 f4"),
            _collect("Kd4", "c5 d6 e6 e5"),
            _collect("Ke1", "b4"),
            _collect("Ke1 rd4", "d4"),
        ],
    ),
    Step(
        "knight",
        _("The knight"),
        _("The knight jumps: two squares straight, and one to the side. Land on every star."),
        ["wn"],
        [
            _collect("Nd3", "e5"),
            _collect("Nb1", "c3 e4 f6"),
            _collect("Ng1 Pf2 Pg2 Ph2", "f3 e5 c4", chess.KNIGHT),
            _collect("Nd4", "d6"),
            _collect("Nc2 pd4 pf5 bg7", "d4 f5 g7"),
        ],
    ),
    Step(
        "pawn",
        _("The pawn"),
        _(
            "The pawn walks forwards and captures diagonally. Its first move may be two squares. "
            "On the far side it becomes a queen."
        ),
        ["wp"],
        [
            _collect("Pd3", "d4 d5"),
            _collect("Pe2", "e4 e5"),
            _collect("Pd3 pe4 pd5", "e4 d5"),
            _collect("Pc2 pc4 nd4 pc6", "d4 c6"),
            _collect("Pg6", "g8 b3"),
        ],
    ),
    Step(
        "check",
        pgettext_lazy("chess", "Check"),
        _("Attack the black king with one move. That is check."),
        ["bk"],
        [
            _check("Ra2 ke7 pd7"),
            _check("Bf1 ke8 pe7 pf7"),
            _check("Ne4 ke8 pd7 pe7 pf7"),
            _check("Pd4 ke6"),
            _check("Qd1 kg8 rf8 pg7 ph7"),
        ],
    ),
    Step(
        "escape",
        _("Out of check"),
        _("Your king is in check. Step aside, block the way, or capture the attacker."),
        ["wk"],
        [
            _escape("Ke1 re8"),
            _escape("Kh1 Pg2 Ph2 Bc4 ra1"),
            _escape("Kh1 Pg2 Ph2 Rg1 Rf7 nf2"),
            _escape("Kg1 Pf2 Pg2 Ph2 Ba5 qe1"),
        ],
    ),
    Step(
        "mate",
        _("Checkmate"),
        _("Give check so that the black king has no way out. That wins the game."),
        ["bk"],
        [
            _mate("Kg1 Ra1 kg8 pf7 pg7 ph7"),
            _mate("Ke1 Ra7 Rb1 kf8"),
            _mate("Ke6 Qa7 ke8"),
            _mate("Ke1 Qf3 Bc4 ke8 qd8 bf8 pd7 pe7 pf7"),
            _mate("Kg1 Ng5 kh8 rg8 pg7 ph7"),
        ],
    ),
    Step(
        "castling",
        _("Castling"),
        _(
            "Move the king two squares towards a rook, which jumps over it. "
            "The way must be clear and safe, and neither may have moved."
        ),
        ["wk", "wr"],
        [
            _castle("Ke1 Rh1 Pf2 Pg2 Ph2", "g1"),
            _castle("Ke1 Ra1 Pa2 Pb2 Pc2", "c1"),
            _castle("Ke1 Rh1 Ng1 Pf2 Pg2 Ph2", "g1"),
            _castle("Ke1 Ra1 Rh1 Pa2 Pb2 Pc2 Pg2 Ph2 rf8"),
        ],
    ),
]
STEPS = {step.id: step for step in _STEPS}
