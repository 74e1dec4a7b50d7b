"""What a teacher's own lesson holds, in the database and in a file, and how it becomes a `Lesson`.

docs/own-lessons.md describes the format. Its texts are the teacher's, and are never translated.
"""

import re
from collections.abc import Iterable, Sequence
from hashlib import sha256
from textwrap import dedent
from typing import Annotated, Any

import msgspec
from django.utils.formats import number_format
from django.utils.translation import gettext as _

from gamehall.games.simulation import Example, Figure, Goal, Lesson, TrialMap

FORMAT = "gamehall-lesson"
VERSION = 1
MAX_SEEDS = 20
MAX_SEED = 999_999_999
MAX_TARGET = 1_000_000

_LINE_END = re.compile(r"\r\n?")
_FENCE = "```"
_EXAMPLE = re.compile(
    rf"^[ \t]*{_FENCE}\w*[ \t]*\n(.*?)(?:^[ \t]*{_FENCE}[ \t]*$|\Z)", re.DOTALL | re.MULTILINE
)

Seed = Annotated[int, msgspec.Meta(ge=0, le=MAX_SEED)]


class _Part(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    pass


class MapContent(_Part, frozen=True, kw_only=True):
    name: str
    setup: dict[str, Any]


class GoalContent(_Part, frozen=True, kw_only=True):
    figure: str
    target: Annotated[float, msgspec.Meta(ge=-MAX_TARGET, le=MAX_TARGET)]
    text: str = ""
    """Without one, the figure and the target are put into the reader's words."""


class LessonContent(_Part, frozen=True, kw_only=True):
    format: str = FORMAT
    version: Annotated[int, msgspec.Meta(ge=1)] = VERSION
    game: str
    title: str
    text: str = ""
    hints: str = ""
    """Both as `split_blocks` reads them."""
    starter: str
    solution: str
    goal: GoalContent
    harder: GoalContent | None = None
    seeds: Annotated[list[Seed], msgspec.Meta(min_length=1, max_length=MAX_SEEDS)]
    map: MapContent

    def tidied(self) -> "LessonContent":
        """With plain line ends, and its title on one line."""
        texts = {
            name: _LINE_END.sub("\n", getattr(self, name))
            for name in ("text", "hints", "starter", "solution")
        }
        return msgspec.structs.replace(self, title=" ".join(self.title.split()), **texts)

    def to_json(self) -> str:
        return msgspec.json.encode(self).decode()

    @property
    def digest(self) -> str:
        """The same for the same content, in whatever order a file has its keys."""
        return sha256(msgspec.json.encode(self, order="sorted")).hexdigest()

    @property
    def trials(self) -> object:
        """What decides whether a bot passes."""
        goals = [(each.figure, each.target) for each in (self.goal, self.harder) if each]
        return self.map.setup, self.seeds, goals

    def as_lesson(self, lesson_id: str, figures: Sequence[Figure], edition: int) -> Lesson:
        """Without the solution."""
        goal, hints = _goal(self.goal, figures), split_blocks(self.hints) or [""]
        return Lesson(
            id=lesson_id,
            title=shown_title(self.title),
            paragraphs=split_blocks(self.text),
            hint=hints[0],
            more_hints=hints[1:],
            starter=self.starter,
            comments={},
            map=TrialMap("lesson", self.map.name, self.map.setup),
            goal=goal.text,
            figure=goal.figure.id,
            figure_name=goal.figure.name,
            is_yes_or_no=goal.figure.is_yes_or_no,
            target=goal.target,
            seeds=self.seeds,
            harder=_goal(self.harder, figures) if self.harder else None,
            edition=edition,
        )


def stored_content(stored: str) -> LessonContent:
    """What `to_json` wrote."""
    return msgspec.json.decode(stored, type=LessonContent)


def shown_title(title: str) -> str:
    return title or _("Untitled lesson")


def split_blocks(text: str) -> list[str]:
    """Each line is one. Lines between two of three backticks are one `Example` together."""
    blocks: list[str] = []
    for at, piece in enumerate(_EXAMPLE.split(text)):
        if at % 2:
            blocks.append(Example(dedent(piece).strip("\n")))
        else:
            blocks.extend(line.strip() for line in piece.split("\n"))
    return [block for block in blocks if block]


def join_blocks(blocks: Iterable[object]) -> str:
    """The text that `split_blocks` reads as these, in the reader's language."""
    return "\n\n".join(
        f"{_FENCE}\n{block.rstrip()}\n{_FENCE}" if isinstance(block, Example) else str(block)
        for block in blocks
    )


def _goal(goal: GoalContent, figures: Sequence[Figure]) -> Goal:
    unnamed = Figure(goal.figure, goal.figure)
    figure = next((each for each in figures if each.id == goal.figure), unnamed)
    return Goal(goal.text or _in_words(figure, goal.target), figure, goal.target)


def _in_words(figure: Figure, target: float) -> str:
    if figure.is_yes_or_no:
        sentence, target = _("%(figure)s: in at least %(target)s%% of the trials."), 100 * target
    else:
        sentence = _("%(figure)s: at least %(target)s, on average.")
    return sentence % {"figure": figure.name, "target": number_format(f"{target:.10g}")}
