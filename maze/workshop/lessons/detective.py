from django.utils.translation import gettext_lazy as _

from gamehall.games.simulation import Example, Goal, Lesson, TeachersNotes
from maze.workshop.lessons.figures import GET_OUT, SECONDS_LEFT
from maze.workshop.lessons.parts import TURN, alone

_STARTER = (
    """\
steps = {"U": [0, -1], "R": [1, 0], "D": [0, 1], "L": [-1, 0]}
right_of = {"U": "R", "R": "D", "D": "L", "L": "U"}
left_of = {"U": "L", "L": "D", "D": "L", "R": "U"}
memory = {"way": "U"}


"""
    + TURN
    + """\
    # $rest
    if state["time"] > 20000 and state["time"] < 40000:
        return None

    # $plan
    way = right_of[memory["way"]]
    for attempt in [1, 2, 3, 4]:
        dx, dy = steps[way]
        if maze[x + dx][y + dy] != 1:
            memory["way"] == way
            return {"run": [x + dx, y + dy]}
        way = left_of[way]
"""
)

SOLUTION = (
    _STARTER.replace("    # $rest\n", "")
    .replace("    # $plan\n", "")
    .replace('"D": "L", "R": "U"', '"D": "R", "R": "U"')
    .replace("[x + dx][y + dy]", "[y + dy][x + dx]")
    .replace("== way", "= way")
)

LESSON = Lesson(
    id="detective",
    week=9,
    title=_("Bug detective"),
    paragraphs=[
        _(
            "An old trick for mazes: keep your right hand on the wall. At each cell, try right "
            "first. If a wall is there, try straight on, then left, then back."
        ),
        _(
            "This bot should do that, but it has three bugs. None of them gives a message. Python "
            "does just what the code says, and not what was meant."
        ),
        _(
            "Work like a detective. Say what should happen. Use `print` to see what does happen. "
            "Pause the game, and go through it turn by turn. Where do the two first differ?"
        ),
        Example('print("trying", way, "came", memory["way"])'),
    ],
    hint=_(
        "Put the `print` inside the loop. Does the bot try four different ways? Does its memory "
        "ever change?"
    ),
    more_hints=[
        _(
            "Stand up, and turn left four times. Compare that with `left_of`. Then check how the "
            "maze is looked up."
        ),
        _(
            "One entry of `left_of` is wrong. The row must come first in `maze`. And `==` only "
            "asks: it stores nothing."
        ),
    ],
    starter=_STARTER,
    comments={
        "rest": _("After 20 seconds, rest for two seconds."),
        "plan": _("Try right first. Then turn left until the way is free, and remember it."),
    },
    map=alone(size=4, seconds=90),
    seeds=[1, 2, 3],
    **GET_OUT.as_keywords(),
    harder=Goal(
        _(
            "Get out with 55 seconds left, on average. A fourth bug only wastes time. Does the "
            "code do what each note says?"
        ),
        SECONDS_LEFT,
        55,
    ),
    notes=TeachersNotes(
        idea=_(
            "A bug without a message is found by comparing what should happen with what `print` "
            "shows."
        ),
        mistakes=[
            _("Undoing a right change, because the runner still fails for another reason."),
            _("Reading the notes, and believing that the code does the same."),
        ],
        solution=SOLUTION,
        harder_solution=SOLUTION.replace("40000", "22000"),
    ),
)
