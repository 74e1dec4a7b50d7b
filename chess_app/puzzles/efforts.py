"""A solver's step in a puzzle that has a `Solution`: what it is answered, and what it counts as.

A step carries all the solver's moves from the start, and an effort only ever gains marks. So a
step that arrives twice, or from a second tab, can neither count twice nor undo a miss.
"""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.db import transaction
from django.http import HttpRequest

from chess_app.puzzles.models import Effort, Outcome
from chess_app.rules.solutions import MAX_SOLVER_MOVES, Progress, Solution, follow
from gamehall.identity.locking import lock_player
from gamehall.identity.models import Player
from gamehall.limits import RateLimit
from gamehall.web import cleaned

STEPS = RateLimit("moves in puzzles", per_minute=120)
HINT, ANSWER = "hint", "answer"


class StepForm(forms.Form):
    moves = forms.CharField(required=False, max_length=MAX_SOLVER_MOVES * len("e7e8q "))
    wants = forms.ChoiceField(required=False, choices=[(HINT, HINT), (ANSWER, ANSWER)])


@dataclass(frozen=True, slots=True)
class Step:
    progress: Progress
    wants: str

    def describe(self) -> dict[str, Any]:
        """As JSON data. Of what is still to be found, it has only the help that was asked for."""
        expected = self.progress.expected
        return {
            "line": self.progress.line,
            "isWrong": bool(self.progress.wrong),
            "isSolved": self.progress.is_solved,
            "help": {HINT: expected[:2], ANSWER: expected}.get(self.wants, ""),
        }


def read_step(request: HttpRequest, solution: Solution) -> Step:
    STEPS.spend_for(request)
    fields = cleaned(StepForm(request.POST))
    return Step(follow(solution, fields["moves"].split()), fields["wants"])


def record_step(step: Step, model: type[Effort], player: Player, **puzzle: Any) -> None:
    """`puzzle` has the fields by which `model` names one."""
    with transaction.atomic():
        lock_player(player)
        effort, _ = model._default_manager.get_or_create(player=player, **puzzle)
        if effort.outcome != Outcome.BEGUN:
            return
        progress = step.progress
        if progress.is_solved:
            effort.outcome = _outcome_of(effort)
        else:
            effort.had_hint |= step.wants == HINT
            effort.saw_answer |= step.wants == ANSWER
        if progress.wrong and not effort.miss:
            effort.miss = " ".join([*progress.line, progress.wrong])
        effort.save()


def _outcome_of(effort: Effort) -> Outcome:
    if effort.saw_answer:
        return Outcome.SHOWN
    return Outcome.LATER if effort.miss or effort.had_hint else Outcome.FIRST
